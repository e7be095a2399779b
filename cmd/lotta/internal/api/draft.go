package api

import (
	"slices"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// A draft is a card as the editor holds it: perhaps unfinished, perhaps against the rules.
type draft struct {
	Title    string            `json:"title"`
	Cells    cells             `json:"cells"`
	Chests   []int             `json:"chests"`
	Settings map[string]string `json:"settings"` // by the keys of a card file, where they are not standard
	// Incomplete is set while the user has not seen to a part of its address or file that was lost.
	Incomplete bool `json:"incomplete,omitempty"`
	// A draft has no odds until the user has confirmed its chests, and what a picture proposed.
	UnsureChests bool `json:"unsureChests,omitempty"`
	Proposed     bool `json:"proposed,omitempty"`
	Tried        bool `json:"tried,omitempty"` // it is a real card with a change that the user is trying
}

// cells are a grid in reading order.
type cells []cell

type cell struct {
	Colour meteor.Colour `json:"colour"`
	Number uint8         `json:"number"`
	Kind   meteor.Kind   `json:"kind"`             // 0 if it is unknown, or the game has none
	Unsure bool          `json:"unsure,omitempty"` // it is a doubtful reading of a picture
}

// blank is the colour of a cell that has not been entered yet, which is not an empty one.
const blank = meteor.Armed + 1

func (all cells) columns() int { return len(all) / meteor.Rows }

// shape is nil for cells that the page would not send.
func (all cells) shape() *shape { return shapeWith(len(all)) }

// place returns the column and row of a cell from its place in reading order.
func (all cells) place(i int) (x, y int) { return i % all.columns(), meteor.Rows - 1 - i/all.columns() }

// cellsOf returns the cells of a grid's first columns.
func cellsOf(grid meteor.Grid, columns int) cells {
	all := make(cells, columns*meteor.Rows)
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

// beforeBet reports whether the kind of some number is unknown.
func (all cells) beforeBet() bool {
	return all.shape().kinds && slices.ContainsFunc(all, func(c cell) bool { return c.Number != 0 && c.Kind == 0 })
}

// grid returns the cells as a grid, and the places of the blank ones.
// Those are empty in the grid, and a bomb stands in where a number has no kind.
func (all cells) grid() (grid meteor.Grid, blanks []int) {
	for i, c := range all {
		if c.Colour == blank {
			c.Colour, blanks = meteor.Empty, append(blanks, i)
		}
		if c.Number != 0 && c.Kind == 0 {
			c.Kind = meteor.Bomb
		}
		x, y := all.place(i)
		grid[x][y] = meteor.Cell{Colour: c.Colour, Number: c.Number, Kind: c.Kind}
	}
	return grid, blanks
}

// applySettings sets those of the draft's settings that have one of keys. A refusal names the key.
func (d *draft) applySettings(c card, keys ...string) error {
	for _, key := range keys {
		if value := d.Settings[key]; strings.TrimSpace(value) != "" {
			if err := c.Set(key, value); err != nil {
				return input.From(key, err)
			}
		}
	}
	return nil
}

// finished returns the card of a draft that is whole, sound and confirmed. A refusal names the field at fault, or else "card".
func (d *draft) finished() (card, error) {
	if d.Cells.shape() == nil {
		return nil, badRequest()
	}
	c, err := d.Cells.shape().card(d)
	switch _, blanks := d.Cells.grid(); {
	case len(blanks) > 0 || len(d.Cells.due()) > 0:
		err = engine.Errorf("the card is not finished")
	case len(d.Cells.faults()) > 0:
		err = onBoard(d.Cells.faults()[0])
	case d.Proposed:
		err = engine.Errorf("the card has yet to be compared with its picture")
	case d.UnsureChests:
		err = engine.Errorf("the chests have yet to be confirmed")
	}
	return c, input.From("card", err)
}

// A position is a finished draft and the balls drawn on it.
type position struct {
	Card  draft `json:"card"`
	Balls []int `json:"balls"`
}
