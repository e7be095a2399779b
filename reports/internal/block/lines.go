package block

import "github.com/lottaodds/lotta/engine"

// Lines plot one or a few curves over the same values of x, with an optional band behind them.
type Lines struct {
	X, Y   Axis
	At     []float64 // the values of x, ascending
	Curves []Curve
	Band   *Band
}

// An Axis has a name, and a way to write its values.
type Axis struct {
	Name    engine.Message
	Percent bool // its values are fractions of 1, to be shown as percentages
}

// A Curve has one y for each of [Lines.At].
type Curve struct {
	Name engine.Message
	Y    []float64
}

// A Band has one low and one high y for each of [Lines.At].
type Band struct {
	Name      engine.Message
	Low, High []float64
}
