// Package gacha counts and samples the odds of gacha. Package coupon solves independent
// draws, and package markov all others.
package gacha

import (
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	rules "github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/figure"
)

// A Question is a game, and the chances that are asked of it.
type Question struct {
	rules.Game
	Within      *int64
	Percentiles []float64
}

// Validate refuses a bad game, number of draws or percentile.
func (q Question) Validate() error {
	if q.Within != nil && (*q.Within < 0 || *q.Within > rules.MaxDraws) {
		return engine.Errorf("the draws must be from 0 to %d, not %s", int64(rules.MaxDraws), big.NewInt(*q.Within).String())
	}
	const most, nearest = 20, 0.0001
	if len(q.Percentiles) > most || slices.ContainsFunc(q.Percentiles, func(p float64) bool { return !(p >= nearest && p <= 100-nearest) }) {
		return engine.Errorf("there may be %d percentiles, each from %v to %v", most, nearest, 100-nearest)
	}
	return q.Game.Validate()
}

// Odds are the answers to a question.
type Odds struct {
	MeanDraws   figure.Figure
	Within      *figure.Figure // if it was asked for
	Percentiles []Percentile   // in ascending order
	// Steps holds the mean draws that each further item takes when no ticket is used and
	// draws are bought singly. Only exact odds have it, and not for a last slot with a ceiling.
	Steps []float64
	Curve []CurvePoint // for drawing: right to ten decimals, or the sample's
}

// A Percentile is the fewest draws that finish with at least some chance.
type Percentile struct {
	Percent float64 // the chance, in percent
	Draws   int64
	// Low and High are its 95% interval when it is sampled. High is -1 if there
	// were too few trials to give one.
	Low, High int64
}

// A CurvePoint is the chance of finishing within Draws draws.
type CurvePoint struct {
	Draws  int64   `json:"draws"`
	Chance float64 `json:"chance"`
}

// addCurve fills in the percentiles, and the chances up to the last of them or the 99th.
func (q Question) addCurve(odds *Odds, percentile func(percent float64) Percentile, chance func(draws int64) float64) {
	percents := slices.Compact(slices.Sorted(slices.Values(q.Percentiles)))
	if len(percents) == 0 {
		percents = []float64{50, 90, 99}
	}
	for _, percent := range percents {
		odds.Percentiles = append(odds.Percentiles, percentile(percent))
	}
	for _, draws := range q.curveDraws(percentile(max(99, slices.Max(percents))).Draws) {
		odds.Curve = append(odds.Curve, CurvePoint{draws, chance(draws)})
	}
}

// curveDraws returns round numbers of draws up to last, and both sides of each jump
// at a ticket, a bundle, the first pity or the sure draw, if those are few.
func (q Question) curveDraws(last int64) []int64 {
	const mostPoints, mostJumps = 60, 20
	stride := int64(1)
	for i := 0; last > stride*mostPoints; i++ {
		stride = stride * [...]int64{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, …
	}
	var points []int64
	for draws := int64(0); draws < last+stride; draws += stride {
		points = append(points, draws)
	}
	last = points[len(points)-1]
	for _, period := range []int64{q.Ceiling, int64(q.Bundle)} {
		for draws := period; period > 0 && last/period <= mostJumps && draws <= last; draws += period {
			points = append(points, draws-1, draws)
		}
	}
	for _, sure := range []int64{int64(q.Pity - q.Since), int64(q.SureDraw())} {
		if sure > 0 && sure <= last {
			points = append(points, sure-1, sure)
		}
	}
	slices.Sort(points)
	return slices.Compact(points)
}
