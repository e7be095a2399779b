package enumerate

import (
	"context"

	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/coupon"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/markov"
)

// A gachaSolver is a [coupon.Set] or a [markov.Chain].
type gachaSolver interface {
	Within(ctx context.Context, draws int64) (coupon.Number, error)
	Unfinished(ctx context.Context, draws int64) (float64, error)
	Percentile(ctx context.Context, percent float64) (int64, error)
	Steps(ctx context.Context) ([]float64, error)
	Mean(ctx context.Context, steps []float64, progress func(share float64)) (coupon.Number, error)
}

func newGachaSolver(ctx context.Context, game gacha.Game, options Options) (solver gachaSolver, err error) {
	if game.Independent() || game.Missing() == 0 {
		solver, err = coupon.New(ctx, game, options.threads())
	} else {
		solver, err = markov.New(ctx, game)
	}
	if game.Bundle > 1 {
		solver = bundled{solver, int64(game.Bundle), int64(game.Box)}
	}
	return solver, err
}

// bundled judges a set only when a bundle ends or a box is empty. A solver's mean does so already.
type bundled struct {
	gachaSolver
	size, box int64
}

// judged returns the last draw, up to draws, at which the set is judged.
func (b bundled) judged(draws int64) int64 {
	if b.box > 0 && draws >= b.box {
		return b.box
	}
	return draws - draws%b.size
}

func (b bundled) Within(ctx context.Context, draws int64) (coupon.Number, error) {
	return b.gachaSolver.Within(ctx, b.judged(draws))
}

func (b bundled) Unfinished(ctx context.Context, draws int64) (float64, error) {
	return b.gachaSolver.Unfinished(ctx, b.judged(draws))
}

func (b bundled) Percentile(ctx context.Context, percent float64) (int64, error) {
	draws, err := b.gachaSolver.Percentile(ctx, percent)
	return b.judged(draws + b.size - 1), err
}
