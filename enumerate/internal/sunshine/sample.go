package sunshine

import (
	"context"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// Sample plays a valid layout with the plain engine or, unless shuffled is 0, random real boards with that many doubles.
// It counts the trials by the animas collected.
func Sample(ctx context.Context, plan sample.Plan, rules sunshine.Rules, layout sunshine.Layout, shuffled int) (sample.Counts[int64], error) {
	play := rules.Player()
	return sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) (int64, error) {
		if shuffled > 0 {
			return int64(play(random, sunshine.RandomLayout(random, shuffled))), nil
		}
		return int64(play(random, layout)), nil
	}))
}
