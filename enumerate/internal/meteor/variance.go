package meteor

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// SampleTwice deals a number of cards for games like the model, and returns two independent
// samples of the payout rate of each, over the plan's trials apiece. Their covariance is the
// variance of the rate between cards, without the noise of the samples.
func SampleTwice(ctx context.Context, plan sample.Plan, model meteor.Game, cards int, deal func(i int, random *rand.Rand) meteor.Card) (sample.Pairs, error) {
	const ownStreams = 1 << 63 // apart from those of any other sample with the seed
	rates, players := make(sample.Pairs, cards), make([]*kernel.Player, plan.Threads)
	start, _ := model.Position()
	advance := sample.Meter(plan.Progress, int64(cards))
	return rates, pool.Run(ctx, len(players), cards, func(worker, i int) error {
		if players[worker] == nil {
			players[worker] = newPlayer()
		}
		random := sample.Stream(plan.Seed, ownStreams+uint64(i))
		card, position := deal(i, random), start
		position.Board, position.Chests = card.Grid.Board(), card.Chests
		var paid [2]meteor.Multiple
		players[worker].Play(random, slices.Repeat([]*meteor.Position{&position}, 2*int(plan.Trials)), func(game int, outcome meteor.Outcome) {
			paid[game%2] += card.Payout(outcome)
		})
		bets := float64(plan.Trials) * float64(meteor.Bet)
		rates[i] = [2]float64{float64(paid[0]) / bets, float64(paid[1]) / bets}
		advance(1)
		return nil
	})
}
