package coupon

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestBinomialMovesAnywhere(t *testing.T) {
	t.Parallel()
	var b binomial
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		j, k := random.Int64N(60), random.Int64N(60)+random.Int64N(2)*1e12
		if got, want := b.at(j, k), new(big.Int).Binomial(j+k, j); got.Cmp(want) != 0 {
			t.Fatalf("C(%d, %d) = %v, want %v", j+k, j, got, want)
		}
	}
}

func TestAnAlgebraThatHasHeldTooMuchStaysExhausted(t *testing.T) {
	t.Parallel()
	a, p := newAlgebra(t.Context(), 1000, longWork), polynomial{}
	mebibyte := new(big.Int).Lsh(big.NewInt(1), 8<<20)
	for degree := range int32(maxHeld >> 20) {
		if a.exhausted() {
			t.Fatalf("it is exhausted at %d MiB", degree)
		}
		a.add(p, monomial{degree: degree}, mebibyte)
	}
	if a.release(p); a.held != 0 || !a.exhausted() {
		t.Errorf("it holds %d bytes, and is exhausted: %t", a.held, a.exhausted())
	}
}
