package moonlight

import "math/bits"

// A Board is a grid packed into two planes of one bit a cell:
//
//	row 1 | 0 4  8 12
//	row 2 | 1 5  9 13      down is <<1
//	row 3 | 2 6 10 14      right is <<4
//	row 4 | 3 7 11 15
//
// Equal grids have equal boards, and the zero Board is clear.
type Board struct{ balloons, bomb uint16 }

const (
	topRow     = 0x1111
	bottomRow  = topRow << (Size - 1)
	leftColumn = 0x000f
	rising     = 0x1248
	falling    = 0x8421
)

// lines holds the cells that each arrow passes through.
var lines = [Arrows + 1]uint16{
	1: rising, 2: topRow << 3, 3: topRow << 2, 4: topRow << 1, 5: topRow, 6: falling,
	7: leftColumn, 8: leftColumn << 4, 9: leftColumn << 8, 10: leftColumn << 12,
	11: rising, 12: topRow, 13: topRow << 1, 14: topRow << 2, 15: topRow << 3, 16: falling,
}

// NewBoard returns the board of [NewGrid].
func NewBoard(bomb Bomb) Board {
	board := Board{balloons: 1<<(Size*Size) - 1}
	if row, column, ok := bomb.Cell(); ok {
		board.bomb = 1 << (Size*(column-1) + row - 1)
	}
	return board
}

// Clear reports whether every balloon is popped.
func (b Board) Clear() bool { return b.balloons == 0 }

// Fire returns the board after an arrow from 0 to [Arrows], as [Grid.Fire] does.
func (b Board) Fire(arrow int) Board {
	popped := lines[arrow]
	if popped&b.bomb != 0 {
		popped |= (b.bomb&^topRow)>>1 | (b.bomb&^bottomRow)<<1 | b.bomb>>Size | b.bomb<<Size
	}
	left, bomb := b.balloons&^popped, b.bomb&^popped
	// The bomb rises by one for each balloon popped above it.
	column := uint16(leftColumn) << (bits.TrailingZeros16(bomb) / Size * Size)
	bomb >>= bits.OnesCount16(popped & column & (bomb - 1))
	// Balloons are alike, so floating sorts each column: full cells to the top.
	for range Size - 1 {
		risers := left & (^left << 1) &^ topRow
		left ^= risers | risers>>1
	}
	return Board{left, bomb}
}
