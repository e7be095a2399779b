package chain

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
	"github.com/lottaodds/lotta/engine/meteor"
)

// Columns is the width of a card, which is as high as Meteor Bomber's.
const Columns = 6

const rows = meteor.Rows

// A Card is everything that is settled before the first ball. Start from a parsed
// card or from [NewCard], and change its pay and bombs with [Card.Set]. It is a
// value: a copy shares nothing with its original.
type Card struct {
	Title string
	// Grid has an empty seventh column, and every number on it has the kind [meteor.Bomb].
	Grid meteor.Grid

	odds     [Columns]meteor.Multiple
	allClear meteor.Multiple
	bombs    mix
	shapes   [bombColours]shape
}

// The colours of a bomb are black, red, blue and rainbow.
const (
	black       = 0
	bombColours = 4
)

var bombNames = [bombColours]string{"black", "red", "blue", "rainbow"}

var standard = Card{
	odds:     [Columns]meteor.Multiple{150, 60, 50, 50, 60, 150},
	allClear: 50 * meteor.Bet,
	bombs:    allBlack,
	shapes:   [bombColours]shape{black: namedShape("cross")},
}

// NewCard returns a card with the standard pay, whose bombs are all black.
func NewCard(grid meteor.Grid) Card {
	card := standard
	card.Grid = grid
	return card
}

// AllBlack reports whether no bomb can have another colour.
func (c Card) AllBlack() bool { return c.bombs == allBlack }

// Meteor returns the Meteor Bomber card that plays and pays as this one does with
// every bomb black and no odds-ups. Its first six chests are the columns.
func (c Card) Meteor() meteor.Card {
	card := meteor.Card{
		Title: c.Title, Grid: c.Grid, Chests: meteor.SeparateChests(),
		Pay: meteor.Pay{ClearBase: c.allClear}, Rules: meteor.Rules{Blast: meteor.Cross},
	}
	copy(card.Pay.Odds[:], c.odds[:])
	return card
}

// Faults returns all that is wrong with the card's grid, in reading order.
func (c Card) Faults() []meteor.Fault { return dialect.Faults(cardfile.GridOf(c.Grid)) }

// Validate refuses a card that the rules do not allow, with the first thing wrong with it.
func (c Card) Validate() error {
	if faults := c.Faults(); len(faults) > 0 {
		return faults[0].Err
	}
	if err := c.bombsFault(); err != nil {
		return err
	}
	return nil
}

func (c *Card) bombsFault() *engine.Error {
	if c.bombs == (mix{}) { // the card was not made by NewCard
		return badWeights()
	}
	for colour, name := range bombNames {
		if c.bombs.weights[colour] > 0 && c.shapes[colour].text == "" {
			return engine.Errorf("%s bombs have a weight but no shape", name).
				WithHint("add a line like %s: square, or give them the weight 0", name)
		}
	}
	return nil
}
