package enumerate

import (
	"context"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// Meteor returns the exact odds of a Meteor Bomber game, from the balls that it
// has drawn so far. It counts every ordered draw, or finds the count in the store.
func Meteor(ctx context.Context, game meteor.Game, options Options) (*MeteorOdds, error) {
	games := append([]meteor.Game{game}, afterNextBall(game)...)
	positions := make([]meteor.Position, len(games))
	mirrored := make([]bool, len(games))
	for i := range games {
		positions[i], mirrored[i] = games[i].Position()
	}
	tallies, err := options.tallies(ctx, positions)
	if err != nil {
		return nil, err
	}

	endings := unpack(game.Card(), tallies[0], mirrored[0])
	odds := price(game, endings)
	if err := odds.addExamples(endings, mirrored[0]); err != nil {
		return nil, err
	}
	for i := 1; i < len(games); i++ {
		next := price(games[i], unpack(game.Card(), tallies[i], mirrored[i]))
		balls := games[i].Balls()
		odds.Next = append(odds.Next, NextBall{balls[len(balls)-1], games[i], next.PayoutRate, next.Clear})
	}
	return odds, nil
}

// afterNextBall returns the game after each ball that may come, if the game is
// under way and that ball completes a batch.
func afterNextBall(game meteor.Game) (games []meteor.Game) {
	if game.Due() != 1 || len(game.Balls()) == 0 {
		return nil
	}
	for _, ball := range freePockets(game) {
		if after, err := game.Draw(ball); err == nil {
			games = append(games, after)
		}
	}
	return games
}

func freePockets(game meteor.Game) (pockets []int) {
	drawn := game.Balls()
	for pocket := 1; pocket <= engine.Pockets; pocket++ {
		if !slices.Contains(drawn, pocket) {
			pockets = append(pockets, pocket)
		}
	}
	return pockets
}
