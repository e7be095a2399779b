package cli

import (
	"cmp"
	"context"

	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/spf13/cobra"

	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/study"
)

func (a *app) bankroll() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "bankroll GAME",
		Short:   a.say("Follow a player's medals over many games"),
		Example: "lotta bankroll meteor --medals 1000000 --bet 3000 --cards 10 --games 40",
	}
	cmd.AddCommand(a.bankrollMeteor())
	return cmd
}

func (a *app) bankrollMeteor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "meteor [CARD...]",
		Short: a.say("Meteor Bomber, on fresh deals or on given cards"),
		Long:  a.say("All the cards of a game share its draw. A run ends early when its medals cannot pay for a game."),
		Example: `lotta bankroll meteor --medals 1000000 --bet 3000 --cards 10 --games 40
lotta bankroll meteor --target 90% --runs 1
lotta bankroll meteor example:standard example:heavy --medals 1000 --bet 10`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeArgument(meteorgame.Examples()),
	}
	// The defaults are those of the published experiment.
	b := study.Bankroll{Medals: 1_000_000, Bet: 3000, Games: 40}
	flags := cmd.Flags()
	flags.Var(whole(&b.Medals, 1, study.MaxMedals), "medals", a.say("start with `M` medals"))
	flags.Var(whole(&b.Bet, 1, study.MaxBet), "bet", a.say("bet `B` medals on each card"))
	flags.Var(whole(&b.Cards, 1, study.MaxCards), "cards", a.say("play `C` cards in each game (default: those given, or 10)"))
	flags.Var(whole(&b.Games, 1, study.MaxGames), "games", a.say("play `G` games in each run"))
	flags.Var(whole(&b.Runs, 1, study.MaxRuns), "runs", a.say("play `R` runs; 1 shows every game (default: 1000, or fewer if they are long)"))
	flags.Var(typed(&b.Target, engine.ParseRate), "target", a.say("choose cards so as to steer the payout rate to `RATE`, such as 90%%"))
	r, seed := a.addFields(cmd, meteorgame.Dealing), a.seedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if b.Deal = meteorgame.ReadDeal(r); len(args) > 0 {
			meteorgame.RefuseDealing(r)
		}
		if r.Err() != nil {
			return r.Err()
		}
		if b.Given, err = a.givenCards(cmd.Context(), args, b.Deal.Chests); err != nil {
			return err
		}
		b.Cards = cmp.Or(b.Cards, min(len(b.Given), study.MaxCards), study.MaxCards)
		if err := b.Validate(); err != nil {
			return err
		}
		b.Seed = seed()
		result, err := b.Run(cmd.Context(), a.options())
		if err != nil {
			return err
		}
		return a.print(meteorsheets.Bankroll(result))
	}
	return cmd
}

// givenCards reads the cards and folders that arguments name, and gives them the chests if there are any.
func (a *app) givenCards(ctx context.Context, args []string, chests meteor.Chests) ([]meteor.Card, error) {
	named, err := a.loadCards(ctx, args, shard{1, 1})
	if err != nil {
		return nil, err
	}
	cards := make([]meteor.Card, len(named))
	for i := range named {
		if named[i].err != nil {
			return nil, named[i].err
		}
		cards[i] = named[i].card
		if chests.Len() > 0 {
			cards[i].Chests = chests
		}
	}
	return cards, nil
}
