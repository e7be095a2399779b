package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// impatient is a user who presses Ctrl-C on seeing the first output.
type impatient struct {
	seen      strings.Builder
	interrupt func()
}

func (u *impatient) Write(data []byte) (int, error) {
	u.interrupt()
	return u.seen.Write(data)
}

func TestASweepWritesItsJSONCardByCardAndCanBeInterrupted(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	user := &impatient{interrupt: interrupt}
	args := strings.Fields("sweep meteor example:standard example:heavy --batches 1 --format json --no-store")
	status := Run(ctx, args, nil, user, io.Discard)
	if cards := strings.Count(user.seen.String(), `"file"`); status != exitInterrupted || cards != 1 {
		t.Errorf("status %d after %d cards; want %d after 1", status, cards, exitInterrupted)
	}
}

// Each game's example is swept with one bad layout more.
func TestASweepsRowsAreEachGamesOdds(t *testing.T) {
	t.Parallel()
	object := func(want int, args ...string) (keys map[string]json.RawMessage) {
		var stdout, stderr bytes.Buffer
		status := Run(t.Context(), append(args, "--no-store", "--format", "json"), nil, &stdout, &stderr)
		if err := json.Unmarshal(stdout.Bytes(), &keys); status != want || err != nil {
			t.Fatalf("%v: status %d, %v, %s", args, status, err, &stderr)
		}
		return keys
	}
	for _, g := range games.All {
		if g.Sweep.Run != nil {
			continue
		}
		args := strings.Fields(strings.TrimSuffix(g.Sweep.Example, " --sort") + " --threads 1")[3:]
		first := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--") })
		layouts, flags := []string{"nonsense", args[0]}, args[first:]
		var rows []map[string]json.RawMessage
		if err := json.Unmarshal(object(exitBadInput, slices.Concat([]string{"sweep", g.Name}, layouts, flags)...)["cards"], &rows); err != nil || len(rows) != 2 {
			t.Fatalf("%s: %d rows, %v", g.Name, len(rows), err)
		}
		want := object(exitDone, slices.Concat([]string{"odds", g.Name, layouts[1]}, flags)...)
		want["file"] = json.RawMessage(strconv.Quote(layouts[1]))
		same := func(a, b json.RawMessage) bool {
			return bytes.Equal(bytes.Join(bytes.Fields(a), nil), bytes.Join(bytes.Fields(b), nil))
		}
		if len(rows[0]) != 2 || rows[0]["error"] == nil || !maps.EqualFunc(rows[1], want, same) {
			t.Errorf("%s: got %s, want an error and %s", g.Name, rows, want)
		}
	}
}

func TestASweepThatWouldNotFitIsRefusedAtItsFirstRow(t *testing.T) {
	t.Parallel()
	answered := 0
	g := &game.Game{Odds: game.Command{Run: func(context.Context, *game.Request) (game.Result, error) {
		answered++
		return game.Result{Page: reports.Page{Data: map[string]string{"large": strings.Repeat("x", 1<<20)}}}, nil
	}}}
	r := &game.Request{Style: reports.Style{Format: reports.JSON}, Options: enumerate.Options{Memory: enumerate.MinMemory}}
	r.Rows = slices.Repeat([]game.Row{{Ask: func() *game.Request { return new(game.Request) }}}, 200)
	if _, err := sweepOdds(t.Context(), g, r, ""); exitStatus(err) != exitBadInput || answered != 1 || !strings.Contains(err.Error(), "--memory 233MiB") {
		t.Errorf("%v, after %d rows", err, answered)
	}
}
