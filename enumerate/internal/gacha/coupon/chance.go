package coupon

import (
	"math"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/figure"
)

// Unfinished returns the chance that the set is not finished within draws. Its
// error is small beside 1, though not beside a tiny chance.
func (s *Set) Unfinished(draws int64) float64 {
	switch {
	case s.need == 0 || s.isSummed() && draws >= s.horizon:
		return 0
	case s.isTooFew(draws):
		return 1
	}
	// A ring serves the draws within two standard deviations of its radius.
	index := int64(math.Sqrt(float64(draws)) / 2)
	root, first, last := 2*index+1, 4*index*index, 4*(index+1)*(index+1)-1
	fewest, most := min(s.tickets(first), s.machine.tickets), min(s.tickets(last), s.machine.tickets)
	if s.rings[index] == nil { // it has the chance that each number of tickets from fewest to most is not enough
		s.rings[index] = s.newRing(float64(root*root), 12*root+40, func(x complex128) []wide {
			endings := s.endings(x)
			for i := len(endings) - 2; i > fewest; i-- {
				endings[i] = endings[i].plus(endings[i+1])
			}
			return endings[fewest+1 : most+2]
		})
	}
	r := s.rings[index]
	if r == nil {
		return 0
	}
	chance := r.term(r.samples[s.tickets(draws)-fewest], draws).over(r.term(r.kernel, draws))
	return min(max(real(chance.narrow()), 0), 1)
}

func (s *Set) isTooFew(draws int64) bool { return draws+int64(s.tickets(draws)) < int64(s.missing) }

// Within returns the chance of finishing the set within draws. A chance too small
// for a float has the value 0, and no fraction.
func (s *Set) Within(draws int64) figure.Figure {
	if chance := s.exactWithin(draws, shortWork); chance != nil {
		return figure.Exact(chance)
	}
	if unfinished := s.Unfinished(draws); unfinished < 0.5 {
		return figure.Bare(1 - unfinished)
	}
	if chance, accurate := s.smallChance(draws); accurate {
		return figure.Bare(chance)
	}
	if chance := s.exactWithin(draws, longWork); chance != nil {
		return figure.Exact(chance)
	}
	s.err = TooLarge(engine.Say("the chance within %d draws cannot be had to 12 digits", draws))
	return figure.Figure{}
}

// smallChance keeps every digit of a small chance by drawing its ring through the
// saddle point, where the term sought is among the largest. If no radius makes it
// so, as when two ways to finish differ hugely, the result is not accurate.
func (s *Set) smallChance(draws int64) (chance float64, accurate bool) {
	finished := func(x complex128) []wide { return []wide{sum(s.endings(x)[:s.tickets(draws)+1])} }
	n := float64(draws)
	// The chance is at most G(r)/Poisson(n; r), whose logarithm is convex in log r.
	excess := func(shrink float64) float64 {
		return finished(complex(n*math.Exp(-shrink), 0))[0].logSize() + n*(math.Expm1(-shrink)+shrink)
	}
	low, high := 0.0, math.Log(n)+3
	for high-low > 0.1/math.Sqrt(n) && s.Err() == nil {
		if a, b := low+0.45*(high-low), low+0.55*(high-low); excess(a) < excess(b) {
			high = b
		} else {
			low = a
		}
	}
	radius := n * math.Exp(-low)
	r := s.newRing(radius, int64(40*math.Sqrt(n))+300, finished)
	if r == nil {
		return 0, false
	}
	poisson := r.term(r.kernel, r.centre)
	for k := r.centre + 1; k <= draws; k++ {
		poisson = poisson.by(complex(radius/float64(k), 0))
	}
	var size wide // of the terms that were added up, which sets the rounding error
	for _, sample := range r.samples[0] {
		size = size.plus(wide{complex(2*math.Hypot(real(sample.digits), imag(sample.digits)), 0), sample.scale})
	}
	term := r.term(r.samples[0], draws)
	if real(size.over(poisson).narrow()) == 0 {
		return 0, true
	}
	return real(term.over(poisson).narrow()), real(term.over(size).narrow()) > 0.02
}

// Percentile returns the fewest draws that finish with a chance of at least percent/100.
func (s *Set) Percentile(percent float64) int64 {
	low, high := int64(-1), int64(0) // too few, and enough once it is found
	for !s.reaches(high, percent) {
		low, high = high, 2*high+2
	}
	for high-low > 1 {
		if middle := low + (high-low)/2; s.reaches(middle, percent) {
			high = middle
		} else {
			low = middle
		}
	}
	return high
}

// reaches leaves a near tie to the fractions.
func (s *Set) reaches(draws int64, percent float64) bool {
	unfinished, allowed := s.Unfinished(draws), (100-percent)/100
	if math.Abs(unfinished-allowed) < 1e-12 {
		if chance := s.exactWithin(draws, longWork); chance != nil {
			return chance.Cmp(percentage(percent)) >= 0
		}
	}
	return unfinished <= allowed
}
