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
// It returns the trials of each, and then of their total: the sum of the payouts, and a clear if any has one.
func SampleTogether(ctx context.Context, plan sample.Plan, games []meteor.Game) ([]Trials, error) {
	type played struct {
		trial
		game int
	}
	batches, drawn := games[0].Batches(), games[0].Balls()
	all := make([]Trials, len(games)+1)
	for i := range all {
		all[i] = Trials{sample.Counts[trial]{}, games[i%len(games)].Card()}
	}
	counts, err := sample.Count(ctx, plan, func() sample.Player[played] {
		return func(random *rand.Rand, trials int, counts sample.Counts[played]) error {
			for range trials {
				var total trial
				balls := slices.Concat(drawn, engine.RestOfDraw(random, batches.Balls(), drawn))
				for i := range games {
					outcome := kernel.Replay(all[i].card, batches, balls)
					t := trialOf(outcome, all[i].card.Payout(outcome))
					total = trial{payout: total.payout + t.payout, chain: max(total.chain, t.chain), clear: total.clear || t.clear}
					counts[played{t, i}]++
				}
				counts[played{total, len(games)}]++
			}
			return nil
		}
	})
	for p, count := range counts {
		all[p.game].counts[p.trial] = count
	}
	return all, err
}
