package block

import "github.com/lottaodds/lotta/engine"

// Lines plot one or two curves over the same values of x, with an optional band behind them.
type Lines struct {
	X, Y    engine.Message // the names of the axes
	Percent bool           // the values of y are fractions of 1, to be shown as percentages
	At      []float64      // the values of x, which are whole and ascend
	Curves  []Curve
	Band    *Band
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
