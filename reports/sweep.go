package reports

import (
	"encoding/json"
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
	Layout string
	Err    error
	JSON   []byte // the page's object, if the sweep is to be written as JSON

	figures block.Figures
	prose   []block.Block
	score   float64
	board   func() block.Board
}

// NewSwept keeps of a page only what a sweep in the format shows, as there may be thousands.
func NewSwept(page Page, format Format) (row Swept, err error) {
	row.score = scoreOf(page.Figures())
	if format == JSON {
		row.JSON, err = json.Marshal(page.Data)
		return row, err
	}
	row.figures = page.Figures()
	for _, b := range page.Blocks {
		if _, legend := b.(block.Legend); !legend && block.Prose(b).Format != "" {
			row.prose = append(row.prose, b)
		}
		if gallery, ok := b.(block.Gallery); ok && len(gallery) > 0 {
			b = gallery[0]
		}
		if board, ok := b.(block.Board); ok && format == SVG && row.board == nil {
			row.board = func() block.Board { return board }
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
	solved := slices.DeleteFunc(slices.Clone(rows), func(row Swept) bool { return row.Err != nil })
	shared := sharedProse(solved)
	names, columnOf := figureColumns(solved)
	table := SweepTable{Name: engine.Say("Layout"), Figures: names, Sort: sort}
	for _, row := range rows {
		figures := make([]block.Value, len(names))
		for _, figure := range row.figures {
			figures[columnOf[figure.Name.String()]] = withoutRarity(figure.Value)
		}
		table.Rows = append(table.Rows, SweepRow{
			File: row.Layout, Label: inFours(row.Layout), Err: row.Err, Object: func() ([]byte, error) { return row.JSON, nil },
			Figures: figures, Notes: caveatsOf(row.prose, nil), Own: caveatsOf(row.prose, shared), Score: row.score, Board: row.board,
		})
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

// figureColumns returns the names of the rows' figures, and the index of each by its English.
func figureColumns(rows []Swept) (names []engine.Message, index map[string]int) {
	index = map[string]int{}
	for _, row := range rows {
		for _, figure := range row.figures {
			if _, known := index[figure.Name.String()]; !known {
				index[figure.Name.String()], names = len(names), append(names, figure.Name)
			}
		}
	}
	return names, index
}

// withoutRarity drops the "1 in N" of a value, for which a wide table has no room.
func withoutRarity(v block.Value) block.Value {
	if v.Digits != "" && v.Low == "" {
		return v.As(v.Shown)
	}
	return v
}

// hasProse reports whether b is prose, and one of blocks has its words.
func hasProse(blocks []block.Block, b block.Block) bool {
	words := block.Prose(b).String()
	return words != "" && slices.ContainsFunc(blocks, func(other block.Block) bool { return block.Prose(other).String() == words })
}

// sharedProse returns what every row's page says.
func sharedProse(rows []Swept) (shared []block.Block) {
	for i, row := range rows {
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
