// Package figure holds the number that every result is made of: a rate or a mean
// that knows whether it is exact or sampled.
package figure

import (
	"encoding/json"
	"fmt"
	"math/big"
)

// A Figure is a rate or a mean, either exact or sampled. It never changes once it is made.
type Figure struct {
	fraction         *big.Rat
	value, low, high float64
	sampled          bool
}

// Exact returns an exact figure. The caller must not change the fraction afterwards.
func Exact(fraction *big.Rat) Figure {
	value, _ := fraction.Float64()
	return Figure{fraction: fraction, value: value}
}

// Ratio returns the exact figure some/all, such as the chance of some draws among all.
func Ratio(some, all uint64) Figure {
	return Exact(new(big.Rat).SetFrac(new(big.Int).SetUint64(some), new(big.Int).SetUint64(all)))
}

// Sampled returns a figure with its 95% interval.
func Sampled(value, low, high float64) Figure {
	return Figure{value: value, low: low, high: high, sampled: true}
}

// Bare returns a figure with neither a fraction nor an interval.
func Bare(value float64) Figure { return Figure{value: value} }

// Value returns the figure as the nearest float. Rates are fractions of 1.
func (f Figure) Value() float64 { return f.value }

// Fraction returns the figure in lowest terms, as a copy. It returns nil for a sampled
// figure, and for a gacha figure whose fraction would pass 200 digits.
func (f Figure) Fraction() *big.Rat {
	if f.fraction == nil {
		return nil
	}
	return new(big.Rat).Set(f.fraction)
}

// Interval returns the 95% interval of a sampled figure. Only the median of
// fewer than six runs of a bankroll is sampled and has none.
func (f Figure) Interval() (low, high float64, sampled bool) { return f.low, f.high, f.sampled }

// String returns the value to six digits, followed in brackets by its fraction if
// it has one, or by its interval: "0.0243478 (14/575)", "0.0245 (0.0216 to 0.0277)".
func (f Figure) String() string {
	switch {
	case f.sampled:
		return fmt.Sprintf("%.6g (%.6g to %.6g)", f.value, f.low, f.high)
	case f.fraction != nil && !f.fraction.IsInt():
		return fmt.Sprintf("%.6g (%s)", f.value, f.fraction)
	}
	return fmt.Sprintf("%.6g", f.value)
}

// MarshalJSON writes {fraction, value} for an exact figure, and {value, low, high} for a sampled one.
func (f Figure) MarshalJSON() ([]byte, error) {
	out := struct {
		Fraction string   `json:"fraction,omitempty"`
		Value    float64  `json:"value"`
		Low      *float64 `json:"low,omitempty"`
		High     *float64 `json:"high,omitempty"`
	}{Value: f.value}
	if f.fraction != nil {
		out.Fraction = f.fraction.String()
	}
	if f.sampled {
		out.Low, out.High = &f.low, &f.high
	}
	return json.Marshal(out)
}
