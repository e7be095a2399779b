// Package cardfile reads the card files of Meteor Bomber and Chain Bomber, in all
// the forms that docs/cards.md lists, and checks their grids. A [Dialect] holds
// what differs between the games.
package cardfile

import "github.com/lottaodds/lotta/engine"

// A Dialect is one game's form of the card file.
type Dialect struct {
	Columns   int
	OnlyBombs bool // every number is a bomb, and needs no sign
	BeforeBet bool // no piece is armed yet, and a number without a sign is a bomb
	MaxArmed  int  // pieces at the start; 0 for any number

	// Spellings lists those of each key but title and format, its own name first.
	Spellings [][]string
	// Aliases are words that titles also begin with, as in "Bet on this one". They name
	// a key only when a value or a colon follows, and a word near one is no typo.
	Aliases map[string]string
	// Accepts reports whether a key can have some values.
	Accepts func(key string, l Line, values []Field) bool
	// Choices are the words that those keys take as values.
	Choices []string
	// Hidden returns the key that a line of free text seems to set, if any.
	Hidden func(Phrase) string

	Hints Hints
}

// Hints tell how to write a grid, a cell, an armed piece and a key.
type Hints struct{ Grid, Cell, Armed, Key engine.Message }

// The spellings of the keys that both games have.
var (
	OddsKey  = []string{"odds", "配当"}
	ClearKey = []string{"all-clear", "全消し", "allclear", "all_clear", "all clear"}
)
