package sample

import (
	"math"

	"github.com/lottaodds/lotta/enumerate/figure"
)

// Pairs hold two noisy measurements of each of many things.
type Pairs [][2]float64

// Means returns the mean of each pair.
func (p Pairs) Means() []float64 {
	means := make([]float64, len(p))
	for i, pair := range p {
		means[i] = (pair[0] + pair[1]) / 2
	}
	return means
}

// Deviation returns the standard deviation of the things, without the noise.
func (p Pairs) Deviation() figure.Figure {
	variance, margin := MeanAndMargin(p.Products())
	root := func(x float64) float64 { return math.Sqrt(max(x, 0)) }
	return figure.Sampled(root(variance), root(variance-margin), root(variance+margin))
}

// Products returns terms whose mean is the pairs' covariance: the variance of what their two sides share.
func (p Pairs) Products() []float64 {
	var mean float64
	for _, pair := range p {
		mean += (pair[0] + pair[1]) / float64(2*len(p))
	}
	terms := make([]float64, len(p))
	for i, pair := range p {
		terms[i] = (pair[0] - mean) * (pair[1] - mean)
	}
	return terms
}

// MeanAndMargin returns the mean of many terms, and half the width of its 95% interval by the normal curve.
func MeanAndMargin(terms []float64) (mean, margin float64) {
	n := float64(len(terms))
	for _, term := range terms {
		mean += term / n
	}
	for _, term := range terms {
		margin += (term - mean) * (term - mean)
	}
	return mean, 1.96 * math.Sqrt(margin/n/(n-1))
}
