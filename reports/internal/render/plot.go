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
	for _, curve := range l.Curves {
		ys = append(ys, curve.Y...)
	}
	if l.Band != nil {
		ys = slices.Concat(ys, l.Band.Low, l.Band.High)
	}
	if len(l.At) == 0 || len(ys) == 0 {
		return x, y, false
	}
	low, high := slices.Min(ys), slices.Max(ys)
	if span := high - low; math.IsNaN(span) || math.IsInf(span, 0) {
		return x, y, false
	}
	if low > 0 && low <= high/2 {
		low = 0
	}
	leastStep := 1.0 // there is no game 1.5
	if slices.ContainsFunc(l.At, func(x float64) bool { return x != math.Trunc(x) }) || l.X.Percent {
		leastStep = 0
	}
	return p.scale(l.X, l.At[0], l.At[len(l.At)-1], leastStep, false), p.scale(l.Y, low, high, 0, true), true
}

func (p Pen) scale(axis block.Axis, low, high, leastStep float64, widen bool) scale {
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
		if axis.Percent {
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

// plotTable returns a plot's points, for formats that draw nothing.
func plotTable(l block.Lines) block.Table {
	t := block.Table{Columns: []engine.Message{l.X.Name}}
	var series [][]float64
	for _, curve := range l.Curves {
		t.Columns, series = append(t.Columns, curve.Name), append(series, curve.Y)
	}
	if l.Band != nil {
		t.Columns = append(t.Columns, engine.Say("%s, low", l.Band.Name), engine.Say("%s, high", l.Band.Name))
		series = append(series, l.Band.Low, l.Band.High)
	}
	for i, x := range l.At {
		row := []block.Value{axisValue(l.X, x)}
		for _, ys := range series {
			row = append(row, axisValue(l.Y, ys[i]))
		}
		t.Add(row...)
	}
	return t
}

func axisValue(axis block.Axis, value float64) block.Value {
	if axis.Percent {
		return block.Rate(block.Float(value))
	}
	return block.Money(block.Float(value))
}
