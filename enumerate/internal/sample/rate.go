package sample

import (
	"math"

	"github.com/lottaodds/lotta/enumerate/figure"
)

// miss is the chance that a 95% interval may leave on either side.
const miss = 0.025

// Rate returns the sampled figure hits/trials.
func Rate(hits, trials uint64) figure.Figure {
	low, high := RateInterval(hits, trials)
	return figure.Sampled(float64(hits)/float64(trials), low, high)
}

// RateInterval returns the Clopper–Pearson interval of a rate. It holds the
// true rate at least 95% of the time, whatever the rate and however few the hits.
func RateInterval(hits, trials uint64) (low, high float64) {
	k, n := float64(hits), float64(trials)
	low, high = 0, 1
	if hits > 0 {
		low = bisect(0, k/n, func(p float64) bool { return upperTail(k, n, p, 1-p) > miss })
	}
	if hits < trials {
		high = bisect(k/n, 1, func(p float64) bool { return upperTail(n-k, n, 1-p, p) < miss })
	}
	return low, high
}

// RateTail returns the two-sided p-value of hits in trials at a known rate: twice
// the exact binomial tail on their side of the mean.
func RateTail(hits, trials uint64, rate float64) float64 {
	k, n := float64(hits), float64(trials)
	if k >= n*rate {
		return min(1, 2*upperTail(k, n, rate, 1-rate))
	}
	return min(1, 2*upperTail(n-k, n, 1-rate, rate))
}

// upperTail returns the chance of k or more hits in n trials, each a hit with
// chance p and a miss with chance q. With k at or above the mean the terms
// shrink from the first, and a few standard deviations of them are enough.
func upperTail(k, n, p, q float64) float64 {
	switch {
	case k == 0 || q == 0:
		return 1
	case p == 0:
		return 0
	}
	sum := 0.0
	for i, term := k, 1.0; term > sum*1e-15; i++ {
		sum += term
		term *= (n - i) / (i + 1) * p / q
	}
	logFirst := logFactorial(n) - logFactorial(k) - logFactorial(n-k) + k*math.Log(p) + (n-k)*math.Log(q)
	return math.Exp(logFirst) * sum
}

func logFactorial(n float64) float64 {
	value, _ := math.Lgamma(n + 1)
	return value
}

// bisect returns the point between low and high at which past turns true.
func bisect(low, high float64, past func(float64) bool) float64 {
	for range 80 {
		middle := (low + high) / 2
		if middle == low || middle == high {
			break
		}
		if past(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	return (low + high) / 2
}
