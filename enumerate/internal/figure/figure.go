// Package figure makes the figures that packages enumerate and study hand out,
// so that neither has to export a way to forge one.
package figure

import (
	"math/big"

	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A Figure converts to an enumerate.Figure, which says what its parts mean.
type Figure struct {
	fraction         *big.Rat
	value, low, high float64
	sampled          bool
}

// Exact returns a figure that owns the fraction.
func Exact(fraction *big.Rat) Figure {
	value, _ := fraction.Float64()
	return Figure{fraction: fraction, value: value}
}

// Bare returns a figure with neither a fraction nor an interval.
func Bare(value float64) Figure { return Figure{value: value} }

// Sampled returns a figure with its 95% interval.
func Sampled(value, low, high float64) Figure {
	return Figure{value: value, low: low, high: high, sampled: true}
}

// Rate returns the sampled figure hits/trials.
func Rate(hits, trials uint64) Figure {
	low, high := sample.RateInterval(hits, trials)
	return Sampled(float64(hits)/float64(trials), low, high)
}

// Mean returns the sampled mean of values that are counted in parts of a unit,
// such as hundredths. Its interval allows for an unseen value as large as top.
func Mean(values sample.Counts[int64], top, parts int64) Figure {
	mean := sample.Mean(values)
	value, _ := mean.Quo(mean, big.NewRat(parts, 1)).Float64()
	low, high := sample.MeanInterval(values, top)
	return Sampled(value, min(value, low/float64(parts)), max(value, high/float64(parts)))
}

// Value returns the nearest float.
func (f Figure) Value() float64 { return f.value }

// Fraction returns a copy of the fraction, or nil if there is none.
func (f Figure) Fraction() *big.Rat {
	if f.fraction == nil {
		return nil
	}
	return new(big.Rat).Set(f.fraction)
}

// Interval returns the interval, if there is one.
func (f Figure) Interval() (low, high float64, sampled bool) { return f.low, f.high, f.sampled }
