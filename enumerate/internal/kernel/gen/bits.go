package main

import "slices"

// These are the kernel's constants. Its tests compare every backend with the Go one.
const (
	rows   = 9
	column = 1<<rows - 1
	all    = 1<<(7*rows) - 1
	bottom = all / column
	top    = bottom << (rows - 1)

	lanes      = 64
	chainShift = 35
	slotShift  = 1 * rows
	leadShift  = 2 * rows
	tie        = 127
	longer     = (tie + 1) << leadShift
	blockSlot  = 25

	hitBits    = 5
	ownerShift = 41
	cellShift  = 50
	drawsShift = 56
)

func up(cells *vec, by int) *vec   { return cells.shl(by).mask(bottom * (column << by & column)) }
func down(cells *vec, by int) *vec { return cells.shr(by).mask(bottom * (column >> by)) }

func occupied(cells *vec) *vec {
	return cells.mask(all - top).plus(cells.m.constant(all - top)).or(cells).mask(top)
}

// first returns the lowest bit of each word.
func first(cells *vec) *vec { return cells.less(cells.plus(cells.m.constant(1<<64 - 1))).now() }

// nextGap returns the inverse of overGap, and the pieces with that gap filled in.
func nextGap(gaps *vec) (under, rest *vec) {
	pieces := gaps.mask(all - top).now()
	carried := pieces.plus(gaps.m.constant(bottom)).now()
	return pieces.xor(carried), pieces.or(carried)
}

func floating(pieces *vec) *vec {
	under, _ := nextGap(pieces)
	return pieces.less(under)
}

// fall closes a few gaps in each column unasked, and the rest only if there are any.
// The first three planes are the colours.
func fall(pieces *vec, planes ...*vec) []*vec {
	const depth = 4
	m, gaps, fallen := pieces.m, pieces, slices.Clone(planes)
	for n := 1; n <= depth; n++ {
		var under *vec
		under, gaps = nextGap(gaps)
		under.now()
		for i, plane := range planes {
			fallen[i] = fallen[i].minus(plane.less(under).shr(n)).now()
		}
	}
	// Beyond that, one gap at a time from the board as it now stands.
	under, _ := nextGap(gaps)
	m.when(pieces.less(under).now(), func() {
		still := m.constant(all).variable()
		m.while(still, func() {
			still.set(floating(fallen[0].or(fallen[1]).or(fallen[2]).now()))
			for _, plane := range fallen {
				plane.set(plane.minus(plane.and(still).shr(1)))
			}
		})
	})
	return fallen
}

func popcount(v *vec) *vec {
	m := v.m
	if m.avx512() {
		return m.result(m.VPOPCNTQ, v.reg()).once()
	}
	const nibbles = 0x0f0f0f0f0f0f0f0f
	counts := m.load(m.table("counts", 0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201))
	low, high := m.result(m.VPSHUFB, v.mask(nibbles).op, counts.op), m.result(m.VPSHUFB, v.shr(4).mask(nibbles).op, counts.op)
	sum := low.plus(high)
	m.VPSADBW(m.constant(0).op, sum.op, sum.op)
	return sum
}

func differs(a, b, c *vec, bits int) *vec {
	return a.shr(bits).xor(a).or(b.shr(bits).xor(b)).or(c.shr(bits).xor(c))
}

func blocksOf(a, b, c *vec) *vec { return b.xor(c).or(a).now() }

func matches(a, b, c *vec) *vec {
	blocks := blocksOf(a, b, c)
	above := blocks.less(differs(a, b, c, 1)).mask(all - top).now()
	beside := blocks.less(differs(a, b, c, rows)).now()
	return above.shl(1).or(above).or(beside).or(beside.shl(rows)).now()
}
