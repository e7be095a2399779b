package enumerate

import (
	"github.com/lottaodds/lotta/enumerate/figure"
)

// A Figure is a rate or a mean, either exact or sampled. It prints itself, and gives its
// [figure.Figure.Value], its exact [figure.Figure.Fraction] or its 95% [figure.Figure.Interval].
type Figure = figure.Figure
