package render

import (
	"fmt"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// pictureChart draws a chart, which may be nil, under its heading. Its rows or curves spread to fill a height.
func (p Pen) pictureChart(heading engine.Message, chart block.Block, width, height float64) panel {
	var drawn panel
	switch chart := chart.(type) {
	case nil:
		return panel{}
	case block.Table:
		if drawn = p.pictureTable(chart, nil, width, height); chart.Draw != nil {
			drawn = p.pictureRanking(chart, width)
		}
	case block.Bars:
		drawn = p.pictureTable(chart.Table, relativeLengths(chart.Lengths), width, height)
	case block.Lines:
		drawn = p.picturePlot(chart, width, max(height-80, 280))
	}
	return stack(8, sectionFont.lines(p.words(heading), width, 2), drawn)
}

// curveInks are each curve's colour and dashes, which tell it apart without colour.
var curveInks = [...]struct{ colour, dashes string }{{accentInk, "none"}, {secondInk, "10 6"}, {"#a23bb5", "3 5"}, {"#15803d", "none"}}

func curve(i int, points string) panel {
	pen := curveInks[i%len(curveInks)]
	return panel{markup: fmt.Sprintf(`<polyline points="%s" fill="none" stroke="%s" stroke-width="3.5" stroke-linejoin="round" stroke-dasharray="%s"/>`, points, pen.colour, pen.dashes)}
}

func dot(i int) panel {
	return panel{markup: `<circle r="6" fill="` + curveInks[i%len(curveInks)].colour + `"/>`}
}

const bandInk = "#d6e3f5"

func (p Pen) picturePlot(l block.Lines, width, height float64) panel {
	x, y, ok := p.scales(l)
	if !ok {
		return panel{}
	}
	label, left := font{size: 16, colour: softInk}, 0.0
	yLabel, xLabel, xName := label, label, label
	yLabel.anchor, xLabel.anchor, xName.anchor = "end", "middle", "end"
	for _, text := range y.labels {
		left = min(max(left, label.measure(text)+10), width/3)
	}
	wide := width - left - 24 // the last label of x may stand out by so much
	var plot panel
	for i, tick := range y.ticks {
		at := height * (1 - y.share(tick))
		plot.put(box(wide, 1, 0, ruleInk), left, at)
		plot.put(yLabel.line(label.clip(y.labels[i], left-10)), left-10, at-label.lineHeight()/2)
	}
	for i, tick := range x.ticks {
		at := left + wide*x.share(tick)
		plot.put(box(1, height, 0, ruleInk), at, 0)
		room := wide / float64(len(x.ticks))
		f := xLabel.shrunk(x.labels[len(x.labels)-1], room, 9)
		plot.put(f.line(f.clip(x.labels[i], room)), at, height+6)
	}
	plot.put(curves(l, x, y, wide, height), left, 0)
	plot.put(xName.lines(p.words(l.X.Name), width, 1), left+wide, height+30)
	return stack(14, label.lines(p.words(l.Y.Name), width, 2), stack(0, plot, p.plotLegend(l, width)))
}

// curves draws the band and the curves in a rectangle that the scales x and y span.
func curves(l block.Lines, x, y scale, width, height float64) (drawn panel) {
	xs := make([]float64, len(l.At))
	for i, at := range l.At {
		xs[i] = width * x.share(at)
	}
	down := func(values []float64) []float64 {
		ys := make([]float64, len(values))
		for i, value := range values {
			ys[i] = height * (1 - y.share(value))
		}
		return ys
	}
	if l.Band != nil {
		back, low := slices.Clone(xs), down(l.Band.Low)
		slices.Reverse(back)
		slices.Reverse(low)
		drawn.markup = `<polygon points="` + points(xs, down(l.Band.High)) + points(back, low) + `" fill="` + bandInk + `" opacity=".8"/>`
	}
	for i, c := range l.Curves {
		ys := down(c.Y)
		drawn.put(curve(i, points(xs, ys)), 0, 0)
		if len(ys) == 1 { // which no line shows
			drawn.put(dot(i), xs[0], ys[0])
		}
	}
	return drawn
}

func (p Pen) plotLegend(l block.Lines, width float64) panel {
	const swatch, gap = 44, 16
	each := share(width, 2, gap)
	var entries []panel
	add := func(mark panel, name engine.Message) {
		var entry panel
		entry.put(mark, 0, 4)
		entry.put(font{size: 16, colour: ink}.lines(p.words(name), each-swatch, 2), swatch, 0)
		entries = append(entries, entry)
	}
	for i, c := range l.Curves {
		add(curve(i, "0,7 34,7"), c.Name)
	}
	if l.Band != nil {
		add(box(34, 14, 0, bandInk), l.Band.Name)
	}
	if len(entries) < 2 {
		return panel{}
	}
	return grid(entries, 2, each+gap, 4)
}
