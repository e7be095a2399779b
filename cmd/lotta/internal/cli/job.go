package cli

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/job"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

// oddsJob reads the question of a game's odds, and answers it as a job.
func (a *app) oddsJob(cmd *cobra.Command, g *game.Game, r *game.Request) error {
	question := g.Question(r)
	if r.Err() != nil {
		return r.Err()
	}
	j := job.Job{Line: "odds " + g.Name + " " + spell(r, slices.Concat(g.Fields, g.Odds.Fields)), Rows: []job.Row{{Question: &question}}}
	return a.runJob(cmd.Context(), "", g, j)
}

// runJob does a job and prints its page. Until that page is safe the job is listed in the store, for resume.
// The id is empty unless it is listed already.
func (a *app) runJob(ctx context.Context, id string, g *game.Game, j job.Job) error {
	options := a.options()
	store, err := a.store()
	if err != nil {
		if !a.noStore {
			a.warn(engine.Say("%s; going on without it", err))
		}
		a.resumeHint = engine.Say("No work was kept, as no store is in use.")
		return a.answerJob(ctx, g, j, options)
	}
	j.Game, j.Format, j.Language, j.Threads, j.Memory = g.Name, a.format, a.language, a.threads, a.memory
	run, bar := jobRun{id: cmp.Or(id, j.ID())}, options.Progress
	if run.Run = store.Begin(run.id, j.Encode()); id != "" {
		run.Load(ctx, nil) // which finds it listed, even if its work is too small for the store
	}
	options.Store = run.Run
	options.Progress = func(share float64) {
		if run.Progress(share); bar != nil {
			bar(share)
		}
	}
	a.runs = append(a.runs, run)
	err = a.answerJob(ctx, g, j, options)
	if a.files.Output == nil || !isWhole(err) {
		a.endJobs(ctx, isWhole(err) || exitStatus(err) == exitPipeClosed)
	}
	return err
}

func (a *app) answerJob(ctx context.Context, g *game.Game, j job.Job, options enumerate.Options) error {
	if !j.Sweep {
		return a.answer(ctx, g.Odds.Run, j.Rows[0].Question.Request(), options)
	}
	r := &game.Request{Warn: a.warnOfInput, Given: map[string][]string{}, Place: func(f *game.Field) string { return f.Name }}
	maps.Copy(r.Given, j.View)
	for _, row := range j.Rows {
		r.Rows = append(r.Rows, row.In(a.language))
	}
	return a.answer(ctx, sweepOf(g, j.Flags).Run, r, options)
}

type jobRun struct {
	*memo.Run
	id string
}

// suspendWithin keeps a store that is slow or held from delaying Ctrl-C.
const suspendWithin = 600 * time.Millisecond

// endJobs takes the jobs that were run off the list if their pages are safe, and else keeps their work.
func (a *app) endJobs(ctx context.Context, safe bool) {
	ending, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(suspendWithin, giveUp) })()
	for _, run := range a.runs {
		if safe {
			run.Finish(ending)
			continue
		}
		a.resumeHint = engine.Say("To go on, run the same command again.")
		if run.Suspend(ending) && len(a.runs) == 1 {
			a.resumeHint = engine.Say("To go on, run the same command again, or: lotta resume %s", run.id+a.pathFlag(storeField)+a.pathFlag(outputField))
		}
	}
	a.runs = nil
}

// pathFlag spells a shared flag, if it names a file, for a later command, which may be run in another folder.
func (a *app) pathFlag(f *game.Field) string {
	path := a.shared.Text(f)
	if path == "" || path == "-" {
		return ""
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return " " + reports.CommandLine("--"+f.Name, path)
}
