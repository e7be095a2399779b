package chain

import (
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// bombRows is the number of rows, from the bottom, in which a dealt bomb may be.
const bombRows = 4

// Deal returns the grid of a random card. Each colour is one that differs from the
// neighbours already placed. One cell in the lowest four rows is a bomb, and the other
// 24 numbers are on any cells. Users keep seeds, so the order of the rolls is fixed.
func Deal(random *rand.Rand) meteor.Grid {
	var grid meteor.Grid
	var leftColumn [rows]meteor.Cell
	for x := range Columns {
		below := meteor.Empty
		for y := range rows {
			below = colourBesides(random, below, leftColumn[y].Colour)
			grid[x][y].Colour = below
		}
		leftColumn = grid[x]
	}
	anyCell := func(rows int) *meteor.Cell {
		i := random.IntN(Columns * rows)
		return &grid[i%Columns][i/Columns]
	}
	bomb := meteor.Cell{Colour: meteor.Armed, Number: uint8(1 + random.IntN(engine.Pockets)), Kind: meteor.Bomb}
	*anyCell(bombRows) = bomb
	for number := uint8(1); number <= engine.Pockets; {
		if number == bomb.Number {
			number++
		} else if cell := anyCell(rows); cell.Number == 0 {
			cell.Number, cell.Kind = number, meteor.Bomb
			number++
		}
	}
	return grid
}

func colourBesides(random *rand.Rand, one, other meteor.Colour) meteor.Colour {
	for {
		if colour := meteor.Red + meteor.Colour(random.IntN(int(meteor.Blue))); colour != one && colour != other {
			return colour
		}
	}
}
