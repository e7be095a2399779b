package coupon

import (
	"context"
	"maps"
	"math"
	"math/big"
	"slices"
)

// Allowances of work for one attempt at a fraction.
const (
	shortWork = 3_000_000  // when floats would do
	longWork  = 30_000_000 // when they would not
)

// Sizes past which a fraction is not worth seeking. They are far above 200 digits,
// to leave room for what cancels.
const (
	maxSeriesBits = 2_000 // of whole^draws, for a power series
	maxBits       = 8_000 // of whole^draws, or of a denominator on the way to a mean
	maxSummed     = 1_500 // draws whose chances are added up for a mean
)

// A closedForm is the exact chance of each of an automaton's endings.
type closedForm struct {
	*algebra
	endings []polynomial
}

type formKey struct {
	tickets, work int
	degree        int32
	expand        bool
}

// closedForm runs the automaton on polynomials. It returns nil if the work runs out.
func (s *Set) closedForm(ctx context.Context, key formKey) *closedForm {
	if f, tried := s.forms[key]; tried {
		return f
	}
	s.forms[key] = nil
	machine := s.machine
	if key.tickets != machine.tickets {
		if machine, _ = s.compile(key.tickets); machine == nil {
			return nil
		}
	}
	f := &closedForm{newAlgebra(ctx, key.degree, min(key.work, s.workLimit)), zeros(key.tickets + 2)}
	states := []polynomial{{{}: big.NewInt(1)}}
	var factors []polynomial
	for i, layer := range machine.layers {
		if i == 0 || layer.kind != machine.layers[i-1].kind {
			factors = f.shortfalls(s.kinds[layer.kind], key.tickets+1, key.expand)
		}
		next := zeros(layer.states)
		for _, e := range layer.edges {
			if e.to >= 0 {
				f.addProduct(next[e.to], states[e.from], factors[e.short])
			} else if e.to != ^0 { // a finished set is never among the unfinished
				f.addProduct(f.endings[^e.to], states[e.from], factors[e.short])
			}
		}
		if states = next; f.exhausted() {
			return nil
		}
	}
	s.forms[key] = f
	return f
}

func zeros(n int) []polynomial {
	polynomials := make([]polynomial, n)
	for i := range polynomials {
		polynomials[i] = polynomial{}
	}
	return polynomials
}

// closedFormUpTo returns a closed form that holds as far as draws, or nil.
func (s *Set) closedFormUpTo(ctx context.Context, draws int64, work int) *closedForm {
	key := formKey{tickets: s.tickets(draws), work: work, degree: int32(min(draws, int64(s.copies)))}
	if f := s.closedForm(ctx, key); f != nil || work == shortWork && s.bits(draws) > maxSeriesBits || draws > maxBits {
		return f
	}
	key.degree, key.expand = int32(draws), true
	return s.closedForm(ctx, key)
}

// bits returns the length of whole^draws.
func (s *Set) bits(draws int64) float64 { return float64(draws) * float64(s.whole.BitLen()) }

// unfinished returns the weight, out of whole^draws, of the sequences of that length
// that do not finish. A term c·xʲ/j!·e^(−s·x) stands for c·C(n,j)·(whole−s)^(n−j).
func (s *Set) unfinished(f *closedForm, draws int64) (weight *big.Int, ok bool) {
	weight = new(big.Int)
	var base, power, term big.Int
	for _, ending := range f.endings[s.tickets(draws)+1:] {
		for m, c := range ending {
			rest := draws - int64(m.degree)
			if base.Sub(s.whole, f.decays[m.decay]); rest < 0 || rest > 0 && base.Sign() == 0 {
				continue
			}
			if f.exhausted() || s.bits(draws) > math.MaxInt32 {
				return nil, false
			}
			words := int(s.bits(rest)) / 64
			if f.work -= words * words / 128; f.work < 0 {
				return nil, false
			}
			power.Exp(&base, big.NewInt(rest), nil)
			weight.Add(weight, f.mul(&term, f.mul(&term, c, f.choose(draws, int64(m.degree))), &power))
		}
	}
	return weight, !f.exhausted()
}

