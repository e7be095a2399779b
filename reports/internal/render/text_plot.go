package render

import (
	"bytes"
	"math"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/reports/internal/block"
)

// Plots are drawn in ASCII, as Japanese consoles give line-drawing characters two columns.
const curveMarks, bandMark = "*o", ':'

func (p Pen) textPlot(l block.Lines) []string {
	x, y, ok := p.scales(l)
	if !ok {
		return nil
	}
	gaps := max(len(y.ticks)-1, 1)
	perTick, margin := max(12/gaps, 2), maxWidth(y.labels)
	columns := min(max(p.columns()-len(indent)-margin-8, 16), 64)
	canvas := paint(l, x, y, columns, gaps*perTick+1)

	inColour := strings.NewReplacer("*", p.styled(strong, "*"), "o", p.styled(amber, "o"), ":", p.styled(dim, ":")).Replace
	lines := []string{p.styled(dim, p.words(l.Y))}
	for row, marks := range slices.Backward(canvas) {
		label, axis := "", " |"
		if row%perTick == 0 && row/perTick < len(y.labels) {
			label, axis = y.labels[row/perTick], " +"
		}
		lines = append(lines, padLeft(label, margin)+p.styled(dim, axis)+inColour(string(marks)))
	}
	rule, labels := bytes.Repeat([]byte{'-'}, columns), ""
	for i, tick := range x.ticks {
		at := cellOf(x, tick, columns)
		rule[at] = '+'
		if gap := margin + 2 + at - width(x.labels[i])/2 - width(labels); gap > 0 {
			labels += spaces(gap) + x.labels[i]
		}
	}
	lines = append(lines, spaces(margin+2)+p.styled(dim, string(rule)), labels, padLeft(p.styled(dim, p.words(l.X)), margin+2+columns))
	if names := legendOf(l); len(names) > 1 {
		marks, legend := curveMarks[:len(l.Curves)]+string(bandMark), spaces(margin+2)
		for i, name := range names {
			legend += inColour(marks[i:i+1]) + " " + p.words(name) + "   "
		}
		lines = append(lines, legend)
	}
	return lines
}

// paint returns the plot's marks by row, from the bottom.
func paint(l block.Lines, x, y scale, columns, rows int) [][]byte {
	canvas := make([][]byte, rows)
	for row := range canvas {
		canvas[row] = bytes.Repeat([]byte{' '}, columns)
	}
	for column := range columns {
		at := x.low + (x.high-x.low)*float64(column)/float64(columns-1)
		rowOf := func(ys []float64) int { return cellOf(y, interpolate(l.At, ys, at), rows) }
		if l.Band != nil {
			for row := rowOf(l.Band.Low); row <= rowOf(l.Band.High); row++ {
				canvas[row][column] = bandMark
			}
		}
		for i, curve := range slices.Backward(l.Curves) {
			canvas[rowOf(curve.Y)][column] = curveMarks[i]
		}
	}
	return canvas
}

func cellOf(s scale, value float64, cells int) int {
	return int(math.Round(s.share(value) * float64(cells-1)))
}
