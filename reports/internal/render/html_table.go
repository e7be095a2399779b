package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// About the rows of a table that a small phone shows at once, and the characters in each.
const screenRows, screenWidth = 24, 38

// fitsAPhone reports whether a table is sure not to need scrolling sideways. Only then can its header stay in view.
func (p Pen) fitsAPhone(t block.Table) bool {
	used := 0
	for x, heading := range t.Columns {
		widest := width(p.words(heading))
		for _, v := range columnValues(t, x) {
			widest = max(widest, width(p.words(v.Message())))
		}
		used += widest + 2
	}
	return used <= screenWidth
}

func (p Pen) htmlTable(t block.Table) string {
	head, rows := "", make([]string, len(t.Rows))
	for x, heading := range t.Columns {
		cells := p.htmlColumn(heading, columnValues(t, x))
		head += cells[0]
		for y, cell := range cells[1:] {
			rows[y] += cell
		}
	}
	class := "table"
	if scaled := barShares(t); scaled != nil {
		head, class = head+"<td></td>", "table bars"
		for y, share := range scaled {
			rows[y] += element("td", "bar", fmt.Sprintf(`<svg aria-hidden="true"><rect width="%.1f%%" height="100%%" rx="2"/></svg>`, 100*share))
		}
	}
	if len(rows) > screenRows && p.fitsAPhone(t) {
		class += " tall"
	}
	for y, row := range rows {
		rows[y] = element("tr", "", row) + "\n"
	}
	return element("div", class, element("table", "",
		element("thead", "", element("tr", "", head))+"\n"+element("tbody", "", strings.Join(rows, ""))))
}

// htmlColumn returns a column's heading and then its cells.
func (p Pen) htmlColumn(heading engine.Message, values []block.Value) []string {
	if !isNumeric(values) {
		cells := []string{element("th", "", p.htmlWords(heading))}
		for _, v := range values {
			class := ""
			if width(p.words(v.Shown)) > 28 {
				class = "long" // may wrap
			}
			cells = append(cells, element("td", class, p.htmlWords(v.Shown)+p.htmlAside(v)))
		}
		return cells
	}
	decimals := make([]int, len(values)) // with the point
	for y, v := range values {
		if shown := p.words(v.Shown); v.LinesUp() {
			tail := shown[unitsEnd(shown):]
			decimals[y] = len(tail) - len(strings.TrimLeft(tail, ".0123456789"))
		}
	}
	// The points line up when each number is given the digits that it lacks, unseen.
	most := slices.Max(decimals)
	widest := ("." + strings.Repeat("0", most))[:most]
	padded := func(markup string, decimals int) string {
		if decimals == most {
			return markup
		}
		return `<span data-pad="` + widest[decimals:] + `">` + markup + "</span>"
	}
	cells := []string{element("th", "number", padded(p.htmlWords(heading), median(decimals)))}
	for y, v := range values {
		cells = append(cells, element("td", "number", padded(p.htmlWords(v.Shown), decimals[y])+p.htmlAside(v)))
	}
	return cells
}
