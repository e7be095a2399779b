// Package garden holds the rules of Bingo Garden: a 5×5 card whose inner ring
// the player may turn. Start from a [Game].
//
// docs/garden.md says what is known and what is assumed.
package garden

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/pay"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// The card's cells are 1 to 25, row by row.
const (
	Side   = 5
	Centre = 13
	// Bet is the bet in the units of pay.
	Bet = 100
	// TurnAfter is the last ball after which the ring may be turned.
	TurnAfter = 5
)

// A Game is all that decides the odds.
type Game struct {
	Free   []int   // the four cells besides the centre that start FREE
	Hit    []int   // the cells hit so far, as the ring stands now
	NoTurn bool    // the player leaves the ring alone
	Pay    []int64 // for 1, 2, 3 and 4 or more lines, in hundredths of the bet; nil means the real game's

	named bool // Free is that of a known card, which a machine may show turned or mirrored
}

// Cards returns the FREE cells of the eight known cards.
func Cards() [][]int {
	return [][]int{{3, 5, 11, 24}, {3, 5, 6, 7}, {3, 9, 11, 20}, {3, 5, 7, 11}, {3, 5, 6, 9}, {1, 5, 9, 11}, {3, 5, 7, 9}, {3, 5, 9, 11}}
}

// PayFor returns what a number of lines pays before the multiplier, in hundredths of the bet.
func (g Game) PayFor(lines int) int64 {
	table := g.Pay
	if table == nil {
		table = []int64{50, 200, 1000, 6000}
	}
	if lines == 0 {
		return 0
	}
	return table[min(lines, len(table))-1]
}

// Set reads one part of the game as people type it: "free", such as 3,5,9,11 or
// card8; "hit"; or "odds". A refused text changes nothing.
func (g *Game) Set(key, text string) (err error) {
	next := *g
	switch key {
	case "free":
		next.Free, next.named, err = parseFree(text)
		err = cmp.Or(err, validateFree(next.Free))
	case "hit":
		next.Hit, err = engine.ParseNumbers(text, 1, engine.Pockets)
		err = cmp.Or(err, validateHit(next.Hit))
	case "odds":
		next.Pay, err = pay.Parse(text)
		err = cmp.Or(err, validatePay(next.Pay))
	default:
		err = engine.Errorf("%q is not a key", key)
	}
	if err = cmp.Or(err, next.validateOrientation()); err == nil {
		*g = next
	}
	return err
}

var cardName = typed.Pattern(`^\s*(?:card|カ-ド|カ-ト\x{3099})[\s:#-]*(?:no\.? ?)?\(?(\d{1,9}|[①-⑳])\)?番?\s*$`)

func parseFree(text string) (cells []int, named bool, err error) {
	if name := cardName().FindStringSubmatch(typed.Fold(text)); name != nil {
		number, ok := typed.Whole(name[1])
		if !ok {
			number = int([]rune(name[1])[0]-'①') + 1
		}
		if number < 1 || number > len(Cards()) {
			return nil, false, engine.Errorf("there is no card %d", number).WithHint("the known cards are card1 to card%d", len(Cards()))
		}
		return Cards()[number-1], true, nil
	}
	cells, err = engine.ParseNumbers(text, 1, engine.Pockets)
	if i := slices.Index(cells, Centre); i >= 0 && len(cells) == 5 {
		cells = slices.Delete(cells, i, i+1) // the player has listed every FREE cell
	}
	slices.Sort(cells)
	return cells, false, err
}

// validateOrientation refuses hits on a card that is known only by its name, as they could be on any of its [Symmetries].
func (g Game) validateOrientation() error {
	if !g.named || !slices.ContainsFunc(g.Hit, func(cell int) bool { return cell != Centre }) {
		return nil
	}
	alike := Symmetries(g.Free)
	other := slices.DeleteFunc(alike, func(free []int) bool { return slices.Equal(free, g.Free) })[0]
	list := func(free []int) string { return fmt.Sprintf("%d,%d,%d,%d", free[0], free[1], free[2], free[3]) }
	return engine.Errorf("the screen may show this card turned or mirrored, which changes what the hits are worth").
		WithHint("in place of its name, list the FREE cells as the screen shows them, such as %s or %s", list(g.Free), list(other))
}

// Validate refuses cells that are off the card or repeated, too many or too few, and a bad pay table.
func (g Game) Validate() error {
	if err := cmp.Or(validateFree(g.Free), validateHit(g.Hit)); err != nil || g.Pay == nil {
		return err
	}
	return validatePay(g.Pay)
}

func validateFree(cells []int) error {
	switch {
	case slices.Contains(cells, Centre):
		return engine.Errorf("cell %d is the centre, which is always FREE", Centre).WithHint("list the four others, like 3,5,9,11, or name a card, like card8")
	case len(cells) != 4:
		return engine.Errorf("a card has 4 FREE cells besides the centre, not %d", len(cells)).WithHint("list the four others, like 3,5,9,11, or name a card, like card8")
	}
	return engine.CheckCells(cells)
}

func validateHit(cells []int) error {
	if len(cells) > engine.Balls {
		return engine.Errorf("%d cells are hit, and a game has %d balls", len(cells), engine.Balls)
	}
	return engine.CheckCells(cells)
}

func validatePay(table []int64) error { return pay.Validate(table, 4, "0.5,2,10,60") }
