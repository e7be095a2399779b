package meteor

import (
	"cmp"
	"embed"
	"slices"
	"strings"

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
	return parse(&dialect, cardfile.Whole(data))
}

// A Part is the text of one card in a file that may hold several.
type Part struct{ text cardfile.Part }

// Parse reads the part's card. Its messages count lines from the top of the file.
func (p Part) Parse() (card Card, warnings []engine.Message, err error) {
	return parse(&dialect, p.text)
}

func parse(d *cardfile.Dialect, text cardfile.Part) (card Card, warnings []engine.Message, err error) {
	card, file, refusal := read(d, text)
	if refusal != nil {
		return Card{}, nil, refusal
	}
	warnings = file.Warnings
	if _, given := file.Keys["chests"]; !given {
		warnings = append(warnings, engine.Say("the card has no chests line, so each column has its own chest. Real cards have merged chests: add a line like chests: 2 1 1 1 2"))
	}
	return card, warnings, nil
}

// Salvage reads what it can of a file that [Parse] refuses, so that an editor can
// offer it for correction. The card may break the rules.
//
// The cells in unread are empty in the card: those that are missing or
// unreadable, and the last of a row that is too long. All are unread if data is
// no card in this format. skipped counts the other lines that could not be used.
func Salvage(data []byte) (card Card, unread Marks, skipped int) {
	card, file, _ := read(&dialect, cardfile.Whole(data))
	return card, file.Unread, file.Skipped
}

func read(d *cardfile.Dialect, text cardfile.Part) (Card, cardfile.File, *engine.Error) {
	card := NewCard(Grid{}, SeparateChests())
	file, err := d.Read(text, card.set)
	card.Title, card.Grid = file.Title, cardfile.CellsOf[Cell](&file.Grid)
	return card, file, cmp.Or(err, card.Record.settle(), checkMerged(file.Keys["chests"], card.Chests))
}

// checkMerged refuses a line such as 結合: 3 4, as reports also list the merged borders under that word.
func checkMerged(l cardfile.Line, chests Chests) *engine.Error {
	widths := chests.Widths()
	key, _, _ := strings.Cut(l.Folded, "#")
	if !strings.Contains(key, "結合") || strings.Contains(key, "連") || len(widths) == 1 || !slices.IsSorted(widths) || len(slices.Compact(widths)) < chests.Len() {
		return nil
	}
	return engine.Errorf("these could be the chests' widths, or the borders that are merged").At(l.Whole()).
		WithHint("write chests: %s for widths; for borders, give every chest's width from the left, like chests: 1 1 3 1 1", chests.String())
}

// Split cuts a file of cards, such as lotta deal prints, into one part for each.
// There is always at least one, and only one for a file that [Parse] accepts.
func Split(data []byte) (parts []Part) {
	for _, text := range dialect.Split(data) {
		parts = append(parts, Part{text})
	}
	return parts
}

//go:embed examples/*.txt
var examples embed.FS

// Examples returns the names of the built-in cards. They were dealt by a
// program, and none is from a real machine.
func Examples() []string { return []string{"standard", "heavy", "lively", "three-colours"} }

// Example returns a built-in card.
func Example(name string) (Card, error) {
	card, _, err := parse(&dialect, cardfile.Example(examples, Examples(), name))
	return card, err
}
