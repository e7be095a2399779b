package render

import (
	"math"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// A column is some values as text, with the numbers among them lined up.
type column struct {
	shown, asides []string
	numbersWidth  int // of its widest number; 0 if it has none
}

// column pads numbers on the left so that their units stand under one another.
func (p Pen) column(values []block.Value) column {
	c := column{shown: make([]string, len(values)), asides: make([]string, len(values))}
	units := 0
	for i, v := range values {
		c.shown[i] = p.words(v.Shown)
		if v.Aside.Format != "" {
			c.asides[i] = p.words(engine.Say("(%s)", v.Aside))
		}
		if v.LinesUp() {
			units = max(units, unitsAt(c.shown[i]))
		}
	}
	for i, v := range values {
		if v.LinesUp() {
			c.shown[i] = spaces(units-unitsAt(c.shown[i])) + c.shown[i]
			c.numbersWidth = max(c.numbersWidth, width(c.shown[i]))
		}
	}
	return c
}

// unitsAt returns the width of a text up to the units of its last number.
func unitsAt(text string) int { return width(text[:unitsEnd(text)]) }

func unitsEnd(text string) int {
	const digits = "0123456789"
	end := strings.LastIndexAny(text, digits) + 1
	if whole, decimal := strings.CutSuffix(strings.TrimRight(text[:end], digits), "."); decimal {
		return len(whole)
	}
	return end
}

func columnValues(t block.Table, x int) []block.Value {
	values := make([]block.Value, len(t.Rows))
	for y, row := range t.Rows {
		if x < len(row) {
			values[y] = row[x]
		}
	}
	return values
}

// isNumeric reports whether a column is mostly numbers, and so set to the right.
func isNumeric(values []block.Value) bool {
	lead := 0
	for _, v := range values {
		if v.LinesUp() {
			lead++
		} else if v.Shown.Format != "" {
			lead--
		}
	}
	return lead > 0
}

// textColumn returns a column's heading and cells, all padded to the width that it also returns.
func (p Pen) textColumn(heading string, values []block.Value) (cells []string, total int) {
	c, right := p.column(values), isNumeric(values)
	shownWidth, asideWidth := maxWidth(c.shown), maxWidth(c.asides)
	if asideWidth > 0 {
		asideWidth++
	}
	total = max(width(heading), shownWidth+asideWidth)
	lead, headingLead := 0, 0
	if right {
		lead = total - shownWidth - asideWidth
		// A heading ends where most numbers do, whatever the decimals of a few.
		ends := make([]int, len(c.shown))
		for y, shown := range c.shown {
			ends[y] = width(shown)
		}
		headingLead = max(lead+median(ends)-width(heading), 0)
	}
	cells = []string{spaces(headingLead) + p.styled(dim, heading) + spaces(total-headingLead-width(heading))}
	for y, shown := range c.shown {
		if right && !values[y].LinesUp() {
			shown = spaces(shownWidth-width(shown)) + shown
		}
		cell := spaces(lead) + shown + spaces(shownWidth-width(shown))
		if asideWidth > 0 {
			cell += " " + p.styled(dim, c.asides[y]) + spaces(asideWidth-1-width(c.asides[y]))
		}
		cells = append(cells, cell+spaces(total-lead-shownWidth-asideWidth))
	}
	return cells, total
}

// median returns the upper median of some numbers.
func median(numbers []int) int { return slices.Sorted(slices.Values(numbers))[len(numbers)/2] }

func (p Pen) textTable(t block.Table, bars []float64) []string {
	lines, used := make([]string, 1+len(t.Rows)), len(indent)
	for x, heading := range t.Columns {
		cells, total := p.textColumn(p.words(heading), columnValues(t, x))
		for y, cell := range cells {
			lines[y] += cell + "  "
		}
		used += total + 2
	}
	room := min(max(p.columns()-used-1, 8), 40)
	for y, share := range relativeLengths(bars) {
		lines[1+y] += p.styled(accent, bar(share, room))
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
