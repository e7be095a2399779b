package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
)

// A job is an odds or a sweep, with its cards read. Until it has printed
// its page it is listed in the store, from which resume can run it again.
type job struct {
	id       string // empty for a job that was not resumed
	line     string // the command, roughly as it was typed
	sweep    bool
	view     meteorsheets.View
	readings bool
	entries  []entry

	// A game other than Meteor Bomber has a question or layouts in place of entries.
	game     *game.Game
	question *game.Job
	layouts  *layoutSweep
}

// An entry is a game, or why a card of a sweep gives none.
type entry struct {
	file    string
	game    meteor.Game
	refused *wordedError
}

// oddsJob runs odds meteor as a job, from the request that its fields fill.
func (a *app) oddsJob(r *game.Request) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		q := meteorgame.ReadQuestion(r)
		if r.Err() != nil {
			return r.Err()
		}
		return a.runJob(cmd.Context(), job{line: commandLine(cmd, args), view: q.View, readings: q.Readings, entries: []entry{{file: args[0], game: q.Game}}})
	}
}

// describedJob is [app.oddsJob] for a game that describes its own jobs.
func (a *app) describedJob(g *game.Game, r *game.Request) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		question := g.Job(r)
		if r.Err() != nil {
			return r.Err()
		}
		return a.runJob(cmd.Context(), job{line: commandLine(cmd, args), game: g, question: &question})
	}
}

// suspendWithin keeps a store that is slow or held from delaying Ctrl-C.
const suspendWithin = 600 * time.Millisecond

// runJob does a job and prints its page.
func (a *app) runJob(ctx context.Context, j job) error {
	if err := a.checkMemory(j.size(), j.memory()); err != nil {
		return err
	}
	options := a.options()
	store, err := a.store()
	if err != nil {
		if !a.noStore {
			a.warn(engine.Say("%s; going on without it", err))
		}
		a.resumeHint = engine.Say("No work was kept, as no store is in use.")
		return cmp.Or(a.perform(ctx, j, options), j.refusal())
	}
	r := a.requestFor(j)
	if j.id == "" {
		j.id = r.id()
	}
	data, err := json.Marshal(r)
	if err != nil {
		return fmt.Errorf("recording the job: %w", err)
	}
	run, bar := store.Begin(j.id, data), options.Progress
	options.Store = run
	options.Progress = func(share float64) {
		if run.Progress(share); bar != nil {
			bar(share)
		}
	}
	err = a.perform(ctx, j, options)

	ending, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(suspendWithin, giveUp) })()
	if err == nil {
		run.Finish(ending)
		return j.refusal()
	}
	a.resumeHint = engine.Say("To go on, run the same command again.")
	if run.Suspend(ending) {
		a.resumeHint = engine.Say("To go on, run the same command again, or: lotta resume %s", j.id+pathFlag("--store", a.storeDir)+pathFlag("--output", a.outputPath))
	}
	return err
}

func (a *app) perform(ctx context.Context, j job, options enumerate.Options) error {
	if j.layouts != nil {
		return a.printSweep(ctx, j.game, j.layouts, options, askAgain)
	}
	if j.game != nil {
		return a.printResult(j.game.Odds.Run(ctx, j.question.Request(options)))
	}
	if !j.sweep {
		q := meteorgame.Question{Game: j.entries[0].game, View: j.view, Readings: j.readings}
		return a.printResult(meteorgame.Odds(ctx, q, &game.Request{Options: options}))
	}
	rows, err := a.sweepCards(ctx, j.entries, options)
	if err != nil {
		return err
	}
	return a.printTo(untilInterrupted{ctx, a.stdout}, meteorsheets.Sweep(rows))
}

// sweepCards returns a row for each entry, with the odds of those that have a game.
func (a *app) sweepCards(ctx context.Context, entries []entry, options enumerate.Options) ([]meteorsheets.SweepRow, error) {
	var games []meteor.Game
	for _, e := range entries {
		if e.refused == nil {
			games = append(games, e.game)
		}
	}
	odds, err := study.Sweep(ctx, games, options)
	if err != nil {
		return nil, err
	}
	rows := make([]meteorsheets.SweepRow, len(entries))
	for i, e := range entries {
		if rows[i].File = e.file; e.refused == nil {
			rows[i].Odds, odds = odds[0], odds[1:]
		} else {
			rows[i].Err = inLanguage{e.refused, a.language}
		}
	}
	return rows, nil
}

// untilInterrupted lets Ctrl-C end a page that takes long to write.
type untilInterrupted struct {
	ctx context.Context
	out io.Writer
}

func (w untilInterrupted) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.out.Write(data)
}

// size returns the number of cards or layouts that a job holds.
func (j job) size() int { return len(j.entries) + len(j.layouts.all()) }

// refusal is how a job with bad cards ends, once it has printed their rows.
func (j job) refusal() error {
	if j.layouts != nil {
		return j.layouts.refusal()
	}
	bad := 0
	for _, e := range j.entries {
		if e.refused != nil {
			bad++
		}
	}
	if bad == 0 {
		return nil
	}
	return afterResult{engine.Errorf("%d of the %d cards could not be used", bad, len(j.entries))}
}

// pathFlag spells a flag for a later command, which may be run in another folder. It is empty if path is.
func pathFlag(flag, path string) string {
	if path == "" || path == "-" {
		return ""
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return " " + flag + " " + quoted(path)
}

// quoted returns a word as the common shells, Windows' among them, would take it.
func quoted(word string) string {
	if word == "" || strings.ContainsAny(word, " '&();|<>*?") {
		return `"` + word + `"`
	}
	return word
}
