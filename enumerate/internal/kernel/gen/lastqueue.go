package main

import "github.com/mmcloughlin/avo/reg"

const move = "a b c tag"

func startTag(m *machine, g record, lane reg.GPVirtual, full *vec) *vec {
	lead := m.constant(tie + 1).minus(m.load(g.at("score", lane)).shr(chainShift)).shl(leadShift)
	return occupied(full).xor(m.constant(top)).or(m.laneNumbers(lane)).or(lead).now()
}

func queueBlasts(m *machine) {
	q, g, bl := m.param("q", "lastQueue"), m.param("states", "group"), m.param("bl", "blasts")
	n := m.number(q.field("n"))
	m.each(g.field("n"), func(lane reg.GPVirtual) {
		a, b, c := m.load(g.at("a", lane)), m.load(g.at("b", lane)), m.load(g.at("c", lane))
		full, armed := a.or(b).or(c).now(), b.and(c).now()
		numberedBlocks := m.load(g.at("k0", lane)).or(m.peek(g.at("k1", lane))).less(armed).now()
		start := occupied(numberedBlocks).or(startTag(m, g, lane, full)).variable()
		m.loop(lane, m.slotsEnd(g, lane), lanes, func(slot reg.GPVirtual) {
			left := full.less(m.load(bl.at("gone", slot))).now()
			tag := occupied(armed.and(left)).or(start).now()
			start.set(start.plus(m.constant(1 << slotShift)))
			matters := occupied(left).or(tag).xor(m.constant(top)).mask(top | longer).or(floating(left).less(armed))
			wanted := matters.where(m.load(bl.at("twins", slot)).nonzero()).nonzero()
			m.push(wanted, n, q.entries(move, a.and(left), b.and(left), c.and(left), tag)...)
		})
	})
	m.MOVQ(n, q.field("n"))
}

func queueBlocks(m *machine) {
	q, g := m.param("q", "lastQueue"), m.param("states", "group")
	n := m.number(q.field("n"))
	m.each(g.field("n"), func(lane reg.GPVirtual) {
		a, b, c := m.load(g.at("a", lane)), m.load(g.at("b", lane)), m.load(g.at("c", lane))
		full, numbered := a.or(b).or(c).now(), m.load(g.at("k0", lane)).or(m.peek(g.at("k1", lane))).now()
		start := startTag(m, g, lane, full).or(m.constant(blockSlot << slotShift)).now()
		hits := triggers(a, b, c).or(m.constant(bottom).less(full.shr(1))).variable()
		hits.orIf(start.meets(m.constant(longer)), numbered)
		hits.set(numbered.less(b.and(c)).and(hits))
		m.while(hits, func() {
			hit := first(hits)
			hits.set(hits.xor(hit))
			m.push(hit.nonzero(), n, q.entries(move, a.less(hit), b.less(hit), c.less(hit), occupied(numbered.less(hit)).or(start))...)
		})
	})
	m.MOVQ(n, q.field("n"))
}

func triggers(a, b, c *vec) *vec {
	blocks := blocksOf(a, b, c)
	between := blocks.less(differs(a, b, c, 2)).mask(bottom * (column >> 2)).shl(1)
	under := down(blocks.less(differs(a, b, c, rows-1)).or(blocks.less(differs(a, b, c, rows+1)).shl(rows+1)), 1).now()
	for by := 1; by < 8; by *= 2 {
		under = down(under, by).or(under).now()
	}
	return between.or(under)
}

func lastRound(m *machine) {
	q := m.param("q", "lastQueue")
	n := m.number(q.field("n"))
	zero := m.constant(0)
	store(n, q.entries(move, zero, zero, zero, m.constant(top))) // padding that changes nothing

	m.each(n, func(i reg.GPVirtual) {
		p := m.loadAll(q, i, "a b c")
		store(i, q.entries("a b c", fall(p[0].or(p[1]).or(p[2]).now(), p...)...))
	})

	kept, changes := m.number(imm(0)), m.number(q.field("changes"))
	m.each(n, func(i reg.GPVirtual) {
		p := m.loadAll(q, i, move)
		a, b, c, tag := p[0], p[1], p[2], p[3]
		gone := matches(a, b, c)
		left := a.or(b).or(c).less(gone).now()
		tag = tag.plus(m.constant(1 << leadShift).where(gone.nonzero())).now()
		falling := floating(left).less(b.and(c)).now()
		m.push(falling.nonzero(), kept, q.entries(move, a.and(left), b.and(left), c.and(left), tag)...)
		tag = occupied(left).or(tag).now()
		m.push(tag.xor(m.constant(top)).where(falling.zero()).meets(m.constant(top|longer)), changes, entry{q.field("changed"), tag})
	})
	m.MOVQ(kept, q.field("n"))
	m.MOVQ(changes, q.field("changes"))
}
