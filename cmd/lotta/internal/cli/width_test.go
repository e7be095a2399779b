package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"
)

func TestHelpFitsEightyColumns(t *testing.T) {
	for _, language := range []string{"en", "ja"} {
		a := newApp([]string{"--lang", language}, nil, io.Discard, io.Discard)
		eachCommand(a.root(), func(cmd *cobra.Command) { checkWidth(t, cmd.CommandPath(), a.help(cmd)) })
	}
}

func TestReportsAndErrorsFitEightyColumns(t *testing.T) {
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
		"odds gacha 0.001,0.002 --price 150ジュエル --names " + long + "," + long,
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
