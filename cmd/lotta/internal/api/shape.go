package api

import (
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
)

// A shape is a game that the editor serves. The number of a draft's cells tells which it is.
type shape struct {
	columns int
	keys    []string // the lines of its card file that change the pay and the rules
	faults  func(meteor.Grid) []meteor.Fault
	// card returns a draft's card with the standard pay and rules. Even with an error, it can be shown.
	card    func(*draft) (card, error)
	parse   func(file []byte) (draft, []engine.Message, error)
	salvage func(file []byte) (d draft, unread meteor.Marks, skipped int)
	deal    func(*rand.Rand) draft
	example func() draft
}

// A card is a *[meteor.Card] or a *[chain.Card].
type card interface {
	Set(key, value string) error
	Changes() iter.Seq2[string, string]
	String() string
}

// shapes are in the order of the page's SHAPES.
var shapes = []*shape{&meteorShape, &chainShape}

var meteorShape = shape{
	columns: meteor.Columns, keys: []string{"odds", "all-clear", "blast", "meteor"}, faults: meteor.Grid.Faults,
	card: func(d *draft) (card, error) {
		grid, _ := d.Cells.grid()
		c := meteor.NewCard(grid, meteor.Chests{})
		c.Title = d.Title
		return &c, c.Set("chests", strings.Trim(fmt.Sprint(d.Chests), "[]"))
	},
	parse: func(file []byte) (draft, []engine.Message, error) {
		c, warnings, err := meteor.Parse(file)
		return draftOf(c), warnings, err
	},
	salvage: func(file []byte) (draft, meteor.Marks, int) {
		c, unread, skipped := meteor.Salvage(file)
		return draftOf(c), unread, skipped
	},
	deal: func(random *rand.Rand) draft {
		dealer, _ := meteor.NewDealer(meteor.StandardDeal()) // which is valid
		return draftOf(dealer.Card(random))
	},
	example: func() draft {
		c, _ := meteor.Example("standard") // it is built in
		return draftOf(c)
	},
}

var chainShape = shape{
	columns: chain.Columns, keys: []string{"odds", "all-clear", "bombs", "red", "blue", "rainbow"},
	faults: func(grid meteor.Grid) []meteor.Fault { return chain.NewCard(grid).Faults() },
	card: func(d *draft) (card, error) {
		grid, _ := d.Cells.grid()
		c := chain.NewCard(grid)
		c.Title = d.Title
		return &c, nil
	},
	parse: func(file []byte) (draft, []engine.Message, error) {
		c, warnings, err := chain.Parse(file)
		return chainDraft(c), warnings, err
	},
	salvage: func(file []byte) (draft, meteor.Marks, int) {
		c, unread, skipped := chain.Salvage(file)
		return chainDraft(c), unread, skipped
	},
	deal: func(random *rand.Rand) draft { return chainDraft(chain.NewCard(chain.Deal(random))) },
	example: func() draft {
		c, _ := chain.Example("standard") // it is built in
		return chainDraft(c)
	},
}

// shapeWith returns the shape that has a number of cells, or nil.
func shapeWith(cells int) *shape {
	if i := slices.IndexFunc(shapes, func(s *shape) bool { return s.columns*meteor.Rows == cells }); i >= 0 {
		return shapes[i]
	}
	return nil
}

func draftOf(c meteor.Card) draft {
	return draft{Title: c.Title, Cells: cellsOf(c.Grid), Chests: c.Chests.Widths(), Settings: maps.Collect(c.Changes())}
}

// chainDraft shows the odds of each column as a chest of its own.
func chainDraft(c chain.Card) draft {
	all := make(cells, chain.Columns*meteor.Rows)
	for i := range all {
		x, y := all.place(i)
		all[i] = cell{Colour: c.Grid[x][y].Colour, Number: c.Grid[x][y].Number}
	}
	return draft{Title: c.Title, Cells: all, Chests: slices.Repeat([]int{1}, chain.Columns), Settings: maps.Collect(c.Changes())}
}
