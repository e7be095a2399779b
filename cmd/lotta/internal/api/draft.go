package api

import (
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
)

// A draft is a card as the editor holds it: perhaps unfinished, perhaps against the rules.
type draft struct {
	Title    string            `json:"title"`
	Cells    cells             `json:"cells"`
	Chests   []int             `json:"chests"`
	Settings map[string]string `json:"settings"` // by its shape's keys, where they are not standard
	// Incomplete is set while the user has not seen to a part of its address or file that was lost.
	Incomplete bool `json:"incomplete,omitempty"`
}

// cells are a grid in reading order.
type cells []cell

type cell struct {
	Colour meteor.Colour `json:"colour"`
	Number uint8         `json:"number"`
	Kind   meteor.Kind   `json:"kind"`             // 0 in Chain Bomber
	Unsure bool          `json:"unsure,omitempty"` // the colour is a guess from a picture
}

// blank is the colour of a cell that has not been entered yet, which is not an empty one.
const blank = meteor.Armed + 1

func (all cells) columns() int { return len(all) / meteor.Rows }

// shape is nil for cells that the page would not send.
func (all cells) shape() *shape { return shapeWith(len(all)) }

// place returns the column and row of a cell from its place in reading order.
func (all cells) place(i int) (x, y int) { return i % all.columns(), meteor.Rows - 1 - i/all.columns() }

// cellsOf returns the cells of a Meteor Bomber grid.
func cellsOf(grid meteor.Grid) cells {
	all := make(cells, meteor.Columns*meteor.Rows)
	for i := range all {
		x, y := all.place(i)
		c := grid[x][y]
		all[i] = cell{Colour: c.Colour, Number: c.Number, Kind: c.Kind}
	}
	return all
}

// marked returns the marked cells' places in reading order.
func (all cells) marked(marks meteor.Marks) []int {
	places := []int{}
	for i := range all {
		if x, y := all.place(i); marks[x][y] {
			places = append(places, i)
		}
	}
	return places
}

// grid returns the cells as a grid in which blank ones are empty, and the places of those.
func (all cells) grid() (grid meteor.Grid, blanks []int) {
	for i, c := range all {
		if c.Colour == blank {
			c.Colour, blanks = meteor.Empty, append(blanks, i)
		}
		if c.Number != 0 && all.columns() == chain.Columns {
			c.Kind = meteor.Bomb
		}
		x, y := all.place(i)
		grid[x][y] = meteor.Cell{Colour: c.Colour, Number: c.Number, Kind: c.Kind}
	}
	return grid, blanks
}

// card returns the draft, which has a shape, as a card whose grid has not been checked.
// Even with an error, it has a pay table that can be shown.
func (d *draft) card() (card, error) {
	shape := d.Cells.shape()
	c, err := shape.card(d)
	if err != nil {
		return c, err
	}
	for _, key := range shape.keys {
		if value := d.Settings[key]; strings.TrimSpace(value) != "" {
			if err := c.Set(key, value); err != nil {
				return c, input.From(key, err)
			}
		}
	}
	if own, ok := c.(*chain.Card); ok {
		sound := *own
		sound.Grid = meteor.Grid{{{Colour: meteor.Red}}} // so that only the bombs can be at fault
		return c, input.From("bombs", sound.Validate())
	}
	return c, nil
}

// asMeteor returns the Meteor Bomber card that plays as c does, or as it does with black bombs.
func asMeteor(c card) meteor.Card {
	if own, ok := c.(*chain.Card); ok {
		return own.Meteor()
	}
	return *c.(*meteor.Card)
}

// finished returns the card of a draft that has no blank cell. A refusal names the field at fault, or else "card".
func (d *draft) finished() (card, error) {
	if d.Cells.shape() == nil {
		return nil, unreadable()
	}
	c, err := d.card()
	if _, blanks := d.Cells.grid(); len(blanks) > 0 {
		err = engine.Errorf("the card is not finished")
	}
	return c, input.From("card", err)
}

// game starts a game of Meteor Bomber on the draft, and refuses as [draft.finished] does.
func (d *draft) game() (meteor.Game, error) {
	c, err := d.finished()
	if err != nil {
		return meteor.Game{}, err
	}
	own, ok := c.(*meteor.Card)
	if !ok {
		return meteor.Game{}, unreadable()
	}
	game, err := meteor.NewGame(*own, nil)
	return game, input.From("card", err)
}

// A position is a finished draft and the balls drawn on it.
type position struct {
	Card  draft `json:"card"`
	Balls []int `json:"balls"`
}

func (p *position) game() (meteor.Game, error) {
	game, err := p.Card.game()
	if err != nil {
		return game, err
	}
	game, err = game.Draw(p.Balls...)
	return game, input.From("balls", err)
}
