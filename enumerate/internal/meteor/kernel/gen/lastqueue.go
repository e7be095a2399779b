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
	p.write(q.field("falling"), n)
}

func queueBlocks(p *program) {
	q, g := p.pointer("q", "lastQueue"), p.pointer("states", "group")
	n, states, lids := p.read(q.field("n")), p.read(g.field("n")), p.lids(q)
	p.each(states, func(lane number) { // apart from the next loop, so that its branches need not wait for this
		x, numbered := p.colours(g, lane), p.kinds(g, lane).numbered()
		full := x.full()
		start := startTag(lids, g, lane, full).or(p.constant(blockSlot << slotShift))
		alone := p.constant(bottom).less(full.shr(1))
		storeAll(lane, q.entries("rested cells", start, triggers(x).or(alone).and(numbered).less(x.armed())))
	})
	p.each(states, func(lane number) {
		x, numbered, start := p.colours(g, lane), p.kinds(g, lane).numbered(), p.load(q.at("rested", lane))
		eachCell(p.load(q.at("cells", lane)), func(hit vec) {
			tag := start.less(lids.over(numbered.xor(hit)))
			p.push(hit.nonzero(), n, append(x.each(takeOut(hit)).in(q), entry{q.field("tag"), tag})...)
		})
	})
	p.write(q.field("n"), n)
}

func lastRound(p *program) {
	q := p.pointer("q", "lastQueue")
	n := p.read(q.field("n"))
	p.pad(q, "a b c tag", n)
	p.abreast(2, p.read(q.field("falling")), func(i number) {
		x := p.colours(q, i)
		storeAll(i, x.each(descent(x.full())).in(q))
	})
	p.abreast(2, n, func(i number) {
		x := p.colours(q, i)
		blocks := x.blocks()
		matches(x, blocks).where(floating(blocks, blocks.or(x.b)).zero()).store(q.at("cells", i))
	})

	kept, changes, lids := p.number(0), p.read(q.field("changes")), p.lids(q)
	news := lids.tops.or(p.constant(longer))
	p.each(n, func(i number) {
		gone := p.load(q.at("cells", i))
		x, tag := p.colours(q, i).each(without(gone)), p.load(q.at("tag", i)).plus(p.constant(1<<leadShift).where(gone.nonzero()))
		blocks := x.blocks()
		full := blocks.or(x.b)
		rests, final := floating(blocks, full).zero(), tag.less(lids.over(full))
		p.push(final.where(rests).meets(news), changes, entry{q.field("changed"), final})
		p.push(rests.not(), kept, append(x.in(q), entry{q.field("tag"), tag})...)
	})
	p.write(q.field("n"), kept)
	p.write(q.field("falling"), kept)
	p.write(q.field("changes"), changes)
}
