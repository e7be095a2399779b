package meteor

import (
	"fmt"
	"iter"
	"strings"

	"github.com/lottaodds/lotta/engine/internal/cardfile"
)

// String returns a valid card as a file that [Parse] reads back. Lines that
// would only state the standard pay or rules are left out, and the title is
// made into one line of at most 200 characters.
func (c Card) String() string {
	var file strings.Builder
	file.WriteString(cardfile.TitleLine(c.Title))
	for y := Rows - 1; y >= 0; y-- {
		for x := range Columns - 1 {
			fmt.Fprintf(&file, "%-5s", c.Grid[x][y])
		}
		fmt.Fprintln(&file, c.Grid[Columns-1][y])
	}
	fmt.Fprintln(&file, "chests:", c.Chests)
	for key, value := range c.Changes() {
		fmt.Fprintf(&file, "%s: %s\n", key, value)
	}
	return file.String() + c.Record.lines()
}

// Changes yields the pay and rules that are not the standard ones, as the keys and values of [Card.Set].
func (c Card) Changes() iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		standard := NewCard(Grid{}, Chests{}).settings()
		for i, setting := range c.settings() {
			if setting != standard[i] && !yield(setting.key, setting.value) {
				return
			}
		}
	}
}

func (c Card) settings() []struct{ key, value string } {
	return []struct{ key, value string }{
		{"odds", cardfile.Join(c.Pay.Odds[:], " ")},
		{"all-clear", fmt.Sprint(c.Pay.ClearBase, c.Pay.ClearStep, c.Pay.ClearChain)},
		{"blast", c.Rules.Blast.String()},
		{"meteor", c.Rules.Flight.String()},
	}
}

// String returns the blast as a card file spells it.
func (b Blast) String() string { return nameOf(blastNames[:], uint8(b)) }

// String returns the flight as a card file spells it.
func (f Flight) String() string { return nameOf(flightNames[:], uint8(f)) }

func nameOf(names []string, value uint8) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprint(value)
}
