package cardfile

import "github.com/lottaodds/lotta/engine"

// The size of the largest grid.
const (
	maxColumns = 7
	Rows       = 9
)

// The colours and kinds have the values that package meteor gives them.
const (
	empty uint8 = iota
	red
	pink
	yellow
	green
	blue
	armed
)

const (
	bomb uint8 = iota + 1
	right
	left
)

// A Cell is one square of a card.
type Cell struct{ Colour, Number, Kind uint8 }

// A Grid holds the cells by column from the left, then by row from the bottom.
// The columns that a game lacks are empty.
type Grid [maxColumns][Rows]Cell

// Marks picks out some cells of a [Grid].
type Marks = [maxColumns][Rows]bool

// A gameCell is a [Cell] in a game's own types.
type gameCell[C, K ~uint8] interface {
	~struct {
		Colour C
		Number uint8
		Kind   K
	}
}

// GridOf converts a game's grid.
func GridOf[G gameCell[C, K], C, K ~uint8](cells [maxColumns][Rows]G) *Grid {
	var grid Grid
	for x := range cells {
		for y, cell := range &cells[x] {
			c := struct {
				Colour C
				Number uint8
				Kind   K
			}(cell)
			grid[x][y] = Cell{uint8(c.Colour), c.Number, uint8(c.Kind)}
		}
	}
	return &grid
}

// CellsOf converts a grid to a game's own types.
func CellsOf[G gameCell[C, K], C, K ~uint8](grid *Grid) (cells [maxColumns][Rows]G) {
	for x := range grid {
		for y, c := range &grid[x] {
			cells[x][y] = G{C(c.Colour), c.Number, K(c.Kind)}
		}
	}
	return cells
}

// Missing returns the numbers of the wheel that are on no cell, in ascending order.
func (g *Grid) Missing() (missing []int) {
	var present [1 << 8]bool
	for x := range g {
		for _, cell := range &g[x] {
			present[cell.Number] = true
		}
	}
	for number := 1; number <= engine.Pockets; number++ {
		if !present[number] {
			missing = append(missing, number)
		}
	}
	return missing
}
