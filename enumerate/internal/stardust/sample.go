package stardust

import (
	"context"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// Sample plays a valid card with the plain engine.
func Sample(ctx context.Context, plan sample.Plan, card stardust.Card) (sample.Counts[stardust.Outcome], error) {
	return sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) (stardust.Outcome, error) {
		return card.Play(func() []int { return engine.RandomDraw(random, engine.Balls) }), nil
	}))
}
