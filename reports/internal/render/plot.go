package render

import (
	"math"
	"slices"
	"sort"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// A scale maps an axis onto 0 to 1, and has ticks at round values.
type scale struct {
	low, high float64
	ticks     []float64
	labels    []string
}

// scales fits x to the data, and y to round values around the data. It reports
// whether there is anything to plot.
func (p Pen) scales(l block.Lines) (x, y scale, ok bool) {
	var ys []float64
	for _, curve := range series(l) {
		ys = append(ys, curve.Y...)
	}
	if len(l.At) < 2 || len(ys) == 0 {
		return x, y, false
	}
	low, high := slices.Min(ys), slices.Max(ys)
	if span := high - low; math.IsNaN(span) || math.IsInf(span, 0) {
		return x, y, false
	}
	if low > 0 && low <= high/2 {
		low = 0
	}
	return p.scale(l.At[0], l.At[len(l.At)-1], 1, false, false), p.scale(low, high, 0, true, l.Percent), true // there is no game 1.5
}

func (p Pen) scale(low, high, leastStep float64, widen, percent bool) scale {
	if high-low <= math.Abs(low)*1e-9 { // flat, or as good as
		high = low + max(1, math.Abs(low)/10)
	}
	step, decimals := roundStep(max((high-low)/6, leastStep))
	// The slack keeps a rounding error from adding or losing a tick.
	const slack = 1e-9
	first, last := math.Ceil(low/step-slack), math.Floor(high/step+slack)
	if widen {
		first, last = math.Floor(low/step+slack), math.Ceil(high/step-slack)
		low, high = first*step, last*step
	}
	s := scale{low: low, high: high}
	for i := range int(last-first) + 1 {
		tick := (first + float64(i)) * step
		label := block.Number(block.Float(tick), max(decimals, 0))
		if percent {
			label = block.Percent(block.Float(tick), max(decimals-2, 0))
		}
		s.ticks, s.labels = append(s.ticks, tick), append(s.labels, p.words(label.Shown))
	}
	return s
}

// roundStep returns the smallest of 1, 2 or 5 times a power of ten that is not
// below least, and its decimals, which are negative for tens and hundreds.
func roundStep(least float64) (step float64, decimals int) {
	for exponent := -15; exponent < 308; exponent++ {
		for _, digit := range []float64{1, 2, 5} {
			if step := digit * math.Pow10(exponent); step >= least*(1-1e-9) {
				return step, -exponent
			}
		}
	}
	return least, 0
}

func (s scale) share(value float64) float64 {
	return min(max((value-s.low)/(s.high-s.low), 0), 1)
}

// interpolate returns a curve's y at any x.
func interpolate(xs, ys []float64, x float64) float64 {
	i := sort.SearchFloat64s(xs, x)
	if i == 0 || i == len(xs) {
		return ys[min(i, len(ys)-1)]
	}
	return ys[i-1] + (ys[i]-ys[i-1])*(x-xs[i-1])/(xs[i]-xs[i-1])
}

// legendOf returns the names of the curves, and then of any band.
func legendOf(l block.Lines) (names []engine.Message) {
	for _, curve := range l.Curves {
		names = append(names, curve.Name)
	}
	if l.Band != nil {
		names = append(names, l.Band.Name)
	}
	return names
}

// series returns a plot's curves, and then the two edges of any band.
func series(l block.Lines) []block.Curve {
	if l.Band == nil {
		return l.Curves
	}
	return append(slices.Clone(l.Curves), block.Curve{Name: engine.Say("%s, low", l.Band.Name), Y: l.Band.Low}, block.Curve{Name: engine.Say("%s, high", l.Band.Name), Y: l.Band.High})
}

// plotTable returns a plot's points, for CSV, which writes every digit.
func plotTable(l block.Lines) block.Table {
	t := block.Table{Columns: []engine.Message{l.X}}
	for _, x := range l.At {
		t.Add(block.Number(block.Float(x), 0))
	}
	for _, curve := range series(l) {
		t.Columns = append(t.Columns, curve.Name)
		for i, y := range curve.Y {
			t.Rows[i] = append(t.Rows[i], block.Number(block.Float(y), 0))
		}
	}
	return t
}
