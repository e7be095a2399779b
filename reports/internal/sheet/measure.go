package sheet

// Derived is a [block.Measure] that was worked out from another.
type Derived struct {
	Mean, Low, High float64
	Sampled         bool
}

// Value implements [block.Measure].
func (d Derived) Value() float64 { return d.Mean }

// Interval implements [block.Measure].
func (d Derived) Interval() (low, high float64, sampled bool) { return d.Low, d.High, d.Sampled }
