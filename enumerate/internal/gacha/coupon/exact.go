package coupon

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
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

// bits returns the length of whole^draws.
func (s *Set) bits(draws int64) float64 { return float64(draws) * float64(s.whole.BitLen()) }

// powerWork returns the work of raising a weight to exponent, or more than any allowance.
func (s *Set) powerWork(exponent int64) int {
	words := math.Floor(s.bits(exponent) / 64)
	return int(min(words*words/128, longWork+1))
}

// unfinished returns the chance of not finishing within draws, or nil if the work runs out. Of the
// whole^n sequences of n draws, a term c·xʲ/j!·e^(−s·x) stands for c·C(n,j)·(whole−s)^(n−j).
func (s *Set) unfinished(f *closedForm, draws int64) *big.Rat {
	weight := new(big.Int)
	var base, power, product big.Int
	tickets := s.tickets(draws)
	for _, m := range f.terms {
		rest := draws - int64(m.degree)
		if rest < 0 || m.source <= tickets {
			continue
		}
		if base.Sub(s.whole, f.decays[m.decay]); rest > 0 && base.Sign() == 0 {
			continue
		}
		if f.work -= s.powerWork(rest); f.exhausted() {
			return nil
		}
		power.Exp(&base, big.NewInt(rest), nil)
		weight.Add(weight, f.mul(&product, f.mul(&product, m.coefficient, f.binomial.at(int64(m.degree), rest)), &power))
	}
	switch {
	case f.exhausted():
		return nil
	case weight.Sign() == 0: // and the draws may be too many for a power
		return new(big.Rat)
	}
	return new(big.Rat).SetFrac(weight, power.Exp(s.whole, big.NewInt(draws), nil))
}

// exactWithin returns the chance of finishing within draws, or nil.
func (s *Set) exactWithin(draws int64, work int) *big.Rat {
	switch {
	case s.tickets(draws) == s.missing:
		return big.NewRat(1, 1)
	case s.isTooFew(draws):
		return new(big.Rat)
	case !s.mayBeSure() && (work == shortWork && s.bits(draws) > maxBits || s.powerWork(max(draws-int64(s.copies), 0)) > work):
		return nil
	}
	if f := s.closedFormUpTo(draws, work); f != nil {
		f.work = work
		if chance := s.unfinished(f, draws); chance != nil {
			return chance.Sub(big.NewRat(1, 1), chance)
		}
	}
	return nil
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
func (s *Set) exactMean() *big.Rat {
	switch {
	case s.need == 0:
		return new(big.Rat)
	case s.game.Ceiling > 0:
		return s.summedMean()
	case s.isSummed():
		return nil
	}
	f := s.closedForm(formKey{work: shortWork, degree: int32(s.copies)})
	if f == nil {
		return nil
	}
	// Each term integrates to c/s^(j+1). Those of one s are added first, by Horner's rule.
	top, unfinished := map[int32]int32{}, polynomial{}
	for _, m := range f.terms {
		top[m.decay], unfinished[m.monomial] = m.degree, m.coefficient
	}
	mean := new(big.Rat)
	for _, decay := range slices.SortedFunc(maps.Keys(top), func(i, j int32) int { return f.decays[i].Cmp(f.decays[j]) }) {
		numerator, denominator := new(big.Int), big.NewInt(1)
		for degree := range top[decay] + 1 {
			numerator.Mul(numerator, f.decays[decay])
			denominator.Mul(denominator, f.decays[decay])
			if c := unfinished[monomial{decay, degree}]; c != nil {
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
func (s *Set) summedMean() *big.Rat {
	last := min(s.game.Ceiling, maxSummed+1)*int64(s.missing) - 1
	if (last >= maxSummed || s.bits(last) > maxBits) && !s.mayBeSure() {
		return nil
	}
	f := s.closedFormUpTo(min(last, maxSummed), shortWork)
	if f == nil {
		return nil
	}
	f.work = shortWork
	bundles := new(big.Rat)
	for draws := int64(0); draws < maxSummed; draws += s.bundle() {
		chance := new(big.Rat)
		if draws <= last {
			chance = s.unfinished(f, draws)
		}
		switch {
		case chance == nil:
			return nil
		case chance.Sign() == 0:
			return bundles.Mul(bundles, big.NewRat(s.bundle(), 1))
		}
		bundles.Add(bundles, chance)
	}
	return nil
}

// percentage returns the chance that percent stands for when it is written in decimals.
func percentage(percent float64) *big.Rat {
	chance, _ := new(big.Rat).SetString(strconv.FormatFloat(percent, 'f', -1, 64) + "e-2")
	return chance
}
