package cli

import (
	"github.com/spf13/cobra"

	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

func (a *app) bench() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench",
		Short: a.say("Time the exact count of one card on this machine"),
		Long:  a.say("It counts example:standard with each kernel that this processor can run, and does not use the store."),
		Example: `lotta bench
lotta bench --batches 3+2+1+1 --threads 1`,
	}
	var batches engine.Batches
	cmd.Flags().Var(typed(&batches, engine.ParseBatches), "batches", a.say("let the balls act in these `BATCHES`"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		card, err := meteor.Example("standard")
		if err != nil {
			return err
		}
		game, err := meteor.NewGame(card, batches)
		if err != nil {
			return err
		}
		runs, err := enumerate.Bench(cmd.Context(), game, a.options())
		if err != nil {
			return err
		}
		if err := a.print(meteorsheets.Bench(game, runs)); err != nil {
			return err
		}
		for _, run := range runs {
			if run.Signature != runs[0].Signature {
				return afterResult{failure(engine.Say("the kernels disagree, which is a bug in lotta; please report this table"))}
			}
		}
		return nil
	}
	return cmd
}
