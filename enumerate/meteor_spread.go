package enumerate

import (
	"math"
	"math/big"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/convolve"
)

// MeteorSpread says how far payouts stray from the payout rate.
type MeteorSpread struct {
	Median    meteor.Multiple // the least payout that half of all draws stay within
	Deviation float64         // the standard deviation of one game's payout, in bets
	Bands     []RateBand      // after 100, 1,000 and 10,000 games
}

// A RateBand holds the payout rate that is observed over Games games, 95 times
// in 100: it runs from the 2.5th percentile to the 97.5th. It is convolved from
// the exact payouts, as they are too lopsided for a normal curve. Its ends are
// not exact, but right to about 1% of its width, and the same on every platform.
type RateBand struct {
	Games     int
	Low, High float64
}

// Spread works out the spread of the payouts, in a few milliseconds.
func (o *MeteorOdds) Spread() MeteorSpread {
	return MeteorSpread{o.median(), o.deviation(), o.bands()}
}

func (o *MeteorOdds) median() (median meteor.Multiple) {
	var below uint64
	for _, count := range o.Payouts {
		if 2*below < o.Draws {
			median = count.Payout
		}
		below += count.Draws
	}
	return median
}

func (o *MeteorOdds) deviation() float64 {
	var squares, term, draws big.Int
	for _, count := range o.Payouts {
		term.SetInt64(int64(count.Payout))
		squares.Add(&squares, term.Mul(term.Mul(&term, &term), draws.SetUint64(count.Draws)))
	}
	mean := o.PayoutRate.Fraction()
	variance := new(big.Rat).SetFrac(&squares, draws.SetUint64(o.Draws*uint64(meteor.Bet*meteor.Bet)))
	nearest, _ := variance.Sub(variance, new(big.Rat).Mul(mean, mean)).Float64()
	return math.Sqrt(nearest)
}

func (o *MeteorOdds) bands() (bands []RateBand) {
	// Count in the largest step that all payouts are apart, from the least of them.
	least, step := o.Payouts[0].Payout, meteor.Multiple(0)
	for _, count := range o.Payouts {
		for rest := count.Payout - least; rest != 0; {
			step, rest = rest, step%rest
		}
	}
	step = max(step, 1)
	sum := make(convolve.Distribution, len(o.Payouts))
	for i, count := range o.Payouts {
		sum[i] = convolve.Atom{Value: float64((count.Payout - least) / step), Mass: float64(count.Draws) / float64(o.Draws)}
	}

	sum = convolve.Merged(sum)
	for games := 10; ; games *= 10 {
		half := convolve.Add(sum, convolve.Double(convolve.Double(sum)))
		rate := func(chance float64) float64 {
			paid := int64(least)*int64(games) + int64(step)*convolve.DoubleQuantile(half, chance)
			return float64(paid) / float64(int64(meteor.Bet)*int64(games))
		}
		if games >= 100 {
			bands = append(bands, RateBand{games, rate(0.025), rate(0.975)})
		}
		if games == 10_000 {
			return bands
		}
		sum = convolve.Double(half)
	}
}
