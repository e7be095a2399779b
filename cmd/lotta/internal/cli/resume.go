package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/cmd/lotta/internal/job"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

func (a *app) jobs() *cobra.Command {
	return &cobra.Command{
		Use:     "jobs",
		Short:   a.say("List unfinished work"),
		Example: "lotta jobs",
		RunE: func(cmd *cobra.Command, _ []string) error {
			jobs, err := a.storedJobs(cmd.Context())
			if err != nil {
				return err
			}
			rows := make([]reports.JobRow, len(jobs))
			for i, stored := range jobs {
				j, _ := job.Decode(stored.Request) // one of a later version is listed all the same
				rows[i] = reports.JobRow{ID: stored.ID, Command: j.Line, Cards: max(len(j.Rows), 1), Share: stored.Share, Updated: stored.Updated}
			}
			return a.print(cmd.Context(), reports.Jobs(rows))
		},
	}
}

func (a *app) storedJobs(ctx context.Context) ([]memo.Job, error) {
	store, err := a.store()
	if err != nil {
		return nil, err
	}
	return store.Jobs(ctx)
}

func (a *app) resume() *cobra.Command {
	return &cobra.Command{
		Use:   "resume [ID]",
		Short: a.say("Finish one unfinished job, or all of them"),
		Long:  a.say("It prints what each would have printed. The card files are not needed. A job keeps its format, language, threads and memory unless they are given again."),
		Example: `lotta resume
lotta resume 5f3a9c01 --threads 4`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		Annotations:       pictured,
		RunE:              a.runResume,
	}
}

func (a *app) runResume(cmd *cobra.Command, args []string) error {
	jobs, err := a.storedJobs(cmd.Context())
	if err != nil {
		return err
	}
	if len(args) == 1 {
		jobs = slices.DeleteFunc(jobs, func(j memo.Job) bool { return j.ID != input.Fold(args[0]) })
		if len(jobs) == 0 {
			return engine.Errorf("there is no unfinished job %q", args[0]).WithHint("lotta jobs lists them")
		}
	}
	if len(jobs) == 0 {
		a.note(engine.Say("There is no unfinished work."))
	}
	if len(jobs) > 1 && (a.files.Output != nil || a.shared.Has(formatField)) {
		for _, stored := range jobs {
			j, _ := job.Decode(stored.Request)
			if a.adopt(j); a.format == reports.SVG || a.format == reports.HTML {
				return engine.Errorf("there are %d unfinished jobs, and one file of %s holds one result", len(jobs), a.format).
					WithHint("name a job, as in lotta resume %s", stored.ID)
			}
		}
	}
	var gravest error // one job's trouble does not stop the next
	for _, stored := range jobs {
		err := input.From(stored.ID, a.resumeJob(cmd.Context(), stored))
		if status := exitStatus(err); status == exitInterrupted || status == exitPipeClosed {
			return err
		}
		if gravest == nil || isWhole(gravest) && !isWhole(err) {
			gravest, err = err, gravest
		}
		if err != nil {
			a.warn(engine.Say("%s", err))
		}
	}
	return gravest
}

func (a *app) resumeJob(ctx context.Context, stored memo.Job) error {
	j, ok := job.Decode(stored.Request)
	i := slices.IndexFunc(games.All, func(g *game.Game) bool { return g.Name == j.Game && g.Question != nil })
	if !ok || i < 0 {
		return game.Failure(engine.Say("job %s was left by another version of lotta", stored.ID))
	}
	a.note(engine.Say("Job %s: %s", stored.ID, j.Line))
	a.adopt(j)
	return a.runJob(ctx, stored.ID, games.All[i], j)
}

// adopt takes from a job the flags of every command that were not given again.
func (a *app) adopt(j job.Job) {
	if !a.shared.Has(formatField) {
		a.format = j.Format
	}
	if !a.shared.Has(langField) {
		a.language = j.Language
	}
	if !a.shared.Has(threadsField) {
		a.threads = j.Threads
	}
	if !a.shared.Has(memoryField) {
		a.memory = j.Memory
	}
}
