package moonlight

import (
	"context"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// An Engine returns a function that plays the rest of a position's game at random, and returns the ball that clears it, from 1, or 0.
type Engine func(moonlight.Position) func(*rand.Rand) (ball int)

// Plain is the engine that plays with a wheel, and with numbers on the arrows.
func Plain(p moonlight.Position) func(*rand.Rand) int { return p.Finish }

// Packed is a quicker engine for whole games. It needs no numbers, as one of the free pockets fires each arrow.
func Packed(p moonlight.Position) func(*rand.Rand) int {
	var fires [engine.Pockets]int
	copy(fires[:], p.Layout.Arrows())
	return func(random *rand.Rand) int {
		board := moonlight.NewBoard(p.Rules.Bomb.Pick(random))
		for ball := range p.Rules.Balls {
			if board = board.Fire(fires[random.IntN(engine.Pockets-ball)]); board.Clear() {
				return ball + 1
			}
		}
		return 0
	}
}

// An Outcome is how a sampled Wonder Chance ended.
type Outcome struct {
	Ball int // that cleared the first game, or 0
	Won  bool
}

// Sample plays on from a valid position to the end of the Wonder Chance.
func Sample(ctx context.Context, plan sample.Plan, p moonlight.Position, player Engine) (sample.Counts[Outcome], error) {
	start, games := p.Later()
	first, later := player(p), player(start)
	return sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) Outcome {
		ball := first(random)
		won := ball > 0
		for game := 0; game < games && !won; game++ {
			won = later(random) > 0
		}
		return Outcome{ball, won}
	}))
}
