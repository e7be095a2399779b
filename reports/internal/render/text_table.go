package render

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

const gutter = 2

// linedUp returns values as text, with the numbers' units under one another and then the
// asides. Words go to the right if flush is set. It also returns the width of each without its aside.
func (p Pen) linedUp(values []block.Value, flush bool) (cells []string, ends []int) {
	units, widest := 0, 0
	unitsAt := func(text string) int { return width(text[:unitsEnd(text)]) }
	for y, v := range values {
		if cells = append(cells, p.words(v.Shown)); v.LinesUp() {
			units = max(units, unitsAt(cells[y]))
		}
	}
	for y, v := range values {
		if v.LinesUp() {
			cells[y] = spaces(units-unitsAt(cells[y])) + cells[y]
		}
		if ends = append(ends, width(cells[y])); v.LinesUp() || flush {
			widest = max(widest, ends[y])
		}
	}
	for y, v := range values {
		if flush && !v.LinesUp() {
			cells[y] = padLeft(cells[y], widest)
		}
		if aside := p.aside(v); aside != "" {
			cells[y] = padRight(cells[y], widest) + " " + p.styled(dim, aside)
		}
	}
	return cells, ends
}

// A textColumn is a column of a table on its way to a width.
type textColumn struct {
	heading string
	cells   []string
	numeric bool
	rigid   bool // its cells cannot be wrapped
	body    int  // the width of the widest cell
	ends    []int
	width   int
}

func (p Pen) textColumn(heading engine.Message, values []block.Value) *textColumn {
	c := &textColumn{heading: p.words(heading), numeric: isNumeric(values)}
	c.cells, c.ends = p.linedUp(values, c.numeric)
	c.rigid, c.body = c.numeric || slices.ContainsFunc(values, hasAside), maxWidth(c.cells)
	c.width = max(width(c.heading), c.body)
	return c
}

func hasAside(v block.Value) bool { return v.Aside.Format != "" }

// headingLines ends a numeric column's heading where most numbers do, whatever the decimals of a few.
func (p Pen) headingLines(c *textColumn) (lines []string) {
	for _, line := range terminal.fit(c.heading, c.width) {
		if line = p.styled(dim, line); c.numeric {
			line = padLeft(line, c.width-c.body+median(c.ends))
		}
		lines = append(lines, padRight(line, c.width))
	}
	return lines
}

func (c *textColumn) cellLines(y int) []string {
	lines := []string{c.cells[y]}
	if c.numeric {
		lines[0] = spaces(c.width-c.body) + lines[0]
	} else if !c.rigid {
		lines = terminal.fit(lines[0], c.width)
	}
	lines[0] = padRight(lines[0], c.width)
	return lines
}

// narrow fits columns into some room if it can, and returns the room that is left. It wraps headings first, and then text.
func narrow(columns []*textColumn, room int) int {
	const leastHeading, leastText = 9, 16
	for _, c := range columns {
		room -= c.width
	}
	for _, c := range slices.Backward(columns) {
		if floor := max(c.body, leastHeading, maxWidth(terminal.wrap(c.heading, 1))); room < 0 && floor < c.width {
			c.width, room = floor, room+c.width-floor
		}
	}
	texts := slices.DeleteFunc(slices.Clone(columns), func(c *textColumn) bool { return c.rigid })
	for ; room < 0 && len(texts) > 0; room++ {
		widest := slices.MaxFunc(texts, func(a, b *textColumn) int { return cmp.Compare(a.width, b.width) })
		if widest.width <= leastText {
			break
		}
		widest.width--
	}
	return room
}

func (p Pen) textTable(t block.Table) []string {
	const leastBar, longestBar = 8, 40
	columns, shares, forBars := make([]*textColumn, len(t.Columns)), barShares(t), 0
	for x, heading := range t.Columns {
		columns[x] = p.textColumn(heading, columnValues(t, x))
	}
	if shares != nil {
		forBars = gutter + leastBar + 1
	}
	spare := forBars + narrow(columns, p.columns()-len(indent)-gutter*(len(columns)-1)-forBars)
	if spare < 0 {
		return p.textRecords(t)
	}
	parts := make([][]string, len(columns))
	for x, c := range columns {
		parts[x] = p.headingLines(c)
	}
	lines := abreast(gutter, parts...)
	for y := range t.Rows {
		// A name that would be broken, such as a file's, gets a line of its own.
		if first := columns[0]; !first.rigid && maxWidth(terminal.wrap(first.cells[y], first.width)) > first.width {
			lines, first.cells[y] = append(lines, terminal.fit(first.cells[y], p.columns()-len(indent))...), ""
		}
		for x, c := range columns {
			parts[x] = c.cellLines(y)
		}
		row := abreast(gutter, parts...)
		if shares != nil {
			row[0] += spaces(gutter) + p.styled(accent, bar(shares[y], min(max(spare-gutter-1, 0), longestBar)))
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
			for _, line := range terminal.fit(p.words(engine.Say("%s: %s", t.Columns[x], value)), p.columns()-2*len(indent)) {
				lines = append(lines, margin+line)
			}
		}
	}
	return lines
}

// bar draws in whole and half blocks, which even old consoles have.
func bar(share float64, room int) string {
	halves := int(math.Round(share * float64(2*room)))
	return strings.Repeat("█", halves/2) + strings.Repeat("▌", halves%2)
}
