package main

import "github.com/mmcloughlin/avo/reg"

func startTag(m *machine, g record, lane reg.GPVirtual, full *vec) *vec {
	lanes := m.broadcast(lane).plus(m.peek(m.table("lanes", 0, 1, 2, 3, 4, 5, 6, 7)))
	lead := m.constant(tie + 1).minus(m.load(g.at("score", lane)).shr(chainShift)).shl(leadShift)
	return occupied(full).xor(m.constant(top)).or(lanes).or(lead).now()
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
			m.push(wanted, q, n, entry{"a", a.and(left)}, entry{"b", b.and(left)}, entry{"c", c.and(left)}, entry{"tag", tag})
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
			m.push(hit.nonzero(), q, n, entry{"a", a.less(hit)}, entry{"b", b.less(hit)}, entry{"c", c.less(hit)},
				entry{"tag", occupied(numbered.less(hit)).or(start)})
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

// lastRound takes two passes, as round does.
func lastRound(m *machine) {
	q := m.param("q", "lastQueue")
	n := m.number(q.field("n"))
	planes := func(i reg.GPVirtual) (a, b, c *vec) {
		return m.load(q.at("a", i)), m.load(q.at("b", i)), m.load(q.at("c", i))
	}
	for _, padding := range []entry{{"a", m.constant(0)}, {"b", m.constant(0)}, {"c", m.constant(0)}, {"tag", m.constant(top)}} {
		padding.value.store(q.at(padding.array, n))
	}

	m.each(n, func(i reg.GPVirtual) {
		a, b, c := planes(i)
		fall(a.or(b).or(c), &a, &b, &c)
		a.store(q.at("a", i))
		b.store(q.at("b", i))
		c.store(q.at("c", i))
	})

	left, changes := m.number(imm(0)), m.number(q.field("changes"))
	m.each(n, func(i reg.GPVirtual) {
		a, b, c := planes(i)
		gone, tag := matches(a, b, c), m.load(q.at("tag", i))
		rested := occupied(a.or(b).or(c).now()).or(tag).now()
		changed := rested.xor(m.constant(top)).where(gone.zero()).meets(m.constant(top | longer))
		m.push(changed, q, changes, entry{"changed", rested})
		m.push(gone.nonzero(), q, left, entry{"a", a.less(gone)}, entry{"b", b.less(gone)}, entry{"c", c.less(gone)},
			entry{"tag", tag.plus(m.constant(1 << leadShift))})
	})
	m.MOVQ(left, q.field("n"))
	m.MOVQ(changes, q.field("changes"))
}
