package block

import (
	"fmt"

	"github.com/lottaodds/lotta/engine"
)

// A Board is a grid of tiles: a card with its chests, or balloons with their arrows.
type Board struct {
	Caption engine.Message // above the board; may be zero
	Rows    [][]Tile       // from the top; all rows span the same number of columns
}

// A Gallery sets boards side by side, as many as fit.
type Gallery []Board

// A Tile is one place on a board. The zero tile is blank.
//
// In plain text it reads Letter, Text, Sign, as in "P13*", and then any Figure. All should be
// ASCII, which every terminal draws at the same width.
type Tile struct {
	Letter string // names the colour, for those who cannot see it
	Text   string
	Sign   string
	Glyph  string // stands for Sign where any character can be drawn, as ↘ for >
	Figure string // a short figure under the rest, as on a heat map
	Colour Colour
	Shape  Shape
	Span   int  // columns covered; 0 means 1
	Marked bool // picked out: in brackets or ringed
}

// Plain returns the tile as plain text.
func (t Tile) Plain() string {
	if t.Figure != "" {
		return fmt.Sprintf("%3s %4s", t.Letter+t.Text+t.Sign, t.Figure)
	}
	return t.Letter + t.Text + t.Sign
}

// Columns returns the number of columns that the tile covers.
func (t Tile) Columns() int { return max(t.Span, 1) }

// Shape is the outline of a tile.
type Shape uint8

// The shapes.
const (
	Bare   Shape = iota // text alone: a label, an arrow, an empty cell
	Square              // a block
	Round               // a balloon or a bomb
	Box                 // a chest: its width shows even without colour
	Tag                 // small text in a low row, such as under a chest
)

// Colour fills a tile, or colours the text of a bare one.
type Colour uint8

// The colours.
const (
	Plain Colour = iota
	Red
	Pink
	Yellow
	Green
	Blue
	Dark
	Gold
	Faint // what is absent or spent

	// A heat map runs from Cold through Cool, Plain and Warm to Hot.
	Cold
	Cool
	Warm
	Hot
)
