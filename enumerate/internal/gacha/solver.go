package gacha

import (
	"context"
	"math"
	"math/big"

	rules "github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/coupon"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/markov"
)

// A Solver is a [coupon.Set] or a [markov.Chain]. Its mean knows of bundles, and its chances do not.
type Solver interface {
	Within(draws int64) figure.Figure
	Unfinished(draws int64) float64
	Percentile(percent float64) int64
	Steps() []float64
	Mean(steps []float64, progress func(share float64)) figure.Figure
	Err() error
}

func newSolver(ctx context.Context, game rules.Game, threads int) (Solver, error) {
	if game.Independent() || game.Missing() == 0 {
		return coupon.New(ctx, game, threads)
	}
	return markov.New(ctx, game)
}

// Solve returns the exact odds of a question, and the solver that found them. Progress may be nil.
func Solve(ctx context.Context, q Question, threads int, progress func(share float64)) (odds Odds, s Solver, err error) {
	if err := q.Validate(); err != nil {
		return odds, nil, err
	}
	if progress == nil {
		progress = func(float64) {}
	}
	progress(0)
	if s, err = newSolver(ctx, q.Game, threads); err != nil {
		return odds, nil, err
	}
	if q.Within != nil {
		odds.Within = new(q.within(s, *q.Within))
	}
	odds.Steps = s.Steps()
	odds.MeanDraws = shorten(s.Mean(odds.Steps, func(share float64) { progress(0.9 * share) }))
	percentile := func(percent float64) Percentile {
		draws := q.judged(s.Percentile(percent) + int64(max(q.Bundle, 1)) - 1)
		return Percentile{percent, draws, draws, draws}
	}
	q.addCurve(&odds, percentile, func(draws int64) float64 { return math.Round((1-s.Unfinished(q.judged(draws)))*1e10) / 1e10 })
	progress(1)
	return odds, s, s.Err()
}

func (q Question) within(s Solver, draws int64) figure.Figure {
	return shorten(s.Within(q.judged(draws)))
}

// judged returns the last draw, up to draws, at which the set is judged: when a bundle ends or a box is empty.
func (q Question) judged(draws int64) int64 {
	if q.Box > 0 && draws >= int64(q.Box) {
		return int64(q.Box)
	}
	return draws - draws%int64(max(q.Bundle, 1))
}

// shorten drops a figure's fraction if either of its parts passes 200 digits.
func shorten(f figure.Figure) figure.Figure {
	limit := new(big.Int).Exp(big.NewInt(10), big.NewInt(200), nil)
	if r := f.Fraction(); r != nil && (r.Num().Cmp(limit) >= 0 || r.Denom().Cmp(limit) >= 0) {
		return figure.Bare(f.Value())
	}
	return f
}
