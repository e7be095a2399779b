package enumerate

import (
	"encoding/json"
	"math/big"
)

// A Figure is a rate or a mean, either exact or sampled.
type Figure struct {
	fraction         *big.Rat
	value, low, high float64
	sampled          bool
}

// exact returns a figure that owns the fraction.
func exact(fraction *big.Rat) Figure {
	value, _ := fraction.Float64()
	return Figure{fraction: fraction, value: value}
}

// chance returns the exact share of some draws among all.
func chance(some, all uint64) Figure {
	return exact(new(big.Rat).SetFrac(new(big.Int).SetUint64(some), new(big.Int).SetUint64(all)))
}

// Value returns the figure as the nearest float. Rates are fractions of 1.
func (f Figure) Value() float64 { return f.value }

// Fraction returns the figure in lowest terms. It returns nil for a sampled
// figure, and for a gacha figure whose fraction would pass 200 digits.
func (f Figure) Fraction() *big.Rat {
	if f.fraction == nil {
		return nil
	}
	return new(big.Rat).Set(f.fraction)
}

// Interval returns the 95% interval of a sampled figure.
func (f Figure) Interval() (low, high float64, sampled bool) { return f.low, f.high, f.sampled }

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
