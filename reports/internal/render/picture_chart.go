package render

import (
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
		if drawn = p.pictureTable(chart, width, height); chart.Draw != nil {
			drawn = p.pictureRanking(chart, width)
		}
	case block.Lines:
		drawn = p.picturePlot(chart, width, max(height-80, 280))
	}
	return stack(8, sectionFont.lines(p.words(heading), width, 2), drawn)
}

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
	plot.put(drawCurves(l, x, y, wide, height), left, 0)
	plot.put(xName.lines(p.words(l.X), width, 1), left+wide, height+30)
	return stack(14, label.lines(p.words(l.Y), width, 2), stack(0, plot, p.plotLegend(l, width)))
}

func (p Pen) plotLegend(l block.Lines, width float64) panel {
	const swatchWidth, gap = 44, 16
	names, each := legendOf(l), share(width, 2, gap)
	if len(names) < 2 {
		return panel{}
	}
	entries := make([]panel, len(names))
	for i, name := range names {
		entries[i].put(swatch(l, i), 0, 4)
		entries[i].put(font{size: 16, colour: ink}.lines(p.words(name), each-swatchWidth, 2), swatchWidth, 0)
	}
	return grid(entries, 2, each+gap, 4)
}
