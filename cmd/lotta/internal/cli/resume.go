package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/memo"
)

func (a *app) resume() *cobra.Command {
	return &cobra.Command{
		Use:   "resume [ID]",
		Short: a.say("Finish one unfinished job, or all of them"),
		Long:  a.say("Finish one unfinished job, or all of them, and print what each would have printed. The card files are not needed. A job keeps its format, language, threads and memory unless they are given again."),
		Example: `lotta resume
lotta resume 5f3a9c01 --threads 4`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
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
	var first error // one job's trouble does not stop the next
	for _, stored := range jobs {
		err := input.From(stored.ID, a.resumeJob(cmd, stored))
		if exitStatus(err) == exitInterrupted {
			return err
		}
		if first != nil && err != nil {
			a.warn(engine.Say("%s", err))
		}
		first = cmp.Or(first, err)
	}
	return first
}

func (a *app) resumeJob(cmd *cobra.Command, stored memo.Job) error {
	r, ok := readRequest(stored.Request)
	if !ok {
		return failure(engine.Say("job %s was left by another version of lotta", stored.ID))
	}
	a.note(engine.Say("Job %s: %s", stored.ID, r.Line))
	given := cmd.Flags().Changed
	if !given("format") {
		a.format = r.Format
	}
	if !given("lang") {
		a.language = r.Language
	}
	if !given("threads") {
		a.threads = r.Threads
	}
	if !given("memory") {
		a.memory = r.Memory
	}
	j, err := r.job()
	if err != nil {
		return err
	}
	j.id = stored.ID
	return a.runJob(cmd.Context(), j)
}
