package cli

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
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
	t.Parallel()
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
	t.Parallel()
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

func TestHelpFitsEightyColumns(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "ja"} {
		a := newApp([]string{"--lang", language}, nil, io.Discard, io.Discard)
		eachCommand(a.root(), func(cmd *cobra.Command) { checkWidth(t, cmd.CommandPath(), a.help(cmd)) })
	}
}

func TestReportsAndErrorsFitEightyColumns(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("長い名前", 8)
	for _, command := range []string{
		"odds meteor example:lively --drawn 24,10,1,3,4 --detail --bet 1000000000",
		"sweep meteor example:three-colours example:lively " + long + " --batches 2+1 --blast cross",
		"sweep chain example:standard " + long + " --batches 2+1",
		"simulate meteor example:standard --trials 1000 --seed 1",
		"simulate meteor random --trials 1000 --seed 1",
		"check meteor example:lively --batches 2+1 --trials 1000 --seed 1",
		"check gacha 5x0.001% --within 1000 --trials 1000 --seed 1",
		"bankroll meteor --runs 1 --games 3 --seed 1",
		"odds gacha 0.1%,0.2% --price 150ジュエル --names " + long + "," + long,
		"play gacha 2x0.1% --copies 2 --price 3000円 --seed 1 --names " + long + "," + long,
		"odds gacha " + strings.Repeat("１％、", 40) + long + strings.Repeat("、１％", 40),
		"odds meteor nothing.txt",
	} {
		for _, language := range []string{"en", "ja"} {
			var out strings.Builder
			Run(t.Context(), strings.Fields(command+" --no-store --lang "+language), nil, &out, &out)
			checkWidth(t, command, out.String())
		}
	}
}

func checkWidth(t *testing.T, name, text string) {
	t.Helper()
	for line := range strings.SplitSeq(text, "\n") {
		if uniseg.StringWidth(line) > 80 {
			t.Errorf("%s: too wide:\n%s", name, line)
		}
	}
}
