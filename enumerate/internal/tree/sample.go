package tree

import (
	"context"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A run is its first game, and the highest floor of all its games.
type run struct {
	tree.Outcome
	highest int
}

// Trials are sampled runs of games.
type Trials struct {
	game   tree.Game
	counts sample.Counts[run]
}

// Sample plays runs of a valid game with the plain engine, each until it is lost or reaches the floor goal.
func Sample(ctx context.Context, plan sample.Plan, game tree.Game, goal int) (Trials, error) {
	counts, err := sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) (run, error) {
		first := game.Play(random)
		highest := first.Floor
		for last := first.Floor; last >= tree.Winning && highest < goal; highest += last - 1 {
			last = game.Play(random).Floor
		}
		return run{first, highest}, nil
	}))
	return Trials{game, counts}, err
}

// Reach returns the runs whose first game reached a floor.
func (t Trials) Reach(floor int) uint64 {
	return t.counts.Where(func(r run) bool { return r.Floor >= floor })
}

// Apple returns the runs whose first game would have won an apple on a floor.
func (t Trials) Apple(floor int) uint64 {
	return t.counts.Where(func(r run) bool { return r.Apples[floor] })
}

// Run returns the runs that reached a floor.
func (t Trials) Run(floor int) uint64 {
	return t.counts.Where(func(r run) bool { return r.highest >= floor })
}

// PayoutRate returns the mean pay of the first games.
func (t Trials) PayoutRate() figure.Figure {
	var top int64
	for floor := range tree.Top + 1 {
		top = max(top, t.game.PayFor(floor))
	}
	pays := t.counts.Values(func(r run) int64 { return t.game.PayFor(r.Floor) * int64(r.Multiplier) })
	return sample.Mean(pays, top*t.game.MaxMultiplier(), tree.Bet)
}
