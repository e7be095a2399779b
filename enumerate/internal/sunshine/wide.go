package sunshine

import (
	"math/big"
	"math/bits"
)

// A wide is a count modulo 2¹²⁸. Three games and two refills have 807,576,000³ × 720,720²
// ways, which just fits, so what wraps round on the way does no harm.
type wide struct{ hi, lo uint64 }

func (w wide) plus(x wide) wide {
	lo, carry := bits.Add64(w.lo, x.lo, 0)
	hi, _ := bits.Add64(w.hi, x.hi, carry)
	return wide{hi, lo}
}

func (w wide) minus(x wide) wide {
	lo, borrow := bits.Sub64(w.lo, x.lo, 0)
	hi, _ := bits.Sub64(w.hi, x.hi, borrow)
	return wide{hi, lo}
}

func (w wide) times(n uint64) wide {
	hi, lo := bits.Mul64(w.lo, n)
	return wide{hi + w.hi*n, lo}
}

func dot(counts []wide, weights []uint32) (sum wide) {
	for i, weight := range weights[:len(counts)] {
		sum = sum.plus(counts[i].times(uint64(weight)))
	}
	return sum
}

func (w wide) big() *big.Int {
	n := new(big.Int).SetUint64(w.hi)
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(w.lo))
}

// refillWays is the number of ways of any refill: the least that every choose(n, k) up to n = 16 divides.
const refillWays = 720_720

// choose returns the number of sets of k among n, for n of at least 0.
func choose(n, k int) uint64 {
	if k < 0 || k > n {
		return 0
	}
	sets := 1
	for i := range k {
		sets = sets * (n - i) / (i + 1)
	}
	return uint64(sets)
}
