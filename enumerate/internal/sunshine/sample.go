package sunshine

import (
	"context"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// Trials are sampled Wonder Chances, by the animas collected.
type Trials struct{ sample.Counts[int64] }

// Sample plays a valid layout with the plain engine or, unless shuffled is 0, random real boards with that many doubles.
func Sample(ctx context.Context, plan sample.Plan, rules sunshine.Rules, layout sunshine.Layout, shuffled int) (Trials, error) {
	play := rules.Player()
	counts, err := sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) (int64, error) {
		if shuffled > 0 {
			return int64(play(random, sunshine.RandomLayout(random, shuffled))), nil
		}
		return int64(play(random, layout)), nil
	}))
	return Trials{counts}, err
}

// Between returns the trials that collected from fewest to most animas.
func (t Trials) Between(fewest, most int) uint64 {
	return t.Where(func(animas int64) bool { return int64(fewest) <= animas && animas <= int64(most) })
}
