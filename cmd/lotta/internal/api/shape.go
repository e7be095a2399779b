package api

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// A shape is a game that the editor serves. The number of a draft's cells tells which it is.
// All such games share the grid of package meteor.
type shape struct {
	columns int
	merges  bool // its chests can be merged
	kinds   bool // its numbers have them
	faults  func(meteor.Grid) []meteor.Fault
	// card returns a draft's card, whose grid has not been checked. Even with an error, its chests can be shown.
	card    func(*draft) (card, error)
	parse   func(file []byte) (draft, []engine.Message, error)
	salvage func(file []byte) (d draft, unread meteor.Marks, skipped int)
	deal    func(*rand.Rand) draft
	example func() draft
}

// A card is a draft in its own game's terms.
type card interface {
	Set(key, value string) error
	Changes() iter.Seq2[string, string]
	String() string
	chests() []chest
	solvers(*exchange, oddsQuestion) ([]solver, error) // the report's comes first
}

// A chest is one as the page draws it.
type chest struct {
	Width int    `json:"width"`
	Base  string `json:"base"`
	Open  bool   `json:"open"`
	Times int    `json:"times"` // by which meteor hits multiply the base
}

// shapes are in the order of the page's SHAPES.
var shapes = []*shape{&meteorShape, &chainShape}

// shapeWith returns the shape that has a number of cells, or nil.
func shapeWith(cells int) *shape {
	if i := slices.IndexFunc(shapes, func(s *shape) bool { return s.columns*meteor.Rows == cells }); i >= 0 {
		return shapes[i]
	}
	return nil
}
