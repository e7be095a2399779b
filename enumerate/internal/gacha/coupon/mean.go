package coupon

import (
	"math"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/figure"
)

// prepare compiles the automaton. For a summed mean it looks for the fewest draws and
// tickets that finish nearly every run, as more would only cost time.
func (s *Set) prepare() (err error) {
	if s.machine, err = s.compile(0); err != nil || !s.isSummed() {
		return err
	}
	for draws := int64(1); ; draws += 1 + draws/4 {
		if s.tickets(draws) == s.missing {
			draws = int64(s.missing) * s.game.Ceiling
		}
		if tickets := min(s.tickets(draws), s.missing-1); tickets > s.machine.tickets {
			if s.machine, err = s.compile(tickets); err != nil {
				return err
			}
		}
		s.horizon = draws
		rings := math.Sqrt(float64(draws)) / 2
		if draws > maxHorizon || rings*20*float64(s.machine.edges+s.copies) > maxWork {
			return TooLarge(engine.Say("too many draws would have to be added up"))
		}
		// Half of a Poisson number's chance lies at or below a whole mean, so this
		// is at least half the chance when the number is fixed at draws.
		unfinished := s.endings(complex(float64(draws), 0))[s.machine.tickets+1]
		if s.tickets(draws) == s.missing || unfinished.logSize() < math.Log(1e-16) || s.Err() != nil {
			return s.Err()
		}
	}
}

// Mean returns the mean number of draws, given the set's [Set.Steps].
func (s *Set) Mean(steps []float64, progress func(share float64)) figure.Figure {
	if mean := s.exactMean(); mean != nil {
		return figure.Exact(mean)
	}
	var mean kahanSum
	if !s.isSummed() {
		for _, step := range steps {
			mean.add(step)
		}
	}
	for draws := int64(0); draws < s.horizon && s.Err() == nil; draws += s.bundle() {
		mean.add(s.Unfinished(draws) * float64(s.bundle()))
		if draws%64 == 0 {
			progress(math.Sqrt(float64(draws) / float64(s.horizon)))
		}
	}
	return figure.Bare(mean.sum)
}

// Steps returns the mean draws that each further item takes, tickets aside.
//
// The mean time spent with j items is the same whether draws come one to a unit
// of time or at random, so it is the integral over x of the Poisson chance of j
// items. With x = exp(u − e⁻ᵘ) the integrand is smooth and vanishes fast at both
// ends, where the trapezoid rule converges geometrically; the stride is well
// under the width of the sharpest peak.
func (s *Set) Steps() []float64 {
	if s.need == 0 {
		return nil
	}
	rate := 0.0
	for _, kind := range s.kinds {
		rate += kind.rate * float64(kind.items)
	}
	stride := math.Exp2(math.Floor(math.Log2(min(0.125, 0.6/math.Sqrt(float64(s.copies))))))
	totals, chances := make([]kahanSum, s.need), make([]float64, s.need)
	for u, unfinished := -4.0, 1.0; unfinished > tiny && s.Err() == nil; u += stride {
		x := math.Exp(u-math.Exp(-u)) / rate
		s.completed(x, chances)
		unfinished = 0
		for items, chance := range chances {
			totals[items].add(chance * x * (1 + math.Exp(-u)) * stride)
			unfinished += chance
		}
	}
	for items := range chances {
		chances[items] = totals[items].sum
	}
	return chances
}

// tiny is a chance that adds nothing to a mean even over the longest wait.
const tiny = 1e-32

// completed fills in the Poisson chance that just 0, 1, … items are complete.
func (s *Set) completed(x float64, chances []float64) {
	clear(chances)
	chances[0] = 1
	low, high := 0, 0 // the chances outside are 0
	for _, kind := range s.kinds {
		factors := kind.shortfalls(complex(x, 0), 1)
		hit, miss := real(factors[0].narrow()), real(factors[1].narrow())
		for range kind.items {
			high = min(high+1, len(chances)-1)
			for j := high; j > low; j-- {
				chances[j] = chances[j]*miss + chances[j-1]*hit
			}
			chances[low] *= miss
			for ; low < high && chances[low] < tiny; low++ {
				chances[low] = 0
			}
			for ; high > low && chances[high] < tiny; high-- {
				chances[high] = 0
			}
		}
	}
}

// A kahanSum makes up for its own rounding errors.
type kahanSum struct{ sum, lost float64 }

func (t *kahanSum) add(term float64) {
	term -= t.lost
	sum := t.sum + term
	t.sum, t.lost = sum, sum-t.sum-term
}
