package meteor

import (
	"context"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// The sample of [Gains] is fixed, so that a report repeats. Another needs a new gainsRecord.
const (
	GainTrials = 40_000
	gainSeed   = 1
)

// Gains returns how much higher the payout rate is in each of others, which are the game on its card's
// single changes. All play the same random draws, so a trial that a change does not touch adds no noise.
func Gains(ctx context.Context, game meteor.Game, others []meteor.Game, o Options) (gains []figure.Figure, err error) {
	kept := make([][3]float64, len(others)) // each value, with its interval
	if record := o.open(ctx, gainsRecord, game, kept); !record.Finished {
		plan := sample.Plan{Trials: GainTrials, Seed: gainSeed, Threads: o.Threads, Progress: o.Progress}
		counts, err := sample.Count(ctx, plan, func() sample.Player[difference] { return differences(game, others) })
		if err != nil {
			return nil, err
		}
		// The intervals allow for a gain or a loss that no trial met, as large as any that one did, or an all-clear.
		most := int64(game.Card().Pay.ClearBase)
		for d := range counts {
			most = max(most, int64(d.pay), -int64(d.pay))
		}
		raised := make([]sample.Counts[int64], len(others)) // by most, as an interval needs values from 0
		for i := range raised {
			raised[i] = sample.Counts[int64]{most: GainTrials}
		}
		for d, count := range counts {
			raised[d.other][most+int64(d.pay)] = count
			raised[d.other][most] -= count
		}
		for i, values := range raised {
			mean := sample.Mean(values, 2*most, 1)
			low, high, _ := mean.Interval()
			for j, x := range []float64{mean.Value(), low, high} {
				kept[i][j] = (x - float64(most)) / float64(meteor.Bet)
			}
		}
		record.save(ctx, kept, true)
	}
	for _, k := range kept {
		gains = append(gains, figure.Sampled(k[0], k[1], k[2]))
	}
	return gains, nil
}

// A difference is what one of the other games paid over the first in some trial, in hundredths of the bet.
type difference struct{ other, pay int32 }

// differences returns a player that counts those that are not zero.
func differences(game meteor.Game, others []meteor.Game) sample.Player[difference] {
	player := newPlayer()
	return func(random *rand.Rand, trials int, counts sample.Counts[difference]) {
		seed, own := random.Uint64(), make([]meteor.Multiple, trials)
		play(player, rand.New(rand.NewPCG(seed, 0)), game, trials, func(i int, _ meteor.Outcome, payout meteor.Multiple) { own[i] = payout })
		for other, g := range others {
			play(player, rand.New(rand.NewPCG(seed, 0)), g, trials, func(i int, _ meteor.Outcome, payout meteor.Multiple) {
				if payout != own[i] {
					counts[difference{int32(other), int32(payout - own[i])}]++
				}
			})
		}
	}
}
