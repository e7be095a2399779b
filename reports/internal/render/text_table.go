package render

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

const gutter = "  "

// narrow takes up to excess from the widths of columns. It wraps headings first, and then text.
func narrow(columns []*tableColumn, excess int) {
	const leastHeading, leastText = 9, 16
	for _, c := range slices.Backward(columns) {
		if floor := max(c.body, leastHeading, maxWidth(wrap(c.heading, 1))); excess > 0 && floor < c.width {
			c.width, excess = floor, excess-(c.width-floor)
		}
	}
	texts := slices.DeleteFunc(slices.Clone(columns), func(c *tableColumn) bool { return c.rigid })
	for ; excess > 0 && len(texts) > 0; excess-- {
		widest := slices.MaxFunc(texts, func(a, b *tableColumn) int { return cmp.Compare(a.width, b.width) })
		if widest.width <= leastText {
			return
		}
		widest.width--
	}
}

// abreast sets side by side the lines that each column gives.
func abreast(columns []*tableColumn, linesOf func(*tableColumn) []string) (lines []string) {
	used := 0
	for _, c := range columns {
		own := linesOf(c)
		for len(lines) < len(own) {
			lines = append(lines, spaces(used))
		}
		for y := range lines {
			if y < len(own) {
				lines[y] += own[y] + gutter
			} else {
				lines[y] += spaces(c.width) + gutter
			}
		}
		used += c.width + len(gutter)
	}
	return lines
}

func (p Pen) textTable(t block.Table, bars []float64) []string {
	const leastBar, longestBar = 8, 40
	columns := make([]*tableColumn, len(t.Columns))
	for x, heading := range t.Columns {
		columns[x] = p.tableColumn(p.words(heading), columnValues(t, x))
	}
	spare := func() int {
		spare := p.columns() - len(indent) + len(gutter)
		for _, c := range columns {
			spare -= c.width + len(gutter)
		}
		return spare
	}
	if bars == nil {
		narrow(columns, -spare())
	} else {
		narrow(columns, len(gutter)+leastBar+1-spare())
	}
	if spare() < 0 {
		return p.textRecords(t)
	}
	room, shares := min(max(spare()-len(gutter)-1, 0), longestBar), relativeLengths(bars)
	lines := abreast(columns, p.headingLines)
	for y := range t.Rows {
		// A name that would be broken, such as a file's, gets a line of its own.
		if first := columns[0]; !first.rigid && maxWidth(wrap(first.cells[y], first.width)) > first.width {
			lines, first.cells[y] = append(lines, fit(first.cells[y], p.columns()-len(indent))...), ""
		}
		row := abreast(columns, func(c *tableColumn) []string { return c.cellLines(y) })
		if y < len(shares) {
			row[0] += p.styled(accent, bar(shares[y], room))
		}
		lines = append(lines, row...)
	}
	return lines
}

// textRecords writes a table that is too wide with a line for each cell.
func (p Pen) textRecords(t block.Table) (lines []string) {
	for _, row := range t.Rows {
		for x, value := range row {
			margin := spaces(min(x, 1) * len(indent))
			for _, line := range fit(p.words(engine.Say("%s: %s", t.Columns[x], value)), p.columns()-2*len(indent)) {
				lines = append(lines, margin+line)
			}
		}
	}
	return lines
}

// relativeLengths scales lengths so that the longest is 1.
func relativeLengths(lengths []float64) []float64 {
	scaled := make([]float64, len(lengths))
	if len(lengths) == 0 {
		return nil
	}
	if longest := slices.Max(lengths); longest > 0 {
		for i, length := range lengths {
			scaled[i] = max(length, 0) / longest
		}
	}
	return scaled
}

// bar draws in whole and half blocks, which even old consoles have.
func bar(share float64, room int) string {
	halves := int(math.Round(share * float64(2*room)))
	return strings.Repeat("█", halves/2) + strings.Repeat("▌", halves%2)
}
