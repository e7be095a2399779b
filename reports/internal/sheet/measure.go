package sheet

import (
	"encoding/json"
	"math/big"

	"github.com/lottaodds/lotta/reports/internal/block"
)

// Derived is a [block.Measure] that was worked out from another.
type Derived struct {
	Mean, Low, High float64
	Sampled         bool
}

// Value implements [block.Measure].
func (d Derived) Value() float64 { return d.Mean }

// Interval implements [block.Measure].
func (d Derived) Interval() (low, high float64, sampled bool) { return d.Low, d.High, d.Sampled }

// A Ratio is an exact figure that a sheet works out from others. It reads and
// marshals as an [enumerate.Figure] does.
type Ratio struct {
	block.Float
	fraction *big.Rat
}

// Exact returns a fraction as a figure.
func Exact(fraction *big.Rat) Ratio {
	value, _ := fraction.Float64()
	return Ratio{block.Float(value), fraction}
}

// Fraction returns the figure in lowest terms.
func (r Ratio) Fraction() *big.Rat { return r.fraction }

// MarshalJSON writes {fraction, value}.
func (r Ratio) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Fraction string  `json:"fraction"`
		Value    float64 `json:"value"`
	}{r.fraction.String(), r.Value()})
}
