package main

const ones = 1<<64 - 1

// colours are the planes that say what is in a cell, and kinds those that say what its number does.
type (
	colours struct{ a, b, c vec }
	kinds   struct{ k0, k1 vec }
)

func (p *program) colours(r place, i number) colours {
	return colours{p.load(r.at("a", i)), p.load(r.at("b", i)), p.load(r.at("c", i))}
}

func (p *program) kinds(r place, i number) kinds {
	return kinds{p.load(r.at("k0", i)), p.load(r.at("k1", i))}
}

func (x colours) full() vec   { return x.a.or(x.b).or(x.c) }
func (x colours) armed() vec  { return x.b.and(x.c) }
func (x colours) blocks() vec { return x.b.xor(x.c).or(x.a) }
func (k kinds) numbered() vec { return k.k0.or(k.k1) }

func (x colours) each(f func(plane vec) vec) colours { return colours{f(x.a), f(x.b), f(x.c)} }
func (k kinds) each(f func(plane vec) vec) kinds     { return kinds{f(k.k0), f(k.k1)} }

func (x colours) in(r place) []entry { return r.entries("a b c", x.a, x.b, x.c) }
func (k kinds) in(r place) []entry   { return r.entries("k0 k1", k.k0, k.k1) }

// without returns a function that takes cells out of a plane.
func without(cells vec) func(vec) vec { return func(plane vec) vec { return plane.less(cells) } }

func up(cells vec, n uint64) vec   { return cells.shl(n).mask(bottom * (column << n & column)) }
func down(cells vec, n uint64) vec { return cells.shr(n).mask(bottom * (column >> n)) }

// spill returns a word that has the top cell of each span that has any of the
// cells, amid other bits. The spans' other cells are body.
func spill(cells, body vec) vec { return cells.and(body).plus(body).or(cells) }

func occupied(cells vec) vec { return spill(cells, cells.p.constant(all-top)).mask(top) }

// first returns the lowest bit of each word.
func first(cells vec) vec { return cells.less(cells.plus(cells.p.constant(ones))) }

// nextGap returns the inverse of overGap, and the pieces with that gap filled in.
func nextGap(pieces vec) (under vec, filled func() vec) {
	pieces = pieces.mask(all - top)
	carried := pieces.plus(pieces.p.constant(bottom))
	return pieces.xor(carried), func() vec { return pieces.or(carried) }
}

// floating returns those of some pieces that have a gap of full below them.
func floating(pieces, full vec) vec {
	under, _ := nextGap(full)
	return pieces.less(under)
}

// descent returns a function that closes the three lowest gaps of each column of a plane.
func descent(full vec) func(plane vec) vec {
	first, filled := nextGap(full)
	second, filled := nextGap(filled())
	third, _ := nextGap(filled())
	even := first.xor(second).xor(third)
	return func(plane vec) vec {
		plane = plane.minus(plane.less(even).shr(1))
		return plane.less(second).shr(2).or(plane.and(second))
	}
}

// takeOut returns a function that takes the one cell hit out of a plane, and moves those over it a row lower.
func takeOut(hit vec) func(plane vec) vec {
	over := hit.p.constant(top).minus(hit).xor(hit.p.constant(top))
	return func(plane vec) vec {
		plane = plane.less(hit)
		return plane.minus(plane.and(over).shr(1))
	}
}

func differs(x colours, n uint64) vec {
	return x.a.shr(n).xor(x.a).or(x.b.shr(n).xor(x.b)).or(x.c.shr(n).xor(x.c))
}

func matches(x colours, blocks vec) vec {
	above := blocks.less(differs(x, 1)).mask(all - top)
	beside := blocks.less(differs(x, rows))
	return above.shl(1).or(above).or(beside).or(beside.shl(rows))
}

func triggers(x colours) vec {
	blocks := x.blocks()
	between := blocks.less(differs(x, 2)).mask(bottom * (column >> 2)).shl(1)
	under := down(blocks.less(differs(x, rows-1)).or(blocks.less(differs(x, rows+1)).shl(rows+1)), 1)
	for n := uint64(1); n < rows-1; n *= 2 {
		under = down(under, n).or(under)
	}
	return between.or(under)
}

// eachCell runs body for each of the cells in turn. A lane that has run out gets none.
func eachCell(cells vec, body func(cell vec)) {
	rest := cells.variable()
	cells.p.while(rest, func() {
		cell := first(rest)
		rest.set(rest.xor(cell))
		body(cell)
	})
}
