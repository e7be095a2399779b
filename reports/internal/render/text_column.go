package render

import (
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

// median returns the upper median of some numbers.
func median(numbers []int) int { return slices.Sorted(slices.Values(numbers))[len(numbers)/2] }

// A tableColumn is a column of a table on its way to a width.
type tableColumn struct {
	heading string
	cells   []string // a rigid column's are padded to one width
	numeric bool
	rigid   bool // its cells cannot be wrapped
	body    int  // the width of the widest cell
	end     int  // the width at which most numbers end
	width   int
}

func (p Pen) tableColumn(heading string, values []block.Value) *tableColumn {
	lined := p.column(values)
	c := &tableColumn{heading: heading, numeric: isNumeric(values)}
	shownWidth, asideWidth := maxWidth(lined.shown), maxWidth(lined.asides)
	ends := make([]int, len(values))
	for y, cell := range lined.shown {
		if ends[y] = width(cell); c.numeric && !values[y].LinesUp() {
			cell = spaces(shownWidth-width(cell)) + cell
		}
		if c.numeric || asideWidth > 0 {
			cell += spaces(shownWidth - width(cell))
		}
		if asideWidth > 0 {
			cell += " " + p.styled(dim, lined.asides[y]) + spaces(asideWidth-width(lined.asides[y]))
		}
		c.cells = append(c.cells, cell)
	}
	if c.body = shownWidth; asideWidth > 0 {
		c.body += 1 + asideWidth
	}
	if c.numeric {
		c.end = median(ends)
	}
	c.rigid = c.numeric || asideWidth > 0
	c.width = max(width(heading), c.body)
	return c
}

// headingLines ends a numeric column's heading where most numbers do, whatever the decimals of a few.
func (p Pen) headingLines(c *tableColumn) (lines []string) {
	for _, line := range fit(c.heading, c.width) {
		lead := 0
		if c.numeric {
			lead = max(c.width-c.body+c.end-width(line), 0)
		}
		lines = append(lines, spaces(lead)+p.styled(dim, line)+spaces(c.width-lead-width(line)))
	}
	return lines
}

func (c *tableColumn) cellLines(y int) []string {
	switch {
	case c.numeric:
		return []string{spaces(c.width-c.body) + c.cells[y]}
	case c.rigid:
		return []string{c.cells[y] + spaces(c.width-c.body)}
	}
	lines := fit(c.cells[y], c.width)
	for i, line := range lines {
		lines[i] += spaces(c.width - width(line))
	}
	return lines
}
