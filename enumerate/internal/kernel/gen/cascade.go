package main

import "github.com/mmcloughlin/avo/reg"

// round takes two passes where the Go has one: with shorter loops, the processor
// overlaps more of their turns.
func round(m *machine) {
	q := m.param("q", "cascade")
	in, out := q.inner("queue", "boards"), q.inner("rested", "boards")
	n := m.number(q.field("n"))
	planes := func(i reg.GPVirtual) (a, b, c, k0, k1 *vec) {
		return m.load(in.at("a", i)), m.load(in.at("b", i)), m.load(in.at("c", i)), m.load(in.at("k0", i)), m.load(in.at("k1", i))
	}

	m.each(n, func(i reg.GPVirtual) {
		a, b, c, k0, k1 := planes(i)
		gone := m.load(in.at("gone", i))
		blocks := gone.less(b.and(c)).now()
		rise0, rise1 := k0.and(blocks).now(), k1.and(blocks).now()
		a, b, c, k0, k1 = a.less(gone).now(), b.less(gone).now(), c.less(gone).now(), k0.less(gone).now(), k1.less(gone).now()
		fall(a.or(b).or(c), &a, &b, &c, &k0, &k1)

		risers := rise0.or(rise1).now()
		m.while(risers, func() {
			full := a.or(b).or(c).now()
			above := func(columns *vec) *vec { return full.plus(columns).less(full) }
			columns := occupied(risers).shr(rows - 1).now()
			lowest := risers.less(risers.minus(columns)).now()
			landed := above(columns).now()
			k0.set(above(occupied(lowest.and(rise0).now()).shr(rows - 1)).or(k0))
			k1.set(above(occupied(lowest.and(rise1).now()).shr(rows - 1)).or(k1))
			b.set(b.or(landed))
			c.set(c.or(landed))
			risers.set(risers.xor(lowest))
		})
		for _, e := range []entry{{"a", a}, {"b", b}, {"c", c}, {"k0", k0}, {"k1", k1}} {
			e.value.store(in.at(e.array, i))
		}
	})

	left, done := m.number(imm(0)), m.number(imm(0))
	m.each(n, func(i reg.GPVirtual) {
		a, b, c, k0, k1 := planes(i)
		gone := matches(a, b, c)
		board := []entry{{"a", a}, {"b", b}, {"c", c}, {"k0", k0}, {"k1", k1}, {"id", m.load(in.at("id", i))}}
		m.push(gone.zero(), out, done, board...)
		m.push(gone.nonzero(), in, left, append(board, entry{"gone", gone})...)
	})
	m.MOVQ(left, q.field("n"))
}
