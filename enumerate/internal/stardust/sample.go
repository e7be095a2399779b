package stardust

import (
	"context"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// Trials are sampled Wonder Chances.
type Trials struct {
	counts sample.Counts[stardust.Outcome]
}

// Sample plays a valid card with the plain engine.
func Sample(ctx context.Context, plan sample.Plan, card stardust.Card) (Trials, error) {
	counts, err := sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) (stardust.Outcome, error) {
		return card.Play(func() []int { return engine.RandomDraw(random, engine.Balls) }), nil
	}))
	return Trials{counts}, err
}

// Left returns the trials that ended with a number of cells open.
func (t Trials) Left(cells int) uint64 {
	return t.counts.Where(func(o stardust.Outcome) bool { return o.Left == cells })
}

// WonBy returns the trials that were won by the end of a game.
func (t Trials) WonBy(game int) uint64 {
	return t.counts.Where(func(o stardust.Outcome) bool { return o.Left == 0 && o.Games <= game })
}
