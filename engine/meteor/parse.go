package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
)

// MaxFileSize is the size of the largest card file, in bytes.
const MaxFileSize = cardfile.MaxSize

// Parse reads a card file, in any of the forms that docs/cards.md lists. An
// error is an [*engine.Error] whose place lacks only its source. The warnings
// are of things that are allowed but seldom meant. A file that gives no title
// leaves it empty.
func Parse(data []byte) (card Card, warnings []engine.Message, err error) {
	return Part{cardfile.Part{Data: data}}.Parse()
}

// A Part is the text of one card in a file that may hold several.
type Part struct{ text cardfile.Part }

// Parse is [Parse] for a part. Its messages count lines from the top of the file.
func (p Part) Parse() (card Card, warnings []engine.Message, err error) {
	return parse(&dialect, p.text)
}

func parse(d *cardfile.Dialect, text cardfile.Part) (card Card, warnings []engine.Message, err error) {
	card = unmerged()
	file, err := d.Read(text, card.set)
	if err != nil {
		return Card{}, nil, err
	}
	if err := card.Record.settle(); err != nil {
		return Card{}, nil, err
	}
	card.Title, card.Grid, warnings = file.Title, cardfile.CellsOf[Cell](&file.Grid), file.Warnings
	if _, given := file.Keys["chests"]; !given {
		warnings = append(warnings, engine.Say("the card has no chests line, so each column has its own chest. Real cards have merged chests: add a line like chests: 2 1 1 1 2"))
	}
	return card, warnings, nil
}

// unmerged returns a card as it is before any line of its file.
func unmerged() Card { return NewCard(Grid{}, SeparateChests()) }

// Split cuts a file of cards, such as lotta deal prints, into one part for each.
// There is always at least one, and only one for a file that [Parse] accepts.
//
// The lines between two grids are divided at their last blank line, but no later
// than a line that the upper card cannot take: free text, or a key that it has already.
func Split(data []byte) (parts []Part) {
	for _, text := range dialect.Split(data) {
		parts = append(parts, Part{text})
	}
	return parts
}
