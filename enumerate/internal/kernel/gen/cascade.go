package main

import "github.com/mmcloughlin/avo/reg"

const planes = "a b c k0 k1"

func queueMoves(m *machine) {
	q, g, bl, f := m.param("q", "cascade"), m.param("states", "group"), m.param("bl", "blasts"), m.param("f", "Field")
	from, to := m.Load(m.Param("from"), m.GP64()), m.Load(m.Param("to"), m.GP64())
	n := m.number(q.field("n"))
	m.loop(from, to, m.width, func(lane reg.GPVirtual) {
		board := m.loadAll(g, lane, planes)
		a, b, c, k0, k1 := board[0], board[1], board[2], board[3], board[4]
		start := m.laneNumbers(lane).shl(ownerShift).or(m.peek(g.at("score", lane))).now()
		push := func(cells, k0, k1, gone, tag *vec) {
			cell := popcount(first(cells).plus(m.constant(1<<64 - 1)))
			entries := q.inner("queue", "boards").entries(planes+" tag", a, b, c, k0, k1, cell.shl(cellShift).or(tag))
			m.push(cells.nonzero(), n, append(entries, entry{q.field("gone"), gone})...)
		}
		m.loop(lane, m.slotsEnd(g, lane), lanes, func(slot reg.GPVirtual) {
			gone := m.load(bl.at("gone", slot))
			tag := hits(m, f, a.or(b).or(c).now(), gone.and(b).and(c).and(k1).now(), k0).plus(start)
			twins := m.load(bl.at("twins", slot))
			push(twins, k0, k1, gone, popcount(twins).shl(drawsShift).or(tag))
		})
		blocks := k0.or(k1).less(b.and(c)).variable()
		m.while(blocks, func() {
			hit := first(blocks)
			blocks.set(blocks.xor(hit))
			push(hit, k0.less(hit), k1.less(hit), hit, start.or(m.constant(1<<drawsShift)))
		})
	})
	m.MOVQ(n, q.field("n"))
}

// hits counts, chest by chest from the last, the meteors that land in a closed one.
func hits(m *machine, f record, full, meteors, k0 *vec) *vec {
	const chestBytes = 3 * 8
	hits := m.constant(0).variable()
	right, left := meteors.less(k0).now(), meteors.and(k0).now()
	chest := record{base: m.GP64(), kind: "chest"}
	m.IMUL3Q(imm(chestBytes), f.field("chests"), chest.base)
	m.LEAQ(f.field("chest").Idx(chest.base, 1).Offset(-chestBytes), chest.base)
	m.loop(imm(0), f.field("chests"), 1, func(reg.GPVirtual) {
		field := func(name string) *vec { return m.result(m.VPBROADCASTQ, chest.field(name)).once() }
		landed := right.and(field("right")).or(left.and(field("left"))).where(full.meets(field("cells")))
		hits.set(hits.shl(hitBits).plus(popcount(landed)))
		m.SUBQ(imm(chestBytes), chest.base)
	})
	return hits
}

func round(m *machine) {
	q := m.param("q", "cascade")
	in, out := q.inner("queue", "boards"), q.inner("rested", "boards")
	n := m.number(q.field("n"))
	zero := m.constant(0)
	store(n, in.entries(planes, zero, zero, zero, zero, zero)) // the padding comes to rest too, but last

	m.each(n, func(i reg.GPVirtual) {
		board, gone := m.loadAll(in, i, planes), m.load(q.at("gone", i))
		risers := gone.less(board[1].and(board[2])).now()
		board[3].and(risers).store(out.at("k0", i)) // out is free until the second pass
		board[4].and(risers).store(out.at("k1", i))
		for p := range board {
			board[p] = board[p].less(gone).now()
		}
		store(i, in.entries(planes, fall(board[0].or(board[1]).or(board[2]).now(), board...)...))
	})

	left, done := m.number(imm(0)), m.number(imm(0))
	m.each(n, func(i reg.GPVirtual) {
		board := m.loadAll(in, i, planes)
		a, b, c, k0, k1 := board[0], board[1], board[2], board[3], board[4]
		gone := matches(a, b, c)
		rise0, rise1 := m.load(out.at("k0", i)), m.load(out.at("k1", i))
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
		board = append(board, m.load(in.at("tag", i)))
		m.push(gone.zero(), done, out.entries(planes+" tag", board...)...)
		m.push(gone.nonzero(), left, append(in.entries(planes+" tag", board...), entry{q.field("gone"), gone})...)
	})
	m.MOVQ(left, q.field("n"))
}
