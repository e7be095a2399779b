package garden

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// MaxMultiplier has all eight balls on FREE cells.
const MaxMultiplier = 1 + engine.Balls

// An Outcome is how a sampled game ended.
type Outcome struct{ Lines, Multiplier int }

// Sample plays a valid game with the plain engine, and asks the solver only how to turn.
func Sample(ctx context.Context, plan sample.Plan, game garden.Game) (sample.Counts[Outcome], error) {
	solver := New(game)
	return sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) Outcome {
		hits := slices.Clone(game.Hit)
		for len(hits) < engine.Balls {
			if len(hits) == garden.TurnAfter && !game.NoTurn {
				_, best := solver.Advise(hits)
				hits = garden.Turned(hits, best)
			}
			unhit := func(cell int) bool { return !slices.Contains(hits, cell) }
			draw := engine.RandomDraw(random, len(hits)+1)
			hits = append(hits, draw[slices.IndexFunc(draw, unhit)])
		}
		lines, multiplier := game.Score(hits)
		return Outcome{lines, multiplier}
	}))
}
