package kernel

import "github.com/lottaodds/lotta/engine/meteor"

const (
	rows    = meteor.Rows
	column  = 1<<rows - 1                  // the cells of the first column
	all     = 1<<(meteor.Columns*rows) - 1 // every cell
	bottom  = all / column                 // the lowest cell of each column
	top     = bottom << (rows - 1)         // the highest
	offside = meteor.Columns * rows        // the one bit that is no cell
)

// up moves cells up by some rows, and loses those that leave their column.
func up(cells uint64, by uint) uint64 { return cells << by & (bottom * (column << by & column)) }

// down moves cells down by some rows, and loses those that leave their column.
func down(cells uint64, by uint) uint64 { return cells >> by & (bottom * (column >> by)) }

// occupied returns the top cell of each column that has any of the cells.
func occupied(cells uint64) uint64 { return (cells&^top + (all - top) | cells) & top }

// columnSet packs the top cells of columns into seven bits, the first column lowest.
func columnSet(tops uint64) uint64 { return tops * 0x02020202020202 >> 57 }

// lowest returns the lowest of the cells in each column.
func lowest(cells uint64) uint64 { return cells &^ (cells - occupied(cells)>>8) }

// gaps finds, in every column at once, the gaps among some pieces from the lowest
// up. It starts as the pieces, and each gap that is found is filled in.
type gaps uint64

// next returns the cells above the lowest gap that is left in each column. Adding
// one to a column carries through its pieces, and stops in that gap.
func (g gaps) next() (over uint64, rest gaps) {
	pieces := uint64(g) &^ top
	carried := pieces + bottom
	return ^(pieces ^ carried), gaps(pieces | carried)
}

// drop returns what to subtract from a plane so that its pieces above the nth gap
// fall one row more. They have fallen n-1 rows already, and a row down is half the value.
func drop(plane, over uint64, n uint) uint64 { return plane & over >> (n % 64) }

// fall returns three planes of a board after its pieces have fallen.
func fall(pieces, a, b, c uint64) (x, y, z uint64) {
	over, rest := gaps(pieces).next()
	x, y, z = a-drop(a, over, 1), b-drop(b, over, 1), c-drop(c, over, 1)
	over, rest = rest.next()
	x, y, z = x-drop(a, over, 2), y-drop(b, over, 2), z-drop(c, over, 2)
	over, rest = rest.next()
	x, y, z = x-drop(a, over, 3), y-drop(b, over, 3), z-drop(c, over, 3)
	for n := uint(4); ; n++ { // seldom needed
		if over, rest = rest.next(); pieces&over == 0 {
			return x, y, z
		}
		x, y, z = x-drop(a, over, n), y-drop(b, over, n), z-drop(c, over, n)
	}
}

// floating returns the pieces that have a gap somewhere below them.
func floating(pieces uint64) uint64 {
	over, _ := gaps(pieces).next()
	return pieces & over
}

// differs returns the cells whose colour is not that of the cell so many bits higher.
func differs(a, b, c uint64, bits uint) uint64 {
	return (a ^ a>>bits) | (b ^ b>>bits) | (c ^ c>>bits)
}

// matches returns the blocks that have a direct neighbour of their colour.
func matches(a, b, c uint64) uint64 {
	blocks := a | (b ^ c)
	above := blocks &^ (differs(a, b, c, 1) | top)
	beside := blocks &^ differs(a, b, c, rows)
	return above | above<<1 | beside | beside<<rows
}

// oneIf counts a condition without a branch, as none of ours can be predicted.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
