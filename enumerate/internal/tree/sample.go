package tree

import (
	"context"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A Run is the first of some sampled games in a row, and the highest floor of them all.
type Run struct {
	tree.Outcome
	Highest int
}

// Sample plays runs of a valid game with the plain engine, each until it is lost or reaches the floor goal.
func Sample(ctx context.Context, plan sample.Plan, game tree.Game, goal int) (sample.Counts[Run], error) {
	return sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) (Run, error) {
		first := game.Play(random)
		highest := first.Floor
		for last := first.Floor; last >= tree.Winning && highest < goal; highest += last - 1 {
			last = game.Play(random).Floor
		}
		return Run{first, highest}, nil
	}))
}
