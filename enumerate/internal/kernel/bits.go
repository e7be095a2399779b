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

// overGap returns the cells above the lowest gap of each column. Adding one to a
// column carries through its pieces, and stops in that gap.
func overGap(pieces uint64) uint64 {
	pieces &^= top
	return ^(pieces ^ (pieces + bottom))
}

// floating returns the pieces that have a gap somewhere below them.
func floating(pieces uint64) uint64 { return pieces & overGap(pieces) }

// A descent closes the three lowest gaps of each column, which is seldom too few.
// It holds the cells above each of them.
type descent struct{ first, second, third uint64 }

func descentOf(pieces uint64) descent {
	x := pieces &^ top
	y := (x | (x + bottom)) &^ top                                                // with the first gap filled in
	z := (y | (y + bottom)) &^ top                                                // and the second
	return descent{^(x ^ (x + bottom)), ^(y ^ (y + bottom)), ^(z ^ (z + bottom))} // overGap of each
}

// fall returns a plane after the descent. A row down is half the value, so a piece
// loses a half for the first gap below it, a quarter for the second, and so on.
func (d descent) fall(plane uint64) uint64 {
	return plane - plane&d.first>>1 - plane&d.second>>2 - plane&d.third>>3
}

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

// oneIf counts a condition without a branch, as none of ours can be predicted.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
