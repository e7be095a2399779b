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
func columnSet(tops uint64) uint8 { return uint8(tops >> 8 * 0x0202020202020200 >> 57) }

// lowest returns the lowest of the cells in each column.
func lowest(cells uint64) uint64 { return cells &^ (cells - occupied(cells)>>8) }

// floating returns the pieces that have a gap somewhere below them.
func floating(pieces uint64) uint64 {
	low := pieces &^ top
	return pieces &^ (low ^ (low + bottom))
}

// A descent says how the pieces of a board fall. Each must drop by the number of
// gaps below it, and does so in four strides of 1, 2, 4 and 8 rows, as the bits
// of that number say. (This is "compress" from Hacker's Delight, by column.)
type descent struct{ by1, by2, by4, by8 uint64 }

func descentOf(pieces uint64) (d descent) {
	gaps := up(^pieces, 1)
	d.by1 = oddAtOrBelow(gaps)
	gaps &^= d.by1 // every second gap is left
	d.by2 = oddAtOrBelow(gaps)
	gaps &^= d.by2
	d.by4 = oddAtOrBelow(gaps)
	d.by8 = gaps &^ d.by4
	return d
}

// oddAtOrBelow returns the cells with an odd number of marks at or below them.
// No mark may be in the lowest row.
func oddAtOrBelow(marks uint64) uint64 {
	marks ^= marks << 1 & (all - bottom)
	marks ^= marks << 2 & (all - 3*bottom)
	return marks ^ marks<<4&(all-15*bottom)
}

// fall returns a plane of the board after the descent.
func (d descent) fall(plane uint64) uint64 {
	plane = plane&^d.by1 | plane&d.by1>>1
	plane = plane&^d.by2 | plane&d.by2>>2
	plane = plane&^d.by4 | plane&d.by4>>4
	return plane&^d.by8 | plane&d.by8>>8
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
