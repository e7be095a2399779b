package render

import (
	"github.com/lottaodds/lotta/reports/internal/block"
)

const (
	rowsBeside = 10 // a longer table goes across the picture, in two halves
	mostRows   = 32
)

// A pictureColumn is a table's column as text. Its widths are for a font of size 1.
type pictureColumn struct {
	heading      string
	shown, aside []string
	numeric      bool
	width        float64 // of the whole
	asideWidth   float64
}

// The sizes of a table's small print and of the gap between its columns, by that of its text.
const smallPrint, columnGap = 0.8, 1.1

func (p Pen) pictureColumn(t block.Table, x int) pictureColumn {
	const widest = 14
	text, small := font{size: 1}, font{size: smallPrint}
	values := columnValues(t, x)
	c := pictureColumn{heading: p.words(t.Columns[x]), numeric: isNumeric(values)}
	for _, v := range values {
		shown, aside := text.clip(p.words(v.Shown), widest), small.clip(p.aside(v), widest)
		c.shown, c.aside = append(c.shown, shown), append(c.aside, aside)
		if c.width = max(c.width, text.measure(shown)); aside != "" {
			c.asideWidth = max(c.asideWidth, small.measure(" "+aside))
		}
	}
	c.width = max(c.width+c.asideWidth, min(small.measure(c.heading), widest/2))
	return c
}

// pictureTable draws a table within a width.
func (p Pen) pictureTable(t block.Table, width, height float64) panel {
	bars, more := barShares(t), panel{}
	if len(t.Rows) > mostRows {
		more = font{size: 16, colour: softInk}.line(p.words(leftOut(len(t.Rows) - mostRows)))
		t.Rows = t.Rows[:mostRows]
	}
	columns := make([]pictureColumn, len(t.Columns))
	for x := range columns {
		columns[x] = p.pictureColumn(t, x)
	}
	const step, longestStep = 32, 90
	if len(t.Rows) <= rowsBeside {
		return drawRows(columns, bars, 0, len(t.Rows), width, min(max(height/float64(len(t.Rows)+1), step), longestStep))
	}
	half, each := (len(t.Rows)+1)/2, share(width, 2, spacing)
	halves := []panel{drawRows(columns, bars, 0, half, each, step), drawRows(columns, bars, half, len(t.Rows), each, step)}
	return stack(8, grid(halves, 2, each+spacing, 0), more)
}

// drawRows draws the headings and the rows from first up to end, a step apart and as large as the width allows.
func drawRows(columns []pictureColumn, bars []float64, first, end int, width, step float64) panel {
	needed, room := -columnGap, width
	for _, c := range columns {
		needed += c.width + columnGap
	}
	if bars != nil {
		room = 0.75 * width
	}
	size := min(18+step/12, room/max(needed, 1))
	gap := columnGap * size
	if bars == nil && len(columns) > 1 {
		gap += (width - needed*size) / float64(len(columns)-1)
	}
	text, small := font{size: size, colour: ink}, font{size: smallPrint * size, colour: softInk}

	var head, body panel
	left := 0.0
	for _, c := range columns {
		heading, shown := small, text
		headingAt, shownAt, asideAt := left, left, left+size*(c.width-c.asideWidth)
		if c.numeric {
			shown.anchor, shownAt = "end", asideAt
		}
		if c.numeric && c.asideWidth == 0 {
			heading.anchor, headingAt = "end", asideAt
		}
		head.put(heading.lines(c.heading, size*c.width, 3), headingAt, 0)
		for y := first; y < end; y++ {
			top := step*float64(y-first) + (step-text.lineHeight())/2
			body.put(shown.line(c.shown[y]), shownAt, top)
			body.put(small.line(c.aside[y]), asideAt+size/3, top+size/5)
		}
		left += size*c.width + gap
	}
	for y := first; y < end; y++ {
		top := step * float64(y-first)
		if bars != nil {
			body.put(box((width-left)*bars[y], 0.56*step, 3, accentInk), left, top+0.22*step)
		}
		body.put(box(width, 1, 0, ruleInk), 0, top+step)
	}
	return stack(2, head, box(width, 1, 0, softInk), body)
}
