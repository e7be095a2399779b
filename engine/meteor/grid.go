package meteor

import (
	"strconv"
	"strings"
)

// The size of a card.
const (
	Columns = 7
	Rows    = 9
)

// Colour says what a cell holds: nothing, a block of some colour, or an armed piece.
type Colour uint8

// What a cell can hold.
const (
	Empty Colour = iota
	Red
	Pink
	Yellow
	Green
	Blue
	Armed
)

// Kind is what a number does when it fires.
type Kind uint8

// The kinds. A cell without a number has the kind zero.
const (
	Bomb  Kind = iota + 1
	Right      // a meteor that flies down and to the right
	Left       // a meteor that flies down and to the left
)

// The card file's letters, indexed by Colour and by Kind.
const (
	colourLetters = ".RPYGBX"
	kindSigns     = " *><"
)

// A Cell is one square of a card.
type Cell struct {
	Colour Colour
	Number uint8 // from 1, or 0 for none
	Kind   Kind
}

func (c Cell) isBlock() bool { return c.Colour != Empty && c.Colour != Armed }

// String returns the cell as a card file spells it, such as "P13*".
func (c Cell) String() string {
	text := string(colourLetters[c.Colour])
	if c.Number != 0 {
		text += strconv.Itoa(int(c.Number)) + string(kindSigns[c.Kind])
	}
	return text
}

// A Grid holds the cells by column from the left, then by row from the bottom.
type Grid [Columns][Rows]Cell

// Cell returns the cell that bears a number, to read or to change, or nil if there is none.
func (g *Grid) Cell(number int) *Cell {
	x, y, found := g.Find(number)
	if !found {
		return nil
	}
	return &g[x][y]
}

// Find returns the column and row of the cell that bears a number.
func (g *Grid) Find(number int) (x, y int, found bool) {
	for x := range g {
		for y, cell := range &g[x] {
			if cell.Number != 0 && int(cell.Number) == number {
				return x, y, true
			}
		}
	}
	return 0, 0, false
}

// Lines returns the rows from the top, each as its cells with a space between them.
func (g Grid) Lines() []string {
	lines := make([]string, Rows)
	for y := range Rows {
		cells := make([]string, Columns)
		for x := range Columns {
			cells[x] = g[x][y].String()
		}
		lines[Rows-1-y] = strings.Join(cells, " ")
	}
	return lines
}

// Marks picks out some cells of a [Grid].
type Marks = [Columns][Rows]bool

func onGrid(x, y int) bool { return 0 <= x && x < Columns && 0 <= y && y < Rows }
