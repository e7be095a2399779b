package garden

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// MaxMultiplier has all eight balls on FREE cells.
const MaxMultiplier = 1 + engine.Balls

type trial struct{ lines, multiplier int }

// Trials are sampled games.
type Trials struct {
	game   garden.Game
	counts sample.Counts[trial]
}

// Sample plays a valid game with the plain engine, and asks the solver only how to turn.
func Sample(ctx context.Context, plan sample.Plan, game garden.Game) (Trials, error) {
	solver := New(game)
	counts, err := sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) (trial, error) {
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
		return trial{lines, multiplier}, nil
	}))
	return Trials{game, counts}, err
}

// ByLines returns the trials by the lines that they made.
func (t Trials) ByLines() (trials [Lines + 1]int64) {
	for outcome, count := range t.counts {
		trials[outcome.lines] += int64(count)
	}
	return trials
}

// PayoutRate returns the mean pay.
func (t Trials) PayoutRate() figure.Figure {
	pay := t.game.PayFor
	pays := t.counts.Values(func(t trial) int64 { return pay(t.lines) * int64(t.multiplier) })
	return sample.Mean(pays, max(pay(1), pay(2), pay(3), pay(4))*MaxMultiplier, garden.Bet)
}
