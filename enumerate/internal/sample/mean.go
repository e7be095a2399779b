package sample

import (
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/enumerate/figure"
)

// A Mass is a value with its weight: a chance, or a number of draws or trials.
type Mass struct{ Value, Weight float64 }

// Masses returns the distribution of values that are counted in parts of a unit.
func Masses(values Counts[int64], parts int64) (masses []Mass) {
	for value, count := range Ascending(values) {
		masses = append(masses, Mass{float64(value) / float64(parts), float64(count)})
	}
	return masses
}

// Mean returns the sampled mean of values that are counted in parts of a unit,
// such as hundredths. Its interval allows for an unseen value as large as top.
func Mean(values Counts[int64], top, parts int64) figure.Figure {
	value := ExactMean(values, parts).Value()
	low, high := MeanInterval(values, top)
	return figure.Sampled(value, min(value, low/float64(parts)), max(value, high/float64(parts)))
}

// ExactMean returns the mean of values that were all counted, in parts of a unit.
func ExactMean(values Counts[int64], parts int64) figure.Figure {
	var sum, trials, term, times big.Int
	for value, count := range values {
		trials.Add(&trials, times.SetUint64(count))
		sum.Add(&sum, term.Mul(term.SetInt64(value), &times))
	}
	return figure.Exact(new(big.Rat).SetFrac(&sum, trials.Mul(&trials, big.NewInt(parts))))
}

// MeanInterval returns Gaffke's 95% interval for the mean of values that are
// never negative. The upper end allows for a jackpot that the sample missed,
// worth top or the largest value seen, whichever is more. On values of 0 and 1
// it is the Clopper–Pearson interval, and on a large sample the normal one.
func MeanInterval(values Counts[int64], top int64) (low, high float64) {
	sorted := slices.Sorted(maps.Keys(values)) // floats must be summed in a fixed order
	top = max(top, sorted[len(sorted)-1])
	aboveZero, belowTop := make([]Mass, len(sorted)), make([]Mass, len(sorted))
	for i, value := range sorted {
		aboveZero[i] = Mass{float64(value), float64(values[value])}
		belowTop[i] = Mass{float64(top - value), float64(values[value])}
	}
	return leastMean(aboveZero), float64(top) - leastMean(belowTop)
}

// leastMean adds one trial of value 0 to a sample, and returns the 2.5% point
// of its mean under uniformly random weights.
//
// That point comes from the saddlepoint approximation. Weighting each value v by
// 1/(v+shift) gives the mean whose saddlepoint is 1/(mean+shift), so one search
// over the shift finds both.
func leastMean(sample []Mass) float64 {
	const normalPoint = 1.959963984540054 // leaves 2.5% above it
	largest := 0.0
	for _, m := range sample {
		largest = max(largest, m.Value)
	}
	if largest == 0 {
		return 0
	}
	sample = append(sample, Mass{0, 1})
	logShift := bisect(-50, 30, func(logShift float64) bool {
		_, score := tilt(sample, largest*math.Exp(logShift))
		return score < normalPoint
	})
	mean, _ := tilt(sample, largest*math.Exp(logShift))
	return mean
}

// tilt returns the mean under weights 1/(value+shift), and how many standard
// normal deviations it lies below the sample's own: Barndorff-Nielsen's r*.
func tilt(sample []Mass, shift float64) (mean, score float64) {
	var weights, logRatio, curvature float64
	for _, m := range sample {
		weight := m.Weight / (m.Value + shift)
		weights += weight
		mean += weight * m.Value
	}
	mean /= weights
	for _, m := range sample {
		logRatio += m.Weight * math.Log1p((m.Value-mean)/(mean+shift))
		slope := (m.Value - mean) / (m.Value + shift)
		curvature += m.Weight * slope * slope
	}
	if logRatio < 0.1 { // r* is 0/0 at the centre, which is far from the point sought
		return mean, 0
	}
	root := math.Sqrt(2 * logRatio)
	return mean, root + math.Log(math.Sqrt(curvature)/root)/root
}

// MeanTail returns a two-sided p-value for seeing mean over trials drawn from a
// known distribution: twice the Chernoff bound on its side. The bound holds for
// any number of trials and any shape, so the true tail is never larger.
func MeanTail(mean float64, trials uint64, distribution []Mass) float64 {
	var total, excess, reach float64
	for _, m := range distribution {
		total += m.Weight
		excess += m.Weight * (m.Value - mean)
		reach = max(reach, math.Abs(m.Value-mean))
	}
	if excess == 0 {
		return 1
	}
	// For every t > 0 the tail is at most E[exp(t·d)]^trials, where d is a value's
	// distance past the sample's mean. The best t is where the slope turns.
	moment := func(logT float64) (value, slope float64) {
		t := math.Copysign(math.Exp(logT)/reach, -excess)
		for _, m := range distribution {
			if m.Weight > 0 {
				// The slack keeps rounding from putting a sample past a value that it equals.
				past := t*(m.Value-mean) + math.Abs(t*mean)*1e-14
				value += m.Weight / total * math.Expm1(past)
				slope += m.Weight * past * math.Exp(past)
			}
		}
		return value, slope
	}
	value, _ := moment(bisect(-30, 20, func(logT float64) bool {
		_, slope := moment(logT)
		return slope > 0
	}))
	return min(1, 2*math.Exp(float64(trials)*math.Log1p(max(value, -1))))
}
