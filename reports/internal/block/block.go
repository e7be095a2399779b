// Package block holds the parts that a page is made of. Sheets put blocks
// together and know no format; renderers draw them and know no game.
package block

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// A Block is one part of a page. Every renderer draws all of this package's blocks.
type Block interface{ block() }

// A Heading opens a section.
type Heading engine.Message

// A Paragraph is running text.
type Paragraph engine.Message

// A Note is small print: a method, an assumption or a credit.
type Note engine.Message

// A Caveat is text without which the figures would mislead, such as a what-if.
// Wherever a sheet adds it, it is shown under the title, where no crop loses it.
type Caveat engine.Message

// CaveatsFirst returns blocks with the caveats moved to the front.
func CaveatsFirst(blocks []Block) []Block {
	var caveats, others []Block
	for _, b := range blocks {
		if _, ok := b.(Caveat); ok {
			caveats = append(caveats, b)
		} else {
			others = append(others, b)
		}
	}
	return slices.Concat(caveats, others)
}

// A Legend is a [Note] on how to read a board, which some formats spell and others draw.
type Legend struct{ Spelled, Drawn engine.Message }

// Prose returns the words of a [Paragraph], [Note], [Caveat] or drawn [Legend], and otherwise zero.
func Prose(b Block) engine.Message {
	switch b := b.(type) {
	case Paragraph:
		return engine.Message(b)
	case Note:
		return engine.Message(b)
	case Caveat:
		return engine.Message(b)
	case Legend:
		return b.Drawn
	}
	return engine.Message{}
}

// Verbatim is text whose lines and spaces are kept, such as a card file.
type Verbatim string

// A Command is a line to type into a shell, without the prompt.
type Command string

// Links lead to other pages.
type Links []Link

// A Link leads to a relative path or an https address.
type Link struct {
	Text   engine.Message
	Target string
}

// A Preview is what a chat or a timeline shows of a link to a page, besides its title. It is no [Block].
type Preview struct{ Site, Summary engine.Message }

// Figures are a few named values.
type Figures []Figure

// A Figure is one of [Figures].
type Figure struct {
	Name  engine.Message
	Value Value
	Lead  bool // the answer that the reader came for, which stands out
	Cost  bool // the less, the better
}

// A Table has one value for each column in every row. Numbers line up by themselves.
type Table struct {
	Columns []engine.Message
	Rows    [][]Value
	// Bars, if set, make it a bar chart or a histogram: one length for each row, on any scale that starts at 0.
	Bars []float64
	// Draw, if set, says that the rows are ranked, and returns the board of one for a picture. Its first value is its name.
	Draw func(row int) Board
}

// Add appends a row.
func (t *Table) Add(row ...Value) { t.Rows = append(t.Rows, row) }

// AddBar appends a row and its bar.
func (t *Table) AddBar(length float64, row ...Value) {
	t.Rows, t.Bars = append(t.Rows, row), append(t.Bars, length)
}

func (Heading) block()   {}
func (Paragraph) block() {}
func (Note) block()      {}
func (Caveat) block()    {}
func (Legend) block()    {}
func (Verbatim) block()  {}
func (Command) block()   {}
func (Links) block()     {}
func (Figures) block()   {}
func (Table) block()     {}
func (Board) block()     {}
func (Gallery) block()   {}
func (Lines) block()     {}
