package reports

import (
	"encoding/json"
	"math/big"
)

// A measure is a [block.Measure] that was worked out from another.
type measure struct {
	value, low, high float64
	sampled          bool
}

func (m measure) Value() float64                              { return m.value }
func (m measure) Interval() (low, high float64, sampled bool) { return m.low, m.high, m.sampled }

// A ratio is an exact figure that a page works out from others. It reads and
// marshals as an [enumerate.Figure] does.
type ratio struct{ fraction *big.Rat }

func (r ratio) Fraction() *big.Rat                        { return r.fraction }
func (ratio) Interval() (low, high float64, sampled bool) { return 0, 0, false }

func (r ratio) Value() float64 {
	value, _ := r.fraction.Float64()
	return value
}

func (r ratio) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Fraction string  `json:"fraction"`
		Value    float64 `json:"value"`
	}{r.fraction.String(), r.Value()})
}
