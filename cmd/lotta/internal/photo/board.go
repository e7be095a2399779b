package photo

import (
	"math"

	"github.com/lottaodds/lotta/engine/meteor"
)

// A board says how cells lie, in rows from the top left.
type board []struct {
	neighbours []int // above, below and beside the cell
	// The cell itself is no witness of its light, or a red block could pass for a pink one in the shade.
	witnesses []witness
}

// A witness is a cell that tells of the light on another, and how much.
type witness struct {
	cell   int
	weight float64
}

func newBoard(columns int) board {
	const reach = 0.7 // of a witness: the deviation of a Gaussian, in cells
	b := make(board, columns*meteor.Rows)
	join := func(i, j int) {
		b[i].neighbours, b[j].neighbours = append(b[i].neighbours, j), append(b[j].neighbours, i)
	}
	for i := range b {
		if i%columns > 0 {
			join(i, i-1)
		}
		if i >= columns {
			join(i, i-columns)
		}
		for j := range b {
			distance := math.Hypot(float64(i%columns-j%columns), float64(i/columns-j/columns)) / reach
			if i != j && distance < 2.5 {
				b[i].witnesses = append(b[i].witnesses, witness{j, math.Exp(-distance * distance / 2)})
			}
		}
	}
	return b
}
