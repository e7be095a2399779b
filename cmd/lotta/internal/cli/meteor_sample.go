package cli

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

func (a *app) simulateMeteor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "meteor CARD",
		Short: a.say("Meteor Bomber, on a card or on fresh deals"),
		Long:  a.say("CARD is a card file, - for standard input, example:NAME, or random for a fresh deal in every game."),
		Example: `lotta simulate meteor example:standard --seed 1
lotta simulate meteor example:standard --drawn 24,10,1
lotta simulate meteor random --armed 16% --mix 8:1:1`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeCard,
	}
	sampling, whatIfs := a.samplingFlags(cmd, simulateTrials), a.midGameFlags(cmd)
	dealing := a.dealFlags(cmd)
	cmd.MarkFlagsMutuallyExclusive("kinds", "mix")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if fold(args[0]) == "random" {
			return a.simulateDeal(dealing, whatIfs, sampling)
		}
		if err := dealing.unused(); err != nil {
			return err
		}
		game, err := a.loadGame(cmd.Context(), args[0], whatIfs)
		if err != nil {
			return err
		}
		sample, err := enumerate.SimulateMeteor(cmd.Context(), game, sampling(), a.options())
		if err != nil {
			return err
		}
		return a.print(reports.MeteorSample(sample))
	}
	return cmd
}

func (a *app) simulateDeal(dealing dealFlags, whatIfs *whatIfs, sampling func() enumerate.Sampling) error {
	cmd := dealing.cmd
	if cmd.Flags().Changed("drawn") {
		return engine.Refuse(engine.Unreadable, "--drawn needs a card, and random deals a new one for every game")
	}
	deal, err := dealing.deal()
	if err != nil {
		return err
	}
	dealer, err := meteor.NewDealer(deal)
	if err != nil {
		return err
	}
	// What the flags make of any one card, they make of all.
	model, err := whatIfs.start(dealer.Card(rand.New(rand.NewPCG(0, 0))))
	if err != nil {
		return err
	}
	card := model.Card()
	if cmd.Flags().Changed("kinds") {
		deal.Mix = mixOf(&card.Grid)
	}
	games := enumerate.DealtGames{Deal: deal, Batches: model.Batches(), Pay: &card.Pay, Rules: card.Rules}
	sample, err := enumerate.SimulateDeal(cmd.Context(), games, sampling(), a.options())
	if err != nil {
		return err
	}
	return a.print(reports.DealSample(sample))
}

// mixOf returns the mix that deals, in equal shares, the kinds that are on a grid.
func mixOf(grid *meteor.Grid) (mix [3]int) {
	for x := range grid {
		for _, cell := range grid[x] {
			if cell.Number != 0 {
				mix[cell.Kind-meteor.Bomb] = 1
			}
		}
	}
	return mix
}

func (a *app) checkMeteor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "meteor CARD",
		Short: a.say("Meteor Bomber, on a card"),
		Example: `lotta check meteor example:standard --seed 1
lotta check meteor example:standard --drawn 24,10,1`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeCard,
	}
	sampling, whatIfs := a.samplingFlags(cmd, checkTrials), a.midGameFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, err := a.loadGame(cmd.Context(), args[0], whatIfs)
		if err != nil {
			return err
		}
		check, err := enumerate.CheckMeteor(cmd.Context(), game, sampling(), a.options())
		if err != nil {
			return err
		}
		return a.printCheck(check)
	}
	return cmd
}
