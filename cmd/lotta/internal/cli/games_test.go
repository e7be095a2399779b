package cli

import (
	"context"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// Some examples count for seconds, so only CI runs more than one of each command.
func TestEveryGamesExamplesAnswerInItsName(t *testing.T) {
	t.Parallel()
	trials := regexp.MustCompile(` --trials \d+`)
	for _, g := range games.All {
		for _, c := range []game.Command{g.Odds, g.Simulate, g.Check, g.Play} {
			lines := slices.Collect(strings.Lines(c.Example))
			if os.Getenv("CI") == "" {
				lines = lines[min(1, len(lines)/2):min(2, len(lines))]
			}
			for _, line := range lines {
				args := strings.Fields(trials.ReplaceAllString(line, ""))[1:]
				if args[0] == "simulate" || args[0] == "check" {
					args = append(args, "--trials", "100")
				}
				if got := jsonOf(t, "", args...)["game"]; got != g.Name {
					t.Errorf("%v: the game is %v", args, got)
				}
			}
		}
	}
}

// No command line can make a check disagree, so this one is made up.
func TestACheckThatDisagreesIsPrintedAndFails(t *testing.T) {
	t.Parallel()
	run := func(context.Context, *game.Request) (game.Result, error) {
		check := &enumerate.Check{Comparisons: []enumerate.Comparison{{PValue: 0}}}
		return game.Checked(func(*enumerate.Check) reports.Page { return reports.Check("any", reports.Page{}, check) }, check, nil)
	}
	var out strings.Builder
	err := newApp([]string{"--lang", "en"}, nil, &out, io.Discard).answer(t.Context(), run, &game.Request{}, enumerate.Options{})
	if exitStatus(err) != exitFailed || !isWhole(err) || !strings.Contains(out.String(), "DISAGREE, in 1 of 1") {
		t.Errorf("%v after\n%s", err, &out)
	}
}
