package kernel

import "github.com/lottaodds/lotta/engine/meteor"

const (
	rows   = meteor.Rows
	column = 1<<rows - 1                  // the cells of the first column
	all    = 1<<(meteor.Columns*rows) - 1 // every cell
	bottom = all / column                 // the lowest cell of each column
	top    = bottom << (rows - 1)         // the highest
	noCell = meteor.Columns * rows        // the one bit that is no cell
)

// up moves cells up by n rows, and loses those that leave their column.
func up(cells uint64, n uint) uint64 { return cells << n & (bottom * (column << n & column)) }

// down moves cells down by n rows, and loses those that leave their column.
func down(cells uint64, n uint) uint64 { return cells >> n & (bottom * (column >> n)) }

// occupied returns the top cell of each column that has any of the cells.
func occupied(cells uint64) uint64 { return (cells&^top + (all - top) | cells) & top }

// columnSet packs the top cells of columns into seven bits, the first column lowest.
func columnSet(tops uint64) uint64 { return tops * 0x02020202020202 >> 57 }

// lowest returns the lowest of the cells in each column.
func lowest(cells uint64) uint64 { return cells &^ (cells - occupied(cells)>>8) }

// overGap returns a mask that takes from a plane of the pieces those above the lowest gap of
// their column. Adding one to a column carries through its pieces, and stops in that gap:
//
//	pieces, bottom first   1 1 1 0 1 1 0 1 1
//	sum, without the top   0 0 0 1 1 1 0 1 0
//	overGap                0 0 0 1 1 1 0 1 1
func overGap(pieces uint64) uint64 { return (pieces&^top + bottom) ^ top }

// floating returns the pieces that have a gap somewhere below them.
func floating(pieces uint64) uint64 { return pieces & overGap(pieces) }

// A descent closes the three lowest gaps of each column, which is usually enough.
// It has two moves, which add up to the number of gaps below a piece:
//
//	pieces, bottom first   a . b . c d . e f
//	odd                    0 0 1 1 0 0 0 1 1   these go down one row
//	                       a b . . c d e f .
//	low                    1 1 1 1 0 0 0 0 0   all others go down two
//	                       a b c d e f . . .
type descent struct{ odd, low uint64 }

// descentOf finds each gap by a carry, as overGap does, and fills it in to find the next.
// The bits that a carry changes are those up to its gap.
func descentOf(pieces uint64) descent {
	pieces &^= top
	filled := (pieces | (pieces + bottom)) &^ top
	refilled := (filled | (filled + bottom)) &^ top
	low := filled ^ (filled + bottom)
	return descent{^(pieces ^ (pieces + bottom) ^ low ^ refilled ^ (refilled + bottom)), low}
}

// fall returns a plane after the descent. A row down is half the value.
func (d descent) fall(plane uint64) uint64 {
	plane -= plane & d.odd >> 1
	stays := plane & d.low
	return stays | (plane^stays)>>2
}

// takeOut returns a plane without the one cell hit, and with the cells over it a row lower.
func takeOut(plane, hit uint64) uint64 {
	plane &^= hit
	return plane - plane&((top-hit)^top)>>1
}

// blocksOf returns the pieces that are not armed.
func blocksOf(a, b, c uint64) uint64 { return a | (b ^ c) }

// differs returns the cells whose colour is not that of the cell n bits higher.
func differs(a, b, c uint64, n uint) uint64 {
	return (a ^ a>>n) | (b ^ b>>n) | (c ^ c>>n)
}

// matches returns the blocks that have a direct neighbour of their colour. It spells
// differs out, which keeps it within what the compiler inlines.
func matches(a, b, c uint64) uint64 {
	above := (a | (b ^ c)) &^ ((a ^ a>>1) | (b ^ b>>1) | (c ^ c>>1) | top)
	beside := (a | (b ^ c)) &^ ((a ^ a>>rows) | (b ^ b>>rows) | (c ^ c>>rows))
	return above | above<<1 | beside | beside<<rows
}

// triggers returns every cell whose removal, alone, can make a match. The pieces
// above it drop one row, so it is between two blocks of a colour, or somewhere
// under a block whose colour is also diagonally below it.
func triggers(a, b, c uint64) uint64 {
	blocks := blocksOf(a, b, c)
	between := (blocks &^ differs(a, b, c, 2) & (bottom * (column >> 2))) << 1
	under := down(blocks&(^differs(a, b, c, rows-1)|^differs(a, b, c, rows+1)<<(rows+1)), 1)
	under |= down(under, 1)
	under |= down(under, 2)
	under |= down(under, 4)
	return between | under
}

// oneIf counts a condition without a branch, as none of ours can be predicted.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// wrap returns i as an index into a queue of length size, a power of two. The
// compiler can see that the result is in range, and so leaves its own check out.
// Queues are made too long to overflow, and the invariants build tag checks that.
func wrap[I int | uint | uint32](i I, size uint) uint {
	if invariants && uint(i) >= size {
		panic("kernel: a queue has overflowed")
	}
	return uint(i) % size
}

// checkLength is for queues that vector code fills, which checks nothing itself.
func checkLength(n, size int) {
	if invariants && n > size {
		panic("kernel: a queue has overflowed")
	}
}
