package enumerate

import (
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/coupon"
)

// A GachaQuestion is a complete gacha, and what is asked beside its usual figures.
type GachaQuestion struct {
	gacha.Game
	Within *int64 // asks for the chance of finishing within this number of draws
	// Percentiles asks for the draws that finish with these chances, in percent. None means 50, 90 and 99.
	Percentiles []float64
	// Currency names the money of a price in reports, such as "円". It changes no figure.
	Currency string
}

// validate refuses a bad game, number of draws or percentile.
func (q GachaQuestion) validate() error {
	if q.Within != nil && (*q.Within < 0 || *q.Within > gacha.MaxDraws) {
		return engine.Errorf("the draws must be from 0 to %d, not %s", int64(gacha.MaxDraws), big.NewInt(*q.Within).String())
	}
	const most, nearest = 20, 0.0001
	if len(q.Percentiles) > most || slices.ContainsFunc(q.Percentiles, func(p float64) bool { return !(p >= nearest && p <= 100-nearest) }) {
		return engine.Errorf("there may be %d percentiles, each from %v to %v", most, nearest, 100-nearest)
	}
	return q.Validate()
}

// percents returns the percentiles that are asked for, in order.
func (q GachaQuestion) percents() []float64 {
	if len(q.Percentiles) == 0 {
		return []float64{50, 90, 99}
	}
	return slices.Compact(slices.Sorted(slices.Values(q.Percentiles)))
}

// GachaOdds are the odds of a complete gacha, exact or sampled.
type GachaOdds struct {
	Question GachaQuestion
	Sampling Sampling // zero when the odds are exact

	MeanDraws   Figure
	Percentiles []Percentile // in ascending order
	Within      *Figure      // if it was asked for

	// Steps holds the mean draws that each further item takes when no ticket is used and
	// draws are bought singly. Only exact odds have it, and not for a last slot with a ceiling.
	Steps []float64
	// Curve is for drawing: its chances are right to ten decimals, or are the sample's.
	Curve []CurvePoint
}

func (*GachaOdds) isOdds() {}

// A Percentile is the fewest draws that finish with at least some chance.
type Percentile struct {
	Level   float64 // the chance, in percent
	Percent int     // the whole part of Level
	Draws   int64
	// Low and High are its 95% interval when it is sampled. High is -1 if there
	// were too few trials to give one.
	Low, High int64
}

// A CurvePoint is the chance of finishing within Draws draws.
type CurvePoint struct {
	Draws  int64
	Chance float64
}

// curveEnd is the percentile that a curve reaches at least.
const curveEnd = 99

// Gacha returns the exact odds of a complete gacha. A figure whose fraction
// would pass 200 digits has only its value, right to 12 significant digits. A
// game past the limits in docs/gacha.md is refused; [SimulateGacha] takes it.
func Gacha(ctx context.Context, question GachaQuestion, options Options) (*GachaOdds, error) {
	odds, _, err := solveGacha(ctx, question, options)
	return odds, err
}

func solveGacha(ctx context.Context, question GachaQuestion, options Options) (*GachaOdds, gachaSolver, error) {
	if err := question.validate(); err != nil {
		return nil, nil, err
	}
	progress := options.Progress
	if progress == nil {
		progress = func(float64) {}
	}
	progress(0)
	set, err := newGachaSolver(ctx, question.Game, options)
	if err != nil {
		return nil, nil, err
	}
	odds := &GachaOdds{Question: question}
	if question.Within != nil {
		within, err := set.Within(ctx, *question.Within)
		if err != nil {
			return nil, nil, err
		}
		odds.Within = new(gachaFigure(within))
	}
	if odds.Steps, err = set.Steps(ctx); err != nil {
		return nil, nil, err
	}
	mean, err := set.Mean(ctx, odds.Steps, func(share float64) { progress(0.9 * share) })
	if err != nil {
		return nil, nil, err
	}
	odds.MeanDraws = gachaFigure(mean)
	for _, percent := range question.percents() {
		draws, err := set.Percentile(ctx, percent)
		if err != nil {
			return nil, nil, err
		}
		odds.Percentiles = append(odds.Percentiles, Percentile{percent, int(percent), draws, draws, draws})
	}
	end, err := set.Percentile(ctx, curveEnd)
	if err != nil {
		return nil, nil, err
	}
	for _, draws := range odds.curveDraws(end) {
		unfinished, err := set.Unfinished(ctx, draws)
		if err != nil {
			return nil, nil, err
		}
		odds.Curve = append(odds.Curve, CurvePoint{draws, math.Round((1-unfinished)*1e10) / 1e10})
	}
	progress(1)
	return odds, set, nil
}

// gachaFigure keeps a fraction if neither of its parts passes 200 digits.
func gachaFigure(number coupon.Number) Figure {
	limit := new(big.Int).Exp(big.NewInt(10), big.NewInt(200), nil)
	if f := number.Fraction; f != nil && f.Num().Cmp(limit) < 0 && f.Denom().Cmp(limit) < 0 {
		return exact(f)
	}
	return figure.Bare(number.Value)
}

// curveDraws returns round numbers of draws up to end or the last percentile, and
// both sides of each jump at a ticket, a bundle or the first pity, if those are few.
func (o *GachaOdds) curveDraws(end int64) []int64 {
	const mostPoints, mostJumps = 60, 20
	last := max(end, o.Percentiles[len(o.Percentiles)-1].Draws)
	stride := int64(1)
	for i := 0; last > stride*mostPoints; i++ {
		stride = stride * [...]int64{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, …
	}
	var points []int64
	for draws := int64(0); draws < last+stride; draws += stride {
		points = append(points, draws)
	}
	last = points[len(points)-1]
	for _, period := range []int64{o.Question.Ceiling, int64(o.Question.Bundle)} {
		for draws := period; period > 0 && last/period <= mostJumps && draws <= last; draws += period {
			points = append(points, draws-1, draws)
		}
	}
	if pity := int64(o.Question.Pity - o.Question.Since); pity > 0 && pity <= last {
		points = append(points, pity-1, pity)
	}
	slices.Sort(points)
	return slices.Compact(points)
}
