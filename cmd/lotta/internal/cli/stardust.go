package cli

import (
	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// stardustCommand returns a subcommand that reads a card and its flags, and then runs.
func (a *app) stardustCommand(example string, run func(*cobra.Command, stardust.Card) error) *cobra.Command {
	card := stardust.Card{Games: engine.Games}
	cmd := &cobra.Command{
		Use:     "stardust OPEN",
		Short:   a.say("The Stardust Wonder Chance, with so many open cells"),
		Example: example,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if card.Open, err = stardust.ParseOpen(args[0]); err != nil {
				return from("OPEN", err)
			}
			if err := card.Validate(); err != nil {
				return from("--double", err) // all else has been checked alone
			}
			return run(cmd, card)
		},
	}
	cmd.Flags().Var(whole(&card.Double, 0, stardust.Cells), "double", a.say("`K` of the open cells hold two numbers"))
	a.gamesFlag(cmd, &card.Games)
	return cmd
}

func (a *app) gamesFlag(cmd *cobra.Command, games *int) {
	cmd.Flags().Var(whole(games, 1, engine.MaxGames), "games", a.say("the Wonder Chance lasts `N` games"))
}

func (a *app) oddsStardust() *cobra.Command {
	const example = `lotta odds stardust 6
lotta odds stardust 4 --double 1 --games 2`
	return a.stardustCommand(example, func(cmd *cobra.Command, card stardust.Card) error {
		odds, err := enumerate.Stardust(cmd.Context(), card, a.options())
		if err != nil {
			return err
		}
		return a.print(reports.Stardust(odds))
	})
}

func (a *app) simulateStardust() *cobra.Command {
	var sampling func() enumerate.Sampling
	cmd := a.stardustCommand("lotta simulate stardust 6 --trials 100000 --seed 1", func(cmd *cobra.Command, card stardust.Card) error {
		odds, err := enumerate.SimulateStardust(cmd.Context(), card, sampling(), a.options())
		if err != nil {
			return err
		}
		return a.print(reports.Stardust(odds))
	})
	sampling = a.samplingFlags(cmd, simulateTrials)
	return cmd
}

func (a *app) checkStardust() *cobra.Command {
	var sampling func() enumerate.Sampling
	cmd := a.stardustCommand("lotta check stardust 5 --double 2 --seed 1", func(cmd *cobra.Command, card stardust.Card) error {
		check, err := enumerate.CheckStardust(cmd.Context(), card, sampling(), a.options())
		if err != nil {
			return err
		}
		return a.printCheck(check)
	})
	sampling = a.samplingFlags(cmd, checkTrials)
	return cmd
}
