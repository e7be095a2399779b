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
}

// settingKeys are the lines of a card file that change the pay and the rules.
var settingKeys = []string{"odds", "all-clear", "blast", "meteor"}

// cells are a grid in reading order.
type cells [meteor.Rows * meteor.Columns]cell

type cell struct {
	Colour meteor.Colour `json:"colour"`
	Number uint8         `json:"number"`
	Kind   meteor.Kind   `json:"kind"`
}

// blank is the colour of a cell that has not been entered yet, which is not an empty one.
const blank = meteor.Armed + 1

// place returns the column and row of a grid's cell from its place in reading order.
func place(i int) (x, y int) { return i % meteor.Columns, meteor.Rows - 1 - i/meteor.Columns }

func cellsOf(grid meteor.Grid) (all cells) {
	for i := range all {
		x, y := place(i)
		all[i] = cell(grid[x][y])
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
	return draft{card.Title, cellsOf(card.Grid), card.Chests, maps.Collect(card.Changes())}
}

// grid returns the draft's grid, in which blank cells are empty, and their places.
func (d *draft) grid() (grid meteor.Grid, blanks []int) {
	for i, c := range d.Cells {
		if c.Colour == blank {
			c.Colour, blanks = meteor.Empty, append(blanks, i)
		}
		x, y := place(i)
		grid[x][y] = meteor.Cell(c)
	}
	return grid, blanks
}

// card returns the draft as a card whose grid has not been checked. Even with an
// error, it has chests and a pay table that can be shown.
func (d *draft) card() (meteor.Card, error) {
	grid, _ := d.grid()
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

// A position is a finished draft and the balls drawn on it.
type position struct {
	Card  draft `json:"card"`
	Balls []int `json:"balls"`
}

func (p *position) game() (meteor.Game, error) {
	if _, blanks := p.Card.grid(); len(blanks) > 0 {
		return meteor.Game{}, engine.Refuse(engine.AgainstRules, "the card is not finished")
	}
	card, err := p.Card.card()
	if err != nil {
		return meteor.Game{}, err
	}
	game, err := meteor.NewGame(card, nil)
	if err != nil {
		return meteor.Game{}, err
	}
	game, err = game.Draw(p.Balls...)
	return game, input.From("balls", err)
}
