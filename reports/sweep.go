package reports

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// A Swept is one layout of a sweep: what is needed of the page of its odds, or why it has none.
type Swept struct {
	SweepRow
	JSON []byte // the page's object, if the sweep is to be written as JSON

	figures block.Figures
	prose   []block.Block
}

// NewSwept keeps of a page only what a sweep in the format shows, as there may be thousands.
func NewSwept(page Page, format Format) (row Swept, err error) {
	if row.Score = scoreOf(page.Figures()); format == JSON {
		row.JSON, err = page.MarshalJSON()
		return row, err
	}
	row.figures = page.Figures()
	for _, b := range page.Blocks {
		if gallery, ok := b.(block.Gallery); ok && len(gallery) > 0 {
			b = gallery[0]
		}
		switch b := b.(type) {
		case block.Paragraph, block.Note, block.Caveat:
			row.prose = append(row.prose, b)
		case block.Board:
			if format == SVG && row.Board == nil {
				row.Board = func() block.Board { return b }
			}
		}
	}
	return row, nil
}

// scoreOf ranks a page by its first figure that is a number.
func scoreOf(figures block.Figures) float64 {
	for _, figure := range figures {
		if score, err := strconv.ParseFloat(figure.Value.Digits, 64); err == nil && figure.Cost {
			return -score
		} else if err == nil {
			return score
		}
	}
	return -math.MaxFloat64
}

// Sweep returns the page that sets the pages of one game's layouts in a table, with a
// column for each of their headline figures. The flags may be empty.
func Sweep(title engine.Message, flags string, rows []Swept, sort bool) Page {
	table, shared := SweepTable{Name: engine.Say("Layout"), Sort: sort}, sharedProse(rows)
	for _, row := range rows {
		for _, figure := range row.figures {
			x := slices.IndexFunc(table.Figures, func(name engine.Message) bool { return name.String() == figure.Name.String() })
			if x < 0 {
				x, table.Figures = len(table.Figures), append(table.Figures, figure.Name)
			}
			if figure.Value.Digits != "" && !figure.Value.IsSampled() {
				figure.Value.Aside = engine.Message{} // a wide table has no room for "1 in N"
			}
			row.Figures = append(row.Figures, make([]block.Value, len(table.Figures)-len(row.Figures))...)
			row.Figures[x] = figure.Value
		}
		row.Label, row.Object = inFours(row.File), func() ([]byte, error) { return row.JSON, nil }
		row.Notes, row.Marks = caveatsOf(row.prose, nil), caveatsOf(row.prose, shared)
		table.Rows = append(table.Rows, row.SweepRow)
	}
	asked := engine.Say("The exact odds of each layout.")
	if flags != "" {
		asked = engine.Say("The exact odds of each layout, with %s.", flags)
	}
	page := table.Page(title, engine.Say("Layouts that could not be used"))
	page.Blocks = slices.Concat([]block.Block{block.Paragraph(asked)}, page.Blocks, shared)
	return page
}

var (
	longNumber = regexp.MustCompile(`^\pN{4}([,，.]?\pN{4}){2,}\pN*$`)
	fourDigits = regexp.MustCompile(`(\pN{4})[,，.]?`)
)

// inFours spaces out a layout of twelve digits or more, which a spreadsheet would take for a number and round.
func inFours(layout string) string {
	if !longNumber.MatchString(layout) {
		return layout
	}
	return strings.TrimSpace(fourDigits.ReplaceAllString(layout, "$1 "))
}

// hasProse reports whether one of blocks has the words of b.
func hasProse(blocks []block.Block, b block.Block) bool {
	return slices.ContainsFunc(blocks, func(other block.Block) bool { return block.Prose(other).String() == block.Prose(b).String() })
}

// sharedProse returns what the page of every row that has one says.
func sharedProse(rows []Swept) (shared []block.Block) {
	for i, row := range slices.DeleteFunc(slices.Clone(rows), func(row Swept) bool { return row.Err != nil }) {
		if i == 0 {
			shared = slices.Clone(row.prose)
		}
		shared = slices.DeleteFunc(shared, func(b block.Block) bool { return !hasProse(row.prose, b) })
	}
	return shared
}

// caveatsOf returns the caveats in prose that are not among except.
func caveatsOf(prose, except []block.Block) (caveats []engine.Message) {
	for _, b := range prose {
		if _, ok := b.(block.Caveat); ok && !hasProse(except, b) {
			caveats = append(caveats, block.Prose(b))
		}
	}
	return caveats
}
