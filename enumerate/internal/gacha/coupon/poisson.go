package coupon

import "math/cmplx"

// negligible is the share of a sum below which a term is left out.
const negligible = 1e-18

// shortfalls returns the chance that an item is short of 0, 1, … copies after a
// Poisson number of draws with mean x. Shortfalls above most count as most.
func (k kind) shortfalls(x complex128, most int) []wide {
	chances := make([]wide, min(k.lacks, most)+1)
	mean := mulReal(x, k.rate)
	var unfinished wide
	term := exp(-mean)
	for held := range k.lacks {
		short := min(k.lacks-held, most)
		chances[short], unfinished = chances[short].plus(term), unfinished.plus(term)
		term = term.by(mulReal(mean, 1/float64(held+1)))
	}
	if cmplx.Abs(mean) >= float64(k.lacks) {
		chances[0] = one.plus(unfinished.by(-1))
		return chances
	}
	// A small chance would lose its digits to that subtraction.
	tail, size := complex(0, 0), cmplx.Abs(mean)
	for held, ratio, bound := k.lacks, complex(1, 0), 1.0; bound > negligible; held++ {
		tail += ratio
		ratio, bound = mulReal(ratio*mean, 1/float64(held+1)), bound*size/float64(held+1)
	}
	chances[0] = term.by(tail)
	return chances
}

// endings returns the chance of each of the automaton's endings after a Poisson
// number of draws with mean x.
func (s *Set) endings(x complex128) []wide {
	a := s.machine
	endings := make([]wide, a.tickets+2)
	states, next := []wide{one}, []wide(nil)
	var factors []wide
	for i, layer := range a.layers {
		if i == 0 || layer.kind != a.layers[i-1].kind {
			factors = s.kinds[layer.kind].shortfalls(x, a.tickets+1)
		}
		next = append(next[:0], make([]wide, layer.states)...)
		for _, e := range layer.edges {
			if e.to >= 0 {
				next[e.to].addProduct(states[e.from], factors[e.short])
			} else {
				endings[^e.to].addProduct(states[e.from], factors[e.short])
			}
		}
		for i, chance := range next {
			next[i] = widen(chance.digits, chance.scale)
		}
		states, next = next, states
	}
	return endings
}

func sum(chances []wide) (total wide) {
	for _, chance := range chances {
		total = total.plus(chance)
	}
	return total
}
