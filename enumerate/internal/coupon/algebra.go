package coupon

import (
	"context"
	"math/big"
)

// A polynomial is a sum of terms c · xʲ/j! · e^(−s·x) with whole c, where x
// counts draws in units of the rates' common denominator and s is a sum of weights.
type polynomial map[monomial]*big.Int

type monomial struct {
	decay  int32 // s, as an index into algebra.decays
	degree int32 // j
}

// maxDecays is more different sums of weights than a short mean can have, since
// each is one of its denominators.
const maxDecays = 4096

// An algebra multiplies polynomials until its allowance of work is spent. The
// allowance is counted and not timed, so that results never vary.
type algebra struct {
	ctx    context.Context
	work   int   // left, in products of small numbers
	degree int32 // terms above it cannot matter, and are dropped

	decays    []*big.Int
	indices   map[string]int32
	sums      map[[2]int32]int32
	binomials map[[2]int64]*big.Int
}

func newAlgebra(ctx context.Context, degree int32, work int) *algebra {
	a := &algebra{
		ctx: ctx, work: work, degree: degree,
		indices: map[string]int32{}, sums: map[[2]int32]int32{}, binomials: map[[2]int64]*big.Int{},
	}
	a.decay(new(big.Int))
	return a
}

func (a *algebra) exhausted() bool {
	return a.work < 0 || len(a.decays) > maxDecays || a.ctx.Err() != nil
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

// choose returns a binomial coefficient, which the caller must not change.
func (a *algebra) choose(n, k int64) *big.Int {
	k = min(k, n-k)
	c := a.binomials[[2]int64{n, k}]
	if c == nil {
		c = big.NewInt(1)
		if k > 0 {
			c.Quo(c.Mul(a.choose(n, k-1), big.NewInt(n-k+1)), big.NewInt(k))
		}
		a.binomials[[2]int64{n, k}] = c
	}
	return c
}

// mul sets z to x·y and charges for it.
func (a *algebra) mul(z, x, y *big.Int) *big.Int {
	a.work -= 1 + len(x.Bits())*len(y.Bits())/64
	return z.Mul(x, y)
}

// addProduct adds p·q to a polynomial.
func (a *algebra) addProduct(to, p, q polynomial) {
	var product, scaled big.Int
	for m, c := range q {
		if a.exhausted() {
			return
		}
		for n, d := range p {
			term := monomial{degree: m.degree + n.degree}
			if term.degree > a.degree {
				continue
			}
			term.decay = a.addDecays(m.decay, n.decay)
			value := a.mul(&product, c, d)
			if m.degree > 0 && n.degree > 0 {
				value = a.mul(&scaled, value, a.choose(int64(term.degree), int64(m.degree)))
			}
			to.add(term, value)
		}
	}
}

func (p polynomial) add(term monomial, value *big.Int) {
	if c := p[term]; c == nil {
		p[term] = new(big.Int).Set(value)
	} else if c.Add(c, value).Sign() == 0 {
		delete(p, term)
	}
}

// shortfalls is [kind.shortfalls] in polynomials. With expand, e^(−s·x) is written
// as a power series: then there is a term for each degree, not each sum of weights.
func (a *algebra) shortfalls(k kind, most int, expand bool) []polynomial {
	none := polynomial{{decay: a.decay(k.weight)}: big.NewInt(1)}
	if expand {
		none = polynomial{}
		for degree, c := int32(0), big.NewInt(1); degree <= a.degree && !a.exhausted(); degree++ {
			none.add(monomial{degree: degree}, c)
			a.mul(c, c, k.weight).Neg(c)
		}
	}
	chances := make([]polynomial, min(k.lacks, most)+1)
	for short := range chances {
		chances[short] = polynomial{}
	}
	chances[0].add(monomial{}, big.NewInt(1))
	power := big.NewInt(1)
	for held := range int32(k.lacks) {
		a.addProduct(chances[min(k.lacks-int(held), most)], none, polynomial{{degree: held}: power})
		a.addProduct(chances[0], none, polynomial{{degree: held}: new(big.Int).Neg(power)})
		a.mul(power, power, k.weight)
	}
	return chances
}
