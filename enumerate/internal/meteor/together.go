package meteor

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// SampleTogether plays games that have the same batches and balls so far, all on one draw in each trial.
// It returns the trials of each, and those of their total: the sum of the payouts, and a clear if any has one.
func SampleTogether(ctx context.Context, plan sample.Plan, games []meteor.Game) (each []Trials, total Trials, err error) {
	batches, drawn := games[0].Batches(), games[0].Balls()
	for _, game := range games {
		each = append(each, Trials{card: game.Card()})
	}
	counts, err := sample.Count(ctx, plan, func() sample.Player[trial] {
		return func(random *rand.Rand, trials int, counts sample.Counts[trial]) {
			for range trials {
				sum := trial{group: uint8(len(games))}
				balls := slices.Concat(drawn, engine.RestOfDraw(random, batches.Balls(), drawn))
				for i, own := range each {
					outcome := kernel.Replay(own.card, batches, balls)
					t := trialOf(outcome, own.card.Payout(outcome))
					sum.payout, sum.chain, sum.clear = sum.payout+t.payout, max(sum.chain, t.chain), sum.clear || t.clear
					t.group = uint8(i)
					counts[t]++
				}
				counts[sum]++
			}
		}
	})
	for i, own := range each {
		each[i] = Trials{counts, own.card}.in(i)
	}
	return each, Trials{counts, each[0].card}.in(len(games)), err
}
