package coupon

import "math/big"

// A binomial is C(j+k, j). It keeps only its latest value, as a table of them
// would take hundreds of MiB, and is quick to move to one nearby.
type binomial struct {
	j, k          int64
	value, factor big.Int
}

// at returns C(j+k, j), which the caller must not change, until the next call.
func (b *binomial) at(j, k int64) *big.Int {
	if distance := max(j-b.j, b.j-j) + max(k-b.k, b.k-k); distance > min(j, k) || b.value.Sign() == 0 {
		if b.j, b.k = j, 0; k > j {
			b.j, b.k = 0, k
		}
		b.value.SetInt64(1)
	}
	b.move(&b.j, j)
	b.move(&b.k, k)
	return &b.value
}

// move takes part, which is b.j or b.k, to target.
func (b *binomial) move(part *int64, target int64) {
	for ; *part < target; *part++ {
		b.scale(b.j+b.k+1, *part+1)
	}
	for ; *part > target; *part-- {
		b.scale(*part, b.j+b.k)
	}
}

func (b *binomial) scale(times, over int64) {
	b.value.Mul(&b.value, b.factor.SetInt64(times))
	b.value.Quo(&b.value, b.factor.SetInt64(over))
}
