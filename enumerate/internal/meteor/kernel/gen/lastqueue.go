package main

// lids holds the masks of a lastQueue's chests.
type lids struct{ tops, body vec }

func (p *program) lids(q place) lids {
	tops := p.broadcast(q.field("lids"))
	return lids{tops, tops.xor(p.constant(all))}
}

// over returns the lids of the chests that have any of the cells.
func (l lids) over(cells vec) vec { return spill(cells, l.body).and(l.tops) }

func startTag(l lids, g place, lane number, full vec) vec {
	p := full.p
	lead := p.constant(tie + 1).minus(p.load(g.at("score", lane)).shr(chainShift)).shl(leadShift)
	return l.over(full).or(p.countFrom(lane)).or(lead)
}

func queueBlasts(p *program) {
	q, g, bl := p.pointer("q", "lastQueue"), p.pointer("states", "group"), p.pointer("bl", "blasts")
	n, lids := p.read(q.field("n")), p.lids(q)
	p.each(p.read(g.field("n")), func(lane number) {
		x := p.colours(g, lane)
		full, blocks := x.full(), x.blocks()
		tag := startTag(lids, g, lane, full).less(lids.over(p.kinds(g, lane).numbered().and(blocks))).variable()
		mayOpen := tag.and(lids.tops)
		p.loop(lane, p.slotsEnd(g, lane), lanes, func(slot number) {
			left := full.less(p.load(bl.at("gone", slot)))
			matters := mayOpen.less(spill(left, lids.body)).or(floating(left.and(blocks), left))
			wanted := matters.where(p.load(bl.at("stack", slot)).nonzero()).nonzero()
			p.push(wanted, n, append(x.each(left.and).in(q), entry{q.field("tag"), tag})...)
			tag.set(tag.plus(p.constant(1 << slotShift)))
		})
	})
	p.write(q.field("n"), n)
}

func queueBlocks(p *program) {
	q, g := p.pointer("q", "lastQueue"), p.pointer("states", "group")
	n, lids := p.read(q.field("n")), p.lids(q)
	p.each(p.read(g.field("n")), func(lane number) {
		x, numbered := p.colours(g, lane), p.kinds(g, lane).numbered()
		full := x.full()
		start := startTag(lids, g, lane, full).or(p.constant(blockSlot << slotShift))
		alone := p.constant(bottom).less(full.shr(1))
		eachCell(triggers(x).or(alone).and(numbered).less(x.armed()), func(hit vec) {
			tag := start.less(lids.over(numbered.xor(hit)))
			p.push(hit.nonzero(), n, append(x.each(without(hit)).in(q), entry{q.field("tag"), tag})...)
		})
	})
	p.write(q.field("n"), n)
}

func lastRound(p *program) {
	q := p.pointer("q", "lastQueue")
	n, zero := p.read(q.field("n")), p.constant(0)
	storeAll(n, q.entries("a b c tag", zero, zero, zero, zero)) // padding that changes nothing

	p.each(n, func(i number) {
		x := p.colours(q, i)
		x = x.each(descent(x.full()))
		full, blocks := x.full(), x.blocks()
		gone := matches(x, blocks).where(floating(blocks, full).zero())
		left := full.xor(gone)
		tag := p.load(q.at("tag", i)).plus(p.constant(1 << leadShift).where(gone.nonzero()))
		storeAll(i, append(x.each(left.and).in(q), q.entries("tag cells", tag, floating(blocks.xor(gone), left))...))
	})

	kept, changes, lids := p.number(0), p.read(q.field("changes")), p.lids(q)
	news := lids.tops.or(p.constant(longer))
	p.each(n, func(i number) {
		x, tag, rests := p.colours(q, i), p.load(q.at("tag", i)), p.load(q.at("cells", i)).zero()
		final := tag.less(lids.over(x.full()))
		p.push(final.where(rests).meets(news), changes, entry{q.field("changed"), final})
		p.push(rests.not(), kept, append(x.in(q), entry{q.field("tag"), tag})...)
	})
	p.write(q.field("n"), kept)
	p.write(q.field("changes"), changes)
}
