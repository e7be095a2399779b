package moonlight

import "strings"

// A Cell is one place of the grid.
type Cell uint8

// What a cell can hold.
const (
	Empty Cell = iota
	Balloon
	BombBalloon
)

// A Grid holds the cells by row from the top, then by column from the left.
// Its methods are the plain engine, which [Board] is tested against.
type Grid [Size][Size]Cell

// Marks picks out some cells of a [Grid].
type Marks [Size][Size]bool

// NewGrid returns a full grid. It has a bomb only if that is on a given balloon.
func NewGrid(bomb Bomb) Grid {
	var grid Grid
	for row := range Size {
		for column := range Size {
			grid[row][column] = Balloon
		}
	}
	if row, column, ok := bomb.Cell(); ok {
		grid[row-1][column-1] = BombBalloon
	}
	return grid
}

// Clear reports whether every balloon is popped.
func (g Grid) Clear() bool { return g == Grid{} }

// Left returns the number of balloons.
func (g Grid) Left() int { return Size*Size - strings.Count(strings.Join(g.Lines(), ""), ".") }

// Lines returns the rows from the top, with o for a balloon, * for the bomb and . for neither.
func (g Grid) Lines() []string {
	lines := make([]string, Size)
	for row := range Size {
		for _, cell := range g[row] {
			lines[row] += string(".o*"[cell])
		}
	}
	return lines
}

// Fire returns the grid after an arrow has fired and the balloons have floated
// up, and the cells that it popped. Arrow 0, a ball that fires none, does nothing.
func (g Grid) Fire(arrow int) (after Grid, popped Marks) {
	for row := range Size {
		for column := range Size {
			if onLine(arrow, row, column) {
				g.pop(row, column, &popped)
			}
		}
	}
	for column := range Size {
		top := 0
		for row := range Size {
			if g[row][column] != Empty && !popped[row][column] {
				after[top][column] = g[row][column]
				top++
			}
		}
	}
	return after, popped
}

// pop marks a balloon, and with a bomb its four direct neighbours.
func (g *Grid) pop(row, column int, popped *Marks) {
	if !onGrid(row, column) || g[row][column] == Empty {
		return
	}
	popped[row][column] = true
	if g[row][column] == BombBalloon {
		g.pop(row-1, column, popped)
		g.pop(row+1, column, popped)
		g.pop(row, column-1, popped)
		g.pop(row, column+1, popped)
	}
}

// onLine reports whether an arrow passes through a cell, counted from 0.
func onLine(arrow, row, column int) bool {
	switch arrow {
	case 2, 3, 4, 5:
		return row == 5-arrow
	case 12, 13, 14, 15:
		return row == arrow-12
	case 7, 8, 9, 10:
		return column == arrow-7
	case 1, 11:
		return row+column == Size-1
	case 6, 16:
		return row == column
	}
	return false
}

func onGrid(row, column int) bool { return 0 <= row && row < Size && 0 <= column && column < Size }
