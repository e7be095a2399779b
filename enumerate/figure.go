package enumerate

import (
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/lottaodds/lotta/enumerate/internal/figure"
)

// A Figure is a rate or a mean, either exact or sampled.
type Figure figure.Figure

// exact returns a figure that owns the fraction.
func exact(fraction *big.Rat) Figure { return Figure(figure.Exact(fraction)) }

// chance returns the exact share of some draws among all.
func chance(some, all uint64) Figure {
	return exact(new(big.Rat).SetFrac(new(big.Int).SetUint64(some), new(big.Int).SetUint64(all)))
}

// Value returns the figure as the nearest float. Rates are fractions of 1.
func (f Figure) Value() float64 { return figure.Figure(f).Value() }

// Fraction returns the figure in lowest terms. It returns nil for a sampled
// figure, and for a gacha figure whose fraction would pass 200 digits.
func (f Figure) Fraction() *big.Rat { return figure.Figure(f).Fraction() }

// Interval returns the 95% interval of a sampled figure. Only the median of
// fewer than six runs of a bankroll is sampled and has none.
func (f Figure) Interval() (low, high float64, sampled bool) { return figure.Figure(f).Interval() }

// String returns the value to six digits, followed in brackets by its fraction if
// it has one, or by its interval: "0.0243478 (14/575)", "0.0245 (0.0216 to 0.0277)".
func (f Figure) String() string {
	if low, high, sampled := f.Interval(); sampled {
		return fmt.Sprintf("%.6g (%.6g to %.6g)", f.Value(), low, high)
	}
	if fraction := f.Fraction(); fraction != nil && !fraction.IsInt() {
		return fmt.Sprintf("%.6g (%s)", f.Value(), fraction)
	}
	return fmt.Sprintf("%.6g", f.Value())
}

// MarshalJSON writes {fraction, value} for an exact figure, and {value, low, high} for a sampled one.
func (f Figure) MarshalJSON() ([]byte, error) {
	out := struct {
		Fraction string   `json:"fraction,omitempty"`
		Value    float64  `json:"value"`
		Low      *float64 `json:"low,omitempty"`
		High     *float64 `json:"high,omitempty"`
	}{Value: f.Value()}
	if fraction := f.Fraction(); fraction != nil {
		out.Fraction = fraction.String()
	}
	if low, high, sampled := f.Interval(); sampled {
		out.Low, out.High = &low, &high
	}
	return json.Marshal(out)
}
