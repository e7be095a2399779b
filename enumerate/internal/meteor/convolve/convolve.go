// Package convolve finds the distribution of a sum of many independent games.
//
// A payout's distribution is too wide for one even grid: most games pay a few
// bets, and a rare one pays thousands. So a distribution is a list of atoms, and
// after each addition the atoms that are close together, compared with their
// distance from the middle, are merged into their mean. That bounds the work for
// any pay table, keeps the mean, and leaves the middle finely drawn.
//
// Results are the same to the bit on every platform. Only + − × ÷ are used, in a
// fixed order, and every product is converted with float64(...), which forbids
// the compiler to fuse it with an addition.
package convolve

import (
	"cmp"
	"math"
	"slices"
)

// An Atom is a value and its chance.
type Atom struct{ Value, Mass float64 }

// A Distribution is atoms in ascending order of value, whose masses sum to 1.
// Values start as whole numbers from 0 to 2^40.
type Distribution []Atom

const (
	// Each doubling of the distance from the middle has 2^finenessBits bins.
	finenessBits = 6
	// An atom lighter than this moves no quantile, even when it is added 10,000 times.
	negligible = 1e-11
)

// Add returns the distribution of the sum of one draw from each.
func Add(a, b Distribution) Distribution {
	bins := newBins(a, b)
	for _, x := range a {
		for _, y := range b {
			bins.put(x.Value+y.Value, float64(x.Mass*y.Mass))
		}
	}
	return bins.atoms()
}

// Double is Add(d, d), in half the time.
func Double(d Distribution) Distribution {
	bins := newBins(d, d)
	for i, x := range d {
		bins.put(x.Value+x.Value, float64(x.Mass*x.Mass))
		twice := x.Mass + x.Mass
		for _, y := range d[:i] {
			bins.put(x.Value+y.Value, float64(twice*y.Mass))
		}
	}
	return bins.atoms()
}

// Merged returns d with as few atoms as any sum has.
func Merged(d Distribution) Distribution { return Add(d, Distribution{{0, 1}}) }

// DoubleQuantile returns the least whole number that the sum of two draws from d
// stays within with at least some chance. It merges nothing.
func DoubleQuantile(d Distribution, chance float64) int64 {
	upTo := make([]float64, len(d)+1) // the mass of the first i atoms
	for i, x := range d {
		upTo[i+1] = upTo[i] + x.Mass
	}
	within := func(limit float64) (mass float64) {
		n := len(d)
		for _, x := range d {
			for n > 0 && x.Value+d[n-1].Value > limit {
				n--
			}
			mass += float64(x.Mass * upTo[n])
		}
		return mass
	}
	low, high := int64(0), 2*int64(d[len(d)-1].Value)+2
	for low < high {
		// The half takes a merged value for the nearest whole number.
		if middle := (low + high) / 2; within(float64(middle)+0.5) >= chance {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

func (d Distribution) quantile(chance float64) float64 {
	for _, x := range d {
		if chance -= x.Mass; chance <= 0 {
			return x.Value
		}
	}
	return d[len(d)-1].Value
}

// bins gather values. Their width grows with the distance from the middle, as
// the gaps between floats do: a bin's number is the top bits of that distance.
type bins struct {
	middle float64
	near   float64 // added to every distance, so that bins near the middle are not too fine
	zero   int     // the bin that starts at the middle
	sums   []struct{ mass, moment float64 }
}

func newBins(a, b Distribution) *bins {
	spread := a.quantile(0.9) - a.quantile(0.1) + b.quantile(0.9) - b.quantile(0.1)
	s := &bins{middle: a.quantile(0.5) + b.quantile(0.5), near: max(float64(spread/4), 1<<(finenessBits-1))}
	s.zero = -s.index(a[0].Value + b[0].Value)
	s.sums = make([]struct{ mass, moment float64 }, s.index(a[len(a)-1].Value+b[len(b)-1].Value)+1)
	return s
}

func (s *bins) index(value float64) int {
	distance := value - s.middle
	steps := int((math.Float64bits(math.Abs(distance)+s.near) - math.Float64bits(s.near)) >> (52 - finenessBits))
	if distance < 0 {
		steps = -1 - steps
	}
	return s.zero + steps
}

func (s *bins) put(value, mass float64) {
	sum := &s.sums[s.index(value)]
	sum.mass += mass
	sum.moment += float64(value * mass)
}

func (s *bins) atoms() Distribution {
	var d Distribution
	for _, sum := range s.sums {
		if sum.mass > negligible {
			d = append(d, Atom{sum.moment / sum.mass, sum.mass})
		}
	}
	// Rounding can swap two means that lie at the edge between their bins.
	slices.SortStableFunc(d, func(x, y Atom) int { return cmp.Compare(x.Value, y.Value) })
	return d
}
