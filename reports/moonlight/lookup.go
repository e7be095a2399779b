package moonlight

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Two arrows on one line are interchangeable, so all layouts fit on 16 pages: one for each set
// of arrows 7 to 10, with a row for the arrows on the four rows and a column for those on the diagonals.
var (
	rowLines      = [][2]int{{5, 12}, {4, 13}, {3, 14}, {2, 15}}
	diagonalLines = [][2]int{{1, 11}, {6, 16}}
)

// A filling is one way to put 0, 1 or 2 arrows on each of some lines.
type filling struct {
	counts []string
	layout moonlight.Layout
}

func (f filling) String() string { return strings.Join(f.counts, "·") }

// fillings lists the fullest first.
func fillings(lines [][2]int) (all []filling) {
	if len(lines) == 0 {
		return []filling{{}}
	}
	one := moonlight.Only(lines[0][0])
	for i, first := range []moonlight.Layout{one.With(lines[0][1]), one, 0} {
		for _, rest := range fillings(lines[1:]) {
			all = append(all, filling{append([]string{strconv.Itoa(2 - i)}, rest.counts...), first | rest.layout})
		}
	}
	return all
}

// columnSets yields every set of arrows 7 to 10, with the name of its page.
func columnSets(yield func(moonlight.Layout, string) bool) {
	for bits := 1<<moonlight.Size - 1; bits >= 0; bits-- {
		columns := moonlight.Layout(bits << 6)
		if !yield(columns, "moonlight-columns-"+strings.ReplaceAll(columns.String(), ",", "_")) {
			return
		}
	}
}

func lookUpContents() []block.Block {
	var links block.Links
	for columns, name := range columnSets {
		links = append(links, sheet.LinkTo(name, columns.Words()))
	}
	return []block.Block{block.Heading(engine.Say("Look up any layout")), block.Paragraph(engine.Say("The site that lotta tables writes has a page for each set of the arrows 7 to 10, above the columns. Every layout is on one of them.")), links}
}

type lookUpData struct {
	Layouts []lookedUpData `json:"layouts"`
}

type lookedUpData struct {
	Layout []int   `json:"layout"`
	Win    float64 `json:"win"`
}

func lookUpPages(all *enumerate.MoonlightTable) (pages []reports.NamedPage) {
	rows, diagonals := fillings(rowLines), fillings(diagonalLines)
	for columns, name := range columnSets {
		var data lookUpData
		for _, r := range rows {
			for _, d := range diagonals {
				layout := columns | r.layout | d.layout
				data.Layouts = append(data.Layouts, lookedUpData{layout.Arrows(), all.Win(layout).Value()})
			}
		}
		example := columns | moonlight.Layout(0b1000_0011_1111)
		page := reports.NewPage(engine.Say("Moonlight, by the arrows above the columns: %s", columns.Words()), data,
			block.Paragraph(engine.Say("The exact win rate within three games. Count the arrows on each row of balloons, from the top, to find the table's row. Count those on the rising diagonal (1 and 11) and then the falling one (6 and 16) to find its column.")),
			layoutBoard(example, engine.Say("Row 2·1·1·1, column 1·1: %s", block.Percent(all.Win(example), 2))))
		for some := range slices.Chunk(diagonals, 3) { // as many columns as a phone has room for
			page.Add(block.Heading(engine.Say("Arrows on the rising diagonal: %s", some[0].counts[0])), lookUpTable(all, columns, rows, some))
		}
		page.Add(block.Command("lotta odds moonlight "+example.String()), block.Links{sheet.LinkTo("moonlight", engine.Say("Moonlight: all 65,536 layouts"))})
		pages = append(pages, reports.NamedPage{Name: name, SiteOnly: true, Page: page})
	}
	return pages
}

func lookUpTable(all *enumerate.MoonlightTable, columns moonlight.Layout, rows, diagonals []filling) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Rows")}}
	for _, d := range diagonals {
		table.Columns = append(table.Columns, engine.Say("%s", d.String()))
	}
	for _, r := range rows {
		cells := []block.Value{block.Text(r.String())}
		for _, d := range diagonals {
			cells = append(cells, block.Percent(all.Win(columns|r.layout|d.layout), 2))
		}
		table.Add(cells...)
	}
	return table
}
