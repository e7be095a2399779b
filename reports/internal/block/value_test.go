package block

import (
	"math"
	"math/big"
	"testing"
)

type sampled struct{ value, low, high float64 }

func (s sampled) Value() float64                     { return s.value }
func (s sampled) Interval() (float64, float64, bool) { return s.low, s.high, true }

// exact is a figure with a fraction, in any form that package big reads.
type exact string

func (exact) Interval() (float64, float64, bool) { return 0, 0, false }

func (e exact) Fraction() *big.Rat {
	fraction, _ := new(big.Rat).SetString(string(e))
	return fraction
}

func (e exact) Value() float64 {
	value, _ := e.Fraction().Float64()
	return value
}

func TestAPercentIsNeitherZeroNorWholeUnlessItIs(t *testing.T) {
	for rate, want := range map[float64]string{0: "0.00%", 1.0 / 10_626_000: "0.0000094%", 0.5: "50.00%", 0.999_999_5: "99.99995%", 1: "100.00%"} {
		if got := Percent(Float(rate), 2).String(); got != want {
			t.Errorf("%v is shown as %s; want %s", rate, got, want)
		}
	}
}

func TestValues(t *testing.T) {
	for _, c := range []struct {
		value         Value
		shown, digits string
	}{
		{Count(uint64(math.MaxUint64)), "18,446,744,073,709,551,615", "18446744073709551615"},
		{Count(-123456), "-123,456", "-123456"},
		{Number(Float(-0.001), 2), "0.00", "-0.001"},
		{Number(Float(1e30), 0), "1,000,000,000,000,000,000,000,000,000,000", "1e+30"},
		{Money(Float(69900)), "69,900", "69900"},
		{Money(Float(28541.666)), "28,541.67", "28541.666"},
		{Multiple(Float(100)), "100×", "100"},
		{Multiple(Float(2.4)), "2.4×", "2.4"},
		{Rate(Float(0)), "0%", "0"},
		{Rate(Float(1)), "100%", "1"},
		{Rate(Float(1.22434)), "122.43%", "1.22434"},
		{Rate(Float(0.0040235)), "0.402%", "0.0040235"},
		{Rate(Float(0.0099999)), "1.00%", "0.0099999"},
		{Rate(Float(0.999997)), "99.9997%", "0.999997"},
		{Rate(Float(8e-9)), "0.00000080%", "0.000000008"},
		{Rate(Float(1e-30)), "under 0.000000000001%", "1e-30"},
		{Rate(exact("1")), "100%", "1"},
		{Rate(exact("0")), "0%", "0"},
		{Rate(exact("0.99999999999999999999")), "over 99.9999999999%", "1"},
		{Rate(exact("0.99999999999")), "99.999999999%", "0.99999999999"},
		{Chance(exact("1e-400")), "under 0.000000000001%", "0"},
		{Chance(Float(0.004)), "0.400% (1 in 250)", "0.004"},
		{Chance(Float(0.5)), "50.00%", "0.5"},
		{OneIn(Float(0.4)), "1 in 2.5", "2.5"},
		{OneIn(Float(0x1p-60)), "1 in 1,152,921,504,606,847,000", "1152921504606847000"},
		{OneIn(Float(0)), "", ""},
		{Chance(sampled{0.05, 0.04, 0.06}), "5.00% (4.00%–6.00%)", "0.05"},
		{Rate(sampled{0, 0, 0.00003}), "0.00000% (0.00000%–0.00300%)", "0"},
	} {
		if got := c.value.String(); got != c.shown || c.value.Digits != c.digits {
			t.Errorf("got %q and %q, want %q and %q", got, c.value.Digits, c.shown, c.digits)
		}
	}
}
