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

// A Solver is a [coupon.Set] or a [markov.Chain].
type Solver interface {
	Within(ctx context.Context, draws int64) (figure.Figure, error)
	Unfinished(ctx context.Context, draws int64) (float64, error)
	Percentile(ctx context.Context, percent float64) (int64, error)
	Steps(ctx context.Context) ([]float64, error)
	Mean(ctx context.Context, steps []float64, progress func(share float64)) (figure.Figure, error)
}

func newSolver(ctx context.Context, game rules.Game, threads int) (s Solver, err error) {
	if game.Independent() || game.Missing() == 0 {
		s, err = coupon.New(ctx, game, threads)
	} else {
		s, err = markov.New(ctx, game)
	}
	return bundled{s, int64(max(game.Bundle, 1)), int64(game.Box)}, err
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
		within, err := s.Within(ctx, *q.Within)
		if err != nil {
			return odds, nil, err
		}
		odds.Within = &within
	}
	if odds.Steps, err = s.Steps(ctx); err != nil {
		return odds, nil, err
	}
	mean, err := s.Mean(ctx, odds.Steps, func(share float64) { progress(0.9 * share) })
	if err != nil {
		return odds, nil, err
	}
	odds.MeanDraws = shorten(mean)
	for _, percent := range q.percents() {
		draws, err := s.Percentile(ctx, percent)
		if err != nil {
			return odds, nil, err
		}
		odds.Percentiles = append(odds.Percentiles, Percentile{percent, draws, draws, draws})
	}
	end, err := s.Percentile(ctx, curveEnd)
	if err != nil {
		return odds, nil, err
	}
	for _, draws := range q.curveDraws(odds.Percentiles, end) {
		unfinished, err := s.Unfinished(ctx, draws)
		if err != nil {
			return odds, nil, err
		}
		odds.Curve = append(odds.Curve, CurvePoint{draws, math.Round((1-unfinished)*1e10) / 1e10})
	}
	progress(1)
	return odds, s, nil
}

// shorten drops a figure's fraction if either of its parts passes 200 digits.
func shorten(f figure.Figure) figure.Figure {
	limit := new(big.Int).Exp(big.NewInt(10), big.NewInt(200), nil)
	if r := f.Fraction(); r != nil && (r.Num().Cmp(limit) >= 0 || r.Denom().Cmp(limit) >= 0) {
		return figure.Bare(f.Value())
	}
	return f
}

// bundled judges a set only when a bundle ends or a box is empty. A solver's mean does so already.
type bundled struct {
	Solver
	size, box int64
}

// judged returns the last draw, up to draws, at which the set is judged.
func (b bundled) judged(draws int64) int64 {
	if b.box > 0 && draws >= b.box {
		return b.box
	}
	return draws - draws%b.size
}

func (b bundled) Within(ctx context.Context, draws int64) (figure.Figure, error) {
	chance, err := b.Solver.Within(ctx, b.judged(draws))
	return shorten(chance), err
}

func (b bundled) Unfinished(ctx context.Context, draws int64) (float64, error) {
	return b.Solver.Unfinished(ctx, b.judged(draws))
}

func (b bundled) Percentile(ctx context.Context, percent float64) (int64, error) {
	draws, err := b.Solver.Percentile(ctx, percent)
	return b.judged(draws + b.size - 1), err
}
