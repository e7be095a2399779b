package meteor

import (
	"math"
	"math/big"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/convolve"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// Median returns the least payout that half of all games stay within.
func Median(payouts sample.Counts[int64]) (median meteor.Multiple) {
	below, all := uint64(0), payouts.Total()
	for payout, games := range sample.Ascending(payouts) {
		if 2*below < all {
			median = meteor.Multiple(payout)
		}
		below += games
	}
	return median
}

// Deviation returns the standard deviation of one game's payout, in bets.
func Deviation(payouts sample.Counts[int64]) float64 {
	var squares, term, count big.Int
	for payout, games := range payouts {
		term.SetInt64(payout)
		squares.Add(&squares, term.Mul(term.Mul(&term, &term), count.SetUint64(games)))
	}
	mean := sample.ExactMean(payouts, int64(meteor.Bet)).Fraction()
	variance := new(big.Rat).SetFrac(&squares, count.SetUint64(payouts.Total()*uint64(meteor.Bet*meteor.Bet)))
	nearest, _ := variance.Sub(variance, new(big.Rat).Mul(mean, mean)).Float64()
	return math.Sqrt(nearest)
}

// Bands yields the ends that hold the payout rate 95 times in 100, after 100, 1,000 and 10,000 games.
func Bands(payouts sample.Counts[int64], yield func(games int, low, high float64)) {
	// Count in the largest step that all payouts are apart, from the least of them.
	least, step, all := int64(math.MaxInt64), int64(0), float64(payouts.Total())
	for payout := range sample.Ascending(payouts) {
		least = min(least, payout)
		for rest := payout - least; rest != 0; {
			step, rest = rest, step%rest
		}
	}
	step = max(step, 1)
	var sum convolve.Distribution
	for payout, games := range sample.Ascending(payouts) {
		sum = append(sum, convolve.Atom{Value: float64((payout - least) / step), Mass: float64(games) / all})
	}

	sum = convolve.Merged(sum)
	for games := 10; ; games *= 10 {
		half := convolve.Add(sum, convolve.Double(convolve.Double(sum)))
		rate := func(chance float64) float64 {
			paid := least*int64(games) + step*convolve.DoubleQuantile(half, chance)
			return float64(paid) / float64(int64(meteor.Bet)*int64(games))
		}
		if games >= 100 {
			yield(games, rate(0.025), rate(0.975))
		}
		if games == 10_000 {
			return
		}
		sum = convolve.Double(half)
	}
}
