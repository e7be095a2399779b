package main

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
)

func up(cells *vec, by int) *vec   { return cells.shl(by).mask(bottom * (column << by & column)) }
func down(cells *vec, by int) *vec { return cells.shr(by).mask(bottom * (column >> by)) }

func occupied(cells *vec) *vec {
	return cells.mask(all - top).plus(cells.m.constant(all - top)).or(cells).mask(top)
}

// first returns the lowest bit of each word.
func first(cells *vec) *vec { return cells.less(cells.plus(cells.m.constant(1<<64 - 1))).now() }

func floating(pieces *vec) *vec {
	low := pieces.mask(all - top).now()
	return pieces.less(low.xor(low.plus(low.m.constant(bottom))))
}

// fall lets planes descend, a stride at a time so that few registers are needed.
func fall(pieces *vec, planes ...**vec) {
	gaps := pieces.m.constant(all - bottom).less(pieces.shl(1)).now()
	for stride := 1; stride < rows; stride *= 2 {
		moving := gaps
		if stride < 8 {
			for by := 1; by < 8; by *= 2 {
				moving = up(moving, by).xor(moving).now()
			}
			gaps = gaps.less(moving).now()
		}
		for _, plane := range planes {
			falling := (*plane).and(moving)
			*plane = falling.shr(stride).or((*plane).less(moving)).now()
		}
	}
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
