package cli

import (
	"context"

	"github.com/spf13/cobra"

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
				r, _ := readRequest(stored.Request) // one of a later version is listed all the same
				rows[i] = reports.JobRow{ID: stored.ID, Command: r.Line, Cards: max(len(r.Cards), len(r.Layouts.all()), 1), Share: stored.Share, Updated: stored.Updated}
			}
			return a.print(reports.Jobs(rows))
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
