package cli

import (
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

const maxBet = 1_000_000_000

func (a *app) cardHelp() string {
	return a.say("CARD is a card file, - for standard input, or one of %s.", strings.Join(exampleCards(), ", "))
}

func (a *app) oddsMeteor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "meteor CARD",
		Short: a.say("Meteor Bomber: the payout rate of a card, over every possible draw"),
		Long:  a.cardHelp(),
		Example: `lotta odds meteor example:standard
lotta odds meteor example:standard --drawn 24,10,1,3,4
lotta odds meteor example:lively --drawn 1,2,3 --chests 1,1,1,1,1,1,1 --detail --bet 100`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeCard,
	}
	var view reports.MeteorView
	cmd.Flags().BoolVar(&view.Detail, "detail", false, a.say("add the full odds sheet: every payout, and the volatility"))
	cmd.Flags().Var(whole(&view.Bet, 1, maxBet), "bet", a.say("show wins in medals, on a bet of `N`"))
	whatIfs := a.midGameFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, err := a.loadGame(cmd.Context(), args[0], whatIfs)
		if err != nil {
			return err
		}
		return a.runJob(cmd.Context(), job{line: commandLine(cmd, args), view: view, entries: []entry{{file: args[0], game: game}}})
	}
	return cmd
}

func (a *app) playMeteor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "meteor CARD [BALLS]",
		Short: a.say("Meteor Bomber: the board after each batch of balls"),
		Long:  a.cardHelp() + "\n" + a.say("BALLS are the numbers in the order drawn. Without them the draw is random; with too few, the game stops after its last complete batch."),
		Example: `lotta play meteor example:standard 24,10,1,3,4
lotta play meteor example:lively --seed 1`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeCard,
	}
	seed := a.seedFlag(cmd)
	whatIfs := a.whatIfFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, err := a.loadGame(cmd.Context(), args[0], whatIfs)
		if err != nil {
			return err
		}
		var balls []int
		if len(args) == 1 {
			balls = engine.RandomDraw(rand.New(rand.NewPCG(seed(), 0)), game.Batches().Balls())
		} else if balls, err = engine.ParseBalls(strings.Join(args[1:], " ")); err != nil { // a shell splits "24, 10, 1"
			return from("BALLS", err)
		}
		if game, err = game.Draw(balls...); err != nil {
			return from("BALLS", err)
		}
		return a.print(reports.MeteorPlay(game))
	}
	return cmd
}