// exactWithin returns the chance of finishing within draws, or nil.
func (s *Set) exactWithin(ctx context.Context, draws int64, work int) *big.Rat {
	switch {
	case s.tickets(draws) == s.missing:
		return big.NewRat(1, 1)
	case s.isTooFew(draws):
		return new(big.Rat)
	case work == shortWork && s.bits(draws) > maxBits && !s.mayBeSure():
		return nil
	}
	f := s.closedFormUpTo(ctx, draws, work)
	if f == nil {
		return nil
	}
	f.work = work
	weight, ok := s.unfinished(f, draws)
	switch {
	case !ok:
		return nil
	case weight.Sign() == 0:
		return big.NewRat(1, 1)
	}
	all := new(big.Int).Exp(s.whole, big.NewInt(draws), nil)
	return new(big.Rat).SetFrac(weight.Sub(all, weight), all)
}

// mayBeSure reports whether every draw brings a copy that is lacking at the start.
// Only then can draws make a finish certain before tickets alone would.
func (s *Set) mayBeSure() bool {
	total := new(big.Int)
	for _, kind := range s.kinds {
		total.Add(total, new(big.Int).Mul(kind.weight, big.NewInt(int64(kind.items))))
	}
	return total.Cmp(s.whole) == 0
}

// exactMean returns the mean number of draws, or nil.
func (s *Set) exactMean(ctx context.Context) *big.Rat {
	switch {
	case s.need == 0:
		return new(big.Rat)
	case s.game.Ceiling > 0:
		return s.summedMean(ctx)
	}
	f := s.closedForm(ctx, formKey{work: shortWork, degree: int32(s.copies)})
	if f == nil {
		return nil
	}
	// Each term integrates to c/s^(j+1). Those of one s are added first, by Horner's rule.
	top := map[int32]int32{}
	for m := range f.endings[1] {
		top[m.decay] = max(top[m.decay], m.degree)
	}
	mean := new(big.Rat)
	for _, decay := range slices.SortedFunc(maps.Keys(top), func(i, j int32) int { return f.decays[i].Cmp(f.decays[j]) }) {
		numerator, denominator := new(big.Int), big.NewInt(1)
		for degree := range top[decay] + 1 {
			numerator.Mul(numerator, f.decays[decay])
			denominator.Mul(denominator, f.decays[decay])
			if c := f.endings[1][monomial{decay, degree}]; c != nil {
				numerator.Add(numerator, c)
			}
		}
		if mean.Add(mean, new(big.Rat).SetFrac(numerator, denominator)).Denom().BitLen() > maxBits {
			return nil
		}
	}
	return mean.Mul(mean, new(big.Rat).SetInt(s.whole))
}

// summedMean adds up the chances of being unfinished, until tickets or the draws
// themselves make them 0.
func (s *Set) summedMean(ctx context.Context) *big.Rat {
	last := min(s.game.Ceiling, maxSummed+1)*int64(s.missing) - 1
	if (last >= maxSummed || s.bits(last) > maxBits) && !s.mayBeSure() {
		return nil
	}
	f := s.closedFormUpTo(ctx, min(last, maxSummed), shortWork)
	if f == nil {
		return nil
	}
	f.work = shortWork
	numerator, denominator := new(big.Int), big.NewInt(1)
	for draws := range int64(maxSummed) {
		weight, ok := new(big.Int), true
		if draws <= last {
			weight, ok = s.unfinished(f, draws)
		}
		if !ok {
			return nil
		}
		if numerator.Add(numerator, weight); weight.Sign() == 0 {
			return new(big.Rat).SetFrac(numerator, denominator)
		}
		numerator.Mul(numerator, s.whole)
		denominator.Mul(denominator, s.whole)
	}
	return nil
}

func percentage(percent int) *big.Rat { return big.NewRat(int64(percent), 100) }
