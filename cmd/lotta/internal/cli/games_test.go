package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
)

// Each game's own examples are run on a context that has ended, which is noticed only after all is read.
func TestEveryGamesExamplesAreRead(t *testing.T) {
	ended, end := context.WithCancel(t.Context())
	end()
	for _, g := range games.All {
		for _, c := range []game.Command{g.Odds, g.Simulate, g.Check, g.Play} {
			for line := range strings.Lines(c.Example) {
				var stderr strings.Builder
				args := strings.Fields(line + " --no-store")[1:]
				if status := Run(ended, args, nil, io.Discard, &stderr); status != exitDone && status != exitInterrupted {
					t.Errorf("%s: status %d, %s", line, status, &stderr)
				}
			}
		}
	}
}

func TestEveryGameAnswersInItsOwnName(t *testing.T) {
	for _, g := range games.All {
		for _, c := range []game.Command{g.Odds, g.Simulate, g.Check} {
			lines := strings.Split(c.Example, "\n")
			args := strings.Fields(lines[min(1, len(lines)-1)] + " --no-store --format json")[1:]
			if args[0] != "odds" {
				args = append(args, "--trials", "100")
			}
			var stdout, stderr bytes.Buffer
			var page struct{ Game string }
			status := Run(t.Context(), args, nil, &stdout, &stderr)
			if err := json.Unmarshal(stdout.Bytes(), &page); status != exitDone || err != nil || page.Game != g.Name {
				t.Errorf("%v: status %d, game %q, %s", args, status, page.Game, &stderr)
			}
		}
	}
}
