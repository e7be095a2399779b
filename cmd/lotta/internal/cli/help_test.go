package cli

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lottaodds/lotta/reports"
)

func newRoot(language string) *cobra.Command {
	return newApp([]string{"--lang", language}, nil, io.Discard, io.Discard).root()
}

func eachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, sub := range cmd.Commands() {
		eachCommand(sub, visit)
	}
}

// Examples are parsed and not run, as some take minutes. The docs' commands are run.
func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	call := regexp.MustCompile(`lotta ([^|)>#\n]*)`)
	root := newRoot("en")
	eachCommand(root, func(cmd *cobra.Command) {
		if cmd.Short == "" || !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s lacks a summary or an example of itself", cmd.CommandPath())
		}
		for _, example := range call.FindAllStringSubmatch(cmd.Example, -1) {
			fresh := newRoot("en")
			named, args, _ := fresh.Find(strings.Fields(example[1]))
			err := named.ParseFlags(args)
			if err == nil {
				err = named.ValidateArgs(named.Flags().Args())
			}
			if err != nil || named.HasSubCommands() {
				t.Errorf("%s: the example %q is refused: %v", cmd.CommandPath(), example[0], err)
			}
		}
	})
}

func TestJapaneseHelpHasNoEnglishSentence(t *testing.T) {
	japanese := regexp.MustCompile(`[\p{Hiragana}\p{Katakana}\p{Han}]`)
	root := newRoot("ja")
	eachCommand(root, func(cmd *cobra.Command) {
		texts := []string{cmd.Short}
		if cmd.Long != "" {
			texts = append(texts, cmd.Long)
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { texts = append(texts, flag.Usage) })
		for _, text := range texts {
			if !japanese.MatchString(text) {
				t.Errorf("%s: %q is not in Japanese", cmd.CommandPath(), text)
			}
		}
	})
}

func TestChooseLanguage(t *testing.T) {
	for _, c := range []struct {
		args, all, lang string
		want            reports.Language
	}{
		{"", "", "ja_JP.UTF-8", reports.Japanese},
		{"", "", "Japanese_Japan.932", reports.Japanese},
		{"", "", "jam_JM", reports.English},
		{"", "C", "ja_JP.UTF-8", reports.English},
		{"odds --lang en", "ja_JP", "", reports.English},
		{"--lang=en odds --lang=ＪＡ", "C", "", reports.Japanese},
		{"--lang fr", "ja_JP", "", reports.Japanese},
		{"odds -- --lang ja", "C", "", reports.English},
	} {
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", c.lang)
		if got := chooseLanguage(strings.Fields(c.args)); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
