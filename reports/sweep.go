package reports

import (
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/render"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A Swept is one layout of a sweep: what is needed of the page of its odds, or why it has none.
type Swept struct {
	Layout string
	Err    error
	JSON   []byte // the page's object, if the sweep is to be written as JSON

	figures block.Figures
	prose   []block.Block
}

// NewSwept keeps of a page only what a sweep in the format shows, as there may be thousands.
func NewSwept(page Page, format Format) (row Swept, err error) {
	if format == JSON {
		row.JSON, err = json.Marshal(page.Data)
		return row, err
	}
	row.figures = page.Figures()
	for _, b := range page.Blocks {
		if _, legend := b.(block.Legend); !legend && block.Prose(b).Format != "" {
			row.prose = append(row.prose, b)
		}
	}
	return row, nil
}

// NoteMark follows the name of a row that has a warning or a caveat of its own.
const NoteMark = " (!)"

// Sweep returns the page that sets the pages of one game's layouts in a table, with a
// column for each of their headline figures. The flags may be empty.
func Sweep(title engine.Message, flags string, rows []Swept) Page {
	solved := slices.DeleteFunc(slices.Clone(rows), func(row Swept) bool { return row.Err != nil })
	shared := sharedProse(solved)
	names, columnOf := figureColumns(solved)
	table := block.Table{Columns: append([]engine.Message{engine.Say("Layout")}, names...)}
	full := block.Table{Columns: append(slices.Clone(table.Columns), engine.Say("Error"), engine.Say("Notes"))}
	refused := block.Table{Columns: []engine.Message{engine.Say("Layout"), engine.Say("Error")}}
	noted := block.Table{Columns: []engine.Message{engine.Say("Layout"), engine.Say("Notes")}}
	for _, row := range rows {
		figures := make([]block.Value, len(names))
		for _, figure := range row.figures {
			figures[columnOf[figure.Name.String()]] = figure.Value
		}
		row.Layout = inFours(row.Layout)
		layout, fault, notes := block.Text(row.Layout), block.Value{}, caveatsOf(row.prose, nil)
		marked := layout
		if own := caveatsOf(row.prose, shared); own.Shown.Format != "" {
			marked = block.Text(row.Layout + NoteMark)
			noted.Add(layout, own)
		}
		if row.Err != nil {
			fault = block.Words(engine.Say("%s", row.Err))
			refused.Add(layout, fault)
		} else {
			table.Add(append([]block.Value{marked}, withoutRarity(figures)...)...)
		}
		full.Add(slices.Concat([]block.Value{layout}, figures, []block.Value{fault, notes})...)
	}

	asked := engine.Say("The exact odds of each layout.")
	if flags != "" {
		asked = engine.Say("The exact odds of each layout, with %s.", flags)
	}
	page := NewPage(title, sweepData{rows}, block.Paragraph(asked))
	if page.Rows = &full; len(solved) > 0 {
		page.Add(table)
	}
	if len(refused.Rows) > 0 {
		page.Add(block.Heading(engine.Say("Layouts that could not be used")), refused)
	}
	if len(noted.Rows) > 0 {
		page.Add(block.Heading(engine.Say("Notes on the rows marked (!)")), noted)
	}
	page.Add(shared...)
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

// withoutRarity drops the "1 in N" of values, for which a wide table has no room.
func withoutRarity(values []block.Value) []block.Value {
	values = slices.Clone(values)
	for i, v := range values {
		if v.Digits != "" && v.Low == "" {
			values[i] = v.As(v.Shown)
		}
	}
	return values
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

// caveatsOf returns as one cell the caveats in prose that are not among except.
func caveatsOf(prose, except []block.Block) block.Value {
	var own []engine.Message
	for _, b := range prose {
		if _, ok := b.(block.Caveat); ok && !hasProse(except, b) {
			own = append(own, block.Prose(b))
		}
	}
	if len(own) == 0 {
		return block.Value{}
	}
	return block.Words(sheet.Sentences(own[0], own[1:]...))
}

type sweepData struct {
	Cards []Swept `json:"cards"`
}

// WriteJSON makes the data [Streamed].
func (d sweepData) WriteJSON(w io.Writer) error { return render.JSONList(w, "cards", d.Cards) }

// MarshalJSON writes the layout as "file", and then an error or the keys of the page.
func (s Swept) MarshalJSON() ([]byte, error) {
	row := struct {
		File  string `json:"file"`
		Error string `json:"error,omitempty"`
	}{File: s.Layout}
	if s.Err != nil {
		row.Error = s.Err.Error()
		return json.Marshal(row)
	}
	head, _ := json.Marshal(row) // strings always marshal
	return slices.Concat(head[:len(head)-1], []byte(","), s.JSON[1:]), nil
}
