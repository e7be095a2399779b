package block

import (
	"math"
	"math/big"

	"github.com/lottaodds/lotta/engine"
)

// Percent is m, a fraction of 1, as a percentage rounded to decimals places: 3.3484%.
// If that would make a possible event read as 0%, or an unsure one as 100%, it is a [Rate].
func Percent(m Measure, decimals int) Value {
	rate := m.Value()
	if shown := trimZeros(fixed(100*rate, decimals)); 0 < rate && rate < 1 && (shown == "0" || shown == "100") {
		return Rate(m)
	}
	return percent(m, decimals)
}

func percent(m Measure, decimals int) Value {
	return measured(m, func(x float64) string { return fixed(100*x, decimals) + "%" })
}

// Rate is a percentage with the decimals that it needs: 122.43%, 0.402%, 99.9997%.
// An exact rate reads as 0% or 100% only if it is, though its float may be.
func Rate(m Measure) Value {
	rate := m.Value()
	switch low, high, sampled := m.Interval(); {
	case sampled && rate == 0:
		rate = high
	case sampled && rate == 1:
		rate = low
	case 0 < rate && rate < nearlyNever, rate == 0 && isRounded(m):
		return percent(m, 0).As(engine.Say("under %s", "0.000000000001%"))
	case nearlySure < rate && rate <= 1 && isRounded(m):
		return percent(m, 0).As(engine.Say("over %s", "99.9999999999%"))
	}
	return percent(m, rateDecimals(rate))
}

// The rates beyond which only a bound is shown, as players do not read exponents. One draw of ten balls is 8e-14.
const nearlyNever, nearlySure = 1e-14, 1 - 1e-12

// isRounded reports whether a measure is an exact figure that is not known to be a whole number.
func isRounded(m Measure) bool {
	figure, ok := m.(interface{ Fraction() *big.Rat })
	if _, _, sampled := m.Interval(); !ok || sampled {
		return false
	}
	fraction := figure.Fraction()
	return fraction == nil || !fraction.IsInt()
}

// Chance is a [Rate] that also reads as "1 in N" when it is exact and under 10%.
func Chance(m Measure) Value {
	v := Rate(m)
	if !v.IsSampled() && nearlyNever <= m.Value() && m.Value() < 0.1 {
		v.Aside = OneIn(m).Shown
	}
	return v
}

// OneIn is a chance as "1 in 249". It is empty for a chance of 0.
func OneIn(m Measure) Value {
	n := 1 / m.Value()
	if math.IsInf(n, 0) {
		return Value{}
	}
	shown := fixed(n, 0)
	if n < 100 {
		shown = fixed(n, 1)
	}
	return Value{Shown: engine.Say("1 in %s", shown), Digits: allDigits(n), phrase: true}
}
