package render

import (
	"bytes"
	"math"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/reports/internal/block"
)

// Plots are drawn in ASCII, as Japanese consoles give line-drawing characters two columns.
const (
	curveMarks = "*o+x"
	bandMark   = ':'
)

var curveStyles = [len(curveMarks)]string{strong, "1;33", "1;35", "1;32"}

func (p Pen) textPlot(l block.Lines) []string {
	x, y, ok := p.scales(l)
	if !ok {
		return nil
	}
	gaps := max(len(y.ticks)-1, 1)
	perTick, margin := max(12/gaps, 2), maxWidth(y.labels)
	columns := min(max(p.columns()-len(indent)-margin-8, 16), 64)
	canvas := paint(l, x, y, columns, gaps*perTick+1)

	lines := []string{p.styled(dim, p.words(l.Y.Name))}
	for row, marks := range slices.Backward(canvas) {
		label, axis := "", " |"
		if row%perTick == 0 && row/perTick < len(y.labels) {
			label, axis = y.labels[row/perTick], " +"
		}
		lines = append(lines, spaces(margin-width(label))+label+p.styled(dim, axis)+p.styleMarks(marks))
	}
	rule, labels := bytes.Repeat([]byte{'-'}, columns), ""
	for i, tick := range x.ticks {
		at := cellOf(x, tick, columns)
		rule[at] = '+'
		if gap := margin + 2 + at - width(x.labels[i])/2 - width(labels); gap > 0 {
			labels += spaces(gap) + x.labels[i]
		}
	}
	name := p.words(l.X.Name)
	lines = append(lines, spaces(margin+2)+p.styled(dim, string(rule)), labels, spaces(margin+2+columns-width(name))+p.styled(dim, name))
	if legend := p.textLegend(l); len(legend) > 1 {
		lines = append(lines, spaces(margin+2)+strings.Join(legend, "   "))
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
			canvas[rowOf(curve.Y)][column] = curveMarks[i%len(curveMarks)]
		}
	}
	return canvas
}

func cellOf(s scale, value float64, cells int) int {
	return int(math.Round(s.share(value) * float64(cells-1)))
}

// styleMarks colours each run of equal marks.
func (p Pen) styleMarks(marks []byte) string {
	var out strings.Builder
	for len(marks) > 0 {
		run, style := len(marks)-len(bytes.TrimLeft(marks, string(marks[0]))), ""
		if i := strings.IndexByte(curveMarks, marks[0]); i >= 0 {
			style = curveStyles[i]
		} else if marks[0] == bandMark {
			style = dim
		}
		out.WriteString(p.styled(style, string(marks[:run])))
		marks = marks[run:]
	}
	return out.String()
}

func (p Pen) textLegend(l block.Lines) []string {
	var legend []string
	for i, curve := range l.Curves {
		legend = append(legend, p.styleMarks([]byte{curveMarks[i%len(curveMarks)]})+" "+p.words(curve.Name))
	}
	if l.Band != nil {
		legend = append(legend, p.styleMarks([]byte{bandMark})+" "+p.words(l.Band.Name))
	}
	return legend
}
