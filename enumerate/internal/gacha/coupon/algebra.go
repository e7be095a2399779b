package coupon

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// A polynomial is a sum of terms c · xʲ/j! · e^(−s·x) with whole c, where x
// counts draws in units of the rates' common denominator and s is a sum of weights.
type polynomial map[monomial]*big.Int

type monomial struct {
	decay  int32 // s, as an index into algebra.decays
	degree int32 // j
}

type term struct {
	monomial
	coefficient *big.Int
	source      int // the index of its polynomial
}

// byDegree returns the terms of polynomials in an order in which their binomials lie close together.
func byDegree(polynomials ...polynomial) (terms []term) {
	for i, p := range polynomials {
		terms = slices.Grow(terms, len(p))
		for m, c := range p {
			terms = append(terms, term{m, c, i})
		}
	}
	slices.SortFunc(terms, func(a, b term) int { return cmp.Or(cmp.Compare(a.degree, b.degree), cmp.Compare(a.decay, b.decay)) })
	return terms
}

// maxHeld bounds the bytes in polynomials, so that they fit in the least memory that a user may allow.
const maxHeld = 64 << 20

// termBytes is about what a term with the coefficient c takes, on any platform.
func termBytes(c *big.Int) int { return 160 + c.BitLen()/8 }

// maxDecays is more different sums of weights than a short mean can have, since
// each is one of its denominators.
const maxDecays = 4096

// An algebra multiplies polynomials until its allowance of work or memory is spent.
// Both are counted and not measured, so that results never vary.
type algebra struct {
	ctx    context.Context
	work   int   // left, in products of small numbers
	held   int   // bytes in the polynomials that are in use
	degree int32 // terms above it cannot matter, and are dropped

	decays   []*big.Int
	indices  map[string]int32
	sums     map[[2]int32]int32
	binomial binomial
}

func newAlgebra(ctx context.Context, degree int32, work int) *algebra {
	a := &algebra{ctx: ctx, work: work, degree: degree, indices: map[string]int32{}, sums: map[[2]int32]int32{}}
	a.decay(new(big.Int))
	return a
}

func (a *algebra) exhausted() bool {
	return a.work < 0 || len(a.decays) > maxDecays || pool.Err(a.ctx) != nil
}

func (a *algebra) decay(s *big.Int) int32 {
	key := string(s.Bytes())
	index, known := a.indices[key]
	if !known {
		index = int32(len(a.decays))
		a.indices[key], a.decays = index, append(a.decays, s)
	}
	return index
}

func (a *algebra) addDecays(i, j int32) int32 {
	if i == 0 || j == 0 {
		return i + j
	}
	index, known := a.sums[[2]int32{i, j}]
	if !known {
		index = a.decay(new(big.Int).Add(a.decays[i], a.decays[j]))
		a.sums[[2]int32{i, j}] = index
	}
	return index
}

// mul sets z to x·y and charges for it.
func (a *algebra) mul(z, x, y *big.Int) *big.Int {
	a.work -= 1 + len(x.Bits())*len(y.Bits())/64
	return z.Mul(x, y)
}

// addProduct adds p·q to a polynomial.
func (a *algebra) addProduct(to, p, q polynomial) {
	if a.exhausted() {
		return
	}
	var product, scaled big.Int
	terms := byDegree(p)
	for _, m := range byDegree(q) {
		for _, n := range terms {
			if m.degree+n.degree > a.degree || a.work < 0 {
				break
			}
			value := a.mul(&product, m.coefficient, n.coefficient)
			if m.degree > 0 && n.degree > 0 {
				value = a.mul(&scaled, value, a.binomial.at(int64(m.degree), int64(n.degree)))
			}
			a.add(to, monomial{a.addDecays(m.decay, n.decay), m.degree + n.degree}, value)
		}
		if a.exhausted() {
			return
		}
	}
}

// add adds one term to p.
func (a *algebra) add(p polynomial, m monomial, value *big.Int) {
	c := p[m]
	if c == nil {
		c = new(big.Int)
		p[m] = c
	} else {
		a.held -= termBytes(c)
	}
	if c.Add(c, value).Sign() == 0 {
		delete(p, m)
	} else {
		a.held += termBytes(c)
	}
	if a.held > maxHeld {
		a.work = -1
	}
}

// release takes polynomials that are no longer in use off the account.
func (a *algebra) release(polynomials ...polynomial) {
	for _, p := range polynomials {
		for _, c := range p {
			a.held -= termBytes(c)
		}
	}
}

// shortfalls is [kind.shortfalls] in polynomials. With expand, e^(−s·x) is written
// as a power series: then there is a term for each degree, not each sum of weights.
func (a *algebra) shortfalls(k kind, most int, expand bool) []polynomial {
	none, decay := polynomial{}, a.decay(k.weight)
	defer a.release(none)
	if !expand {
		a.add(none, monomial{decay: decay}, big.NewInt(1))
	} else {
		for degree, c := int32(0), big.NewInt(1); degree <= a.degree && !a.exhausted(); degree++ {
			a.add(none, monomial{degree: degree}, c)
			a.mul(c, c, k.weight).Neg(c)
		}
	}
	chances := zeros(min(k.lacks, most) + 1)
	a.add(chances[0], monomial{}, big.NewInt(1))
	power := big.NewInt(1)
	for held := range int32(k.lacks) {
		a.addProduct(chances[min(k.lacks-int(held), most)], none, polynomial{{degree: held}: power})
		a.addProduct(chances[0], none, polynomial{{degree: held}: new(big.Int).Neg(power)})
		a.mul(power, power, k.weight)
	}
	return chances
}
