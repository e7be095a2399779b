// Package balloon holds the rules of Bingo Balloon: a diamond of 25 cells, on
// which the player places FREEs after ball 5. Start from a [Game].
//
// docs/balloon.md says what is known and what is assumed.
package balloon

import (
	"cmp"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

const (
	// Cells are numbered from 1, row by row.
	Cells = engine.Pockets
	// PlaceAfter is the ball after which the FREEs are placed.
	PlaceAfter = 5
	// MaxPlus is the most +FREE cells on a card.
	MaxPlus = 3
	// MaxFrees is the most FREEs that a player gets.
	MaxFrees = 1 + MaxPlus
	// Bet is the bet in the units of pay.
	Bet = 100
)

// A Game is all that decides the odds.
type Game struct {
	Plus  []int // the +FREE cells
	Hit   []int // the cells hit so far, up to five
	Frees *int  // if set, so many FREEs are placed whatever is hit
	Place []int // with five cells hit, where the player would put some or all of the FREEs
}

// FreesFor returns the number of FREEs that the first five balls earn with hits.
func (g Game) FreesFor(hits []int) int {
	if g.Frees != nil {
		return *g.Frees
	}
	return 1 + common(g.Plus, hits)
}

// common counts the cells that are in both lists.
func common(a, b []int) (cells int) {
	for _, cell := range a {
		if slices.Contains(b, cell) {
			cells++
		}
	}
	return cells
}

var noCells = typed.Pattern(`^\s*(?:none|なし|無し|0)\s*$`)

// ParseCells reads different cells as people type them, such as 6,7,12 or none, and keeps their order.
func ParseCells(text string) ([]int, error) {
	if noCells().MatchString(typed.Fold(text)) {
		return nil, nil
	}
	cells, err := engine.ParseNumbers(typed.Unchain(text), 1, Cells)
	if err == nil && len(cells) == 0 {
		return nil, engine.Errorf("no cell is listed").WithHint("write cells like 6,7,12, or none")
	}
	return cells, cmp.Or(err, engine.CheckCells(cells))
}

// Validate refuses cells that are off the card, repeated or too many, and a placing before its time.
func (g Game) Validate() error {
	if err := cmp.Or(engine.CheckCells(g.Plus), engine.CheckCells(g.Hit), engine.CheckCells(g.Place)); err != nil {
		return err
	}
	switch frees := g.FreesFor(g.Hit); {
	case len(g.Plus) > MaxPlus:
		return engine.Errorf("a card has at most %d +FREE cells, not %d", MaxPlus, len(g.Plus))
	case len(g.Hit) > PlaceAfter:
		return engine.Errorf("%d cells are hit, and the FREEs are placed after ball %d", len(g.Hit), PlaceAfter).WithHint("list the first five")
	case frees < 0 || frees > MaxFrees:
		return engine.Errorf("%d is out of range", frees).WithHint("the numbers here are %d to %d", 0, MaxFrees)
	case len(g.Place) > 0 && len(g.Hit) < PlaceAfter:
		return engine.Errorf("the FREEs are placed once five cells are hit, not %d", len(g.Hit))
	case len(g.Place) > frees:
		return engine.Errorf("more FREEs are placed (%d) than this game gives (%d)", len(g.Place), frees)
	}
	return nil
}

// ValidateHits refuses the hits of a game that is played out, unless they are five to eight different cells.
func ValidateHits(hits []int) error {
	switch {
	case len(hits) > engine.Balls:
		return engine.Errorf("%d cells are hit, and a game has %d balls", len(hits), engine.Balls)
	case len(hits) < PlaceAfter:
		return engine.Errorf("the FREEs are placed once five cells are hit, not %d", len(hits))
	}
	return engine.CheckCells(hits)
}
