package api

import (
	"maps"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// A draft is a card as the editor holds it: perhaps unfinished, perhaps against the rules.
type draft struct {
	Title    string            `json:"title"`
	Cells    cells             `json:"cells"`
	Chests   meteor.Chests     `json:"chests"`
	Settings map[string]string `json:"settings"` // by settingKeys, where they are not standard
	// Incomplete is set while the user has not seen to a part of its address or file that was lost.
	Incomplete bool `json:"incomplete,omitempty"`
}

// settingKeys are the lines of a card file that change the pay and the rules.
var settingKeys = []string{"odds", "all-clear", "blast", "meteor"}

// cells are a grid in reading order.
type cells [meteor.Rows * meteor.Columns]cell

type cell struct {
	Colour meteor.Colour `json:"colour"`
	Number uint8         `json:"number"`
	Kind   meteor.Kind   `json:"kind"`
	Unsure bool          `json:"unsure,omitempty"` // the colour is a guess from a picture
}

// blank is the colour of a cell that has not been entered yet, which is not an empty one.
const blank = meteor.Armed + 1

// place returns the column and row of a grid's cell from its place in reading order.
func place(i int) (x, y int) { return i % meteor.Columns, meteor.Rows - 1 - i/meteor.Columns }

func cellsOf(grid meteor.Grid) (all cells) {
	for i := range all {
		x, y := place(i)
		c := grid[x][y]
		all[i] = cell{Colour: c.Colour, Number: c.Number, Kind: c.Kind}
	}
	return all
}

// marked returns the marked cells' places in reading order.
func marked(marks meteor.Marks) []int {
	places := []int{}
	for i := range len(cells{}) {
		if x, y := place(i); marks[x][y] {
			places = append(places, i)
		}
	}
	return places
}

func draftOf(card meteor.Card) draft {
	return draft{Title: card.Title, Cells: cellsOf(card.Grid), Chests: card.Chests, Settings: maps.Collect(card.Changes())}
}

// grid returns the cells as a grid in which blank ones are empty, and the places of those.
func (all cells) grid() (grid meteor.Grid, blanks []int) {
	for i, c := range all {
		if c.Colour == blank {
			c.Colour, blanks = meteor.Empty, append(blanks, i)
		}
		x, y := place(i)
		grid[x][y] = meteor.Cell{Colour: c.Colour, Number: c.Number, Kind: c.Kind}
	}
	return grid, blanks
}

// card returns the draft as a card whose grid has not been checked. Even with an
// error, it has chests and a pay table that can be shown.
func (d *draft) card() (meteor.Card, error) {
	grid, _ := d.Cells.grid()
	card := meteor.NewCard(grid, nil)
	card.Title = d.Title
	if err := card.Set("chests", d.Chests.String()); err != nil {
		return card, err
	}
	for _, key := range settingKeys {
		if value := d.Settings[key]; strings.TrimSpace(value) != "" {
			if err := card.Set(key, value); err != nil {
				return card, input.From(key, err)
			}
		}
	}
	return card, nil
}

// game starts a game on the draft. A refusal names the field at fault, or else "card".
func (d *draft) game() (meteor.Game, error) {
	card, err := d.card()
	if _, blanks := d.Cells.grid(); len(blanks) > 0 {
		err = engine.Refuse(engine.AgainstRules, "the card is not finished")
	}
	if err != nil {
		return meteor.Game{}, input.From("card", err)
	}
	game, err := meteor.NewGame(card, nil)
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
