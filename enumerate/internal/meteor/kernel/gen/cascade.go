package main

import "slices"

// moveIn returns the entries of a move for the boards r.
func moveIn(r place, x colours, k kinds, tag vec) []entry {
	return slices.Concat(x.in(r), k.in(r), r.entries("tag", tag))
}

func queueMoves(p *program) {
	q, g, bl, f := p.pointer("q", "cascade"), p.pointer("states", "group"), p.pointer("bl", "blasts"), p.pointer("f", "Field")
	queued, quiet := p.read(q.field("n")), p.read(q.field("quiet"))
	p.loop(p.param("from"), p.param("to"), p.width, func(lane number) {
		x, k := p.colours(g, lane), p.kinds(g, lane)
		start := p.countFrom(lane).shl(ownerShift).or(p.load(g.at("score", lane)))
		withCell := func(tag, cell vec) vec { return cell.plus(p.constant(ones)).popcount().shl(cellShift).or(tag) }
		enqueue := func(wanted cond, k kinds, gone, tag vec) {
			p.push(wanted, queued, append(moveIn(q.inner("queue", "boards"), x, k, tag), entry{q.field("gone"), gone})...)
		}
		right, left := p.load(g.at("right", lane)), p.load(g.at("left", lane))
		p.loop(lane, p.slotsEnd(g, lane), lanes, func(slot number) {
			gone := p.load(bl.at("gone", slot))
			tag := hits(f, gone.and(right), gone.and(left)).plus(start)
			twins := p.load(bl.at("stack", slot))
			enqueue(twins.nonzero(), k, gone, withCell(twins.popcount().shl(drawsShift).or(tag), first(twins)))
		})

		start = start.or(p.constant(1 << drawsShift))
		blocks := k.numbered().less(x.armed())
		matching := triggers(x).and(blocks)
		eachCell(matching, func(hit vec) { enqueue(hit.nonzero(), k.each(without(hit)), hit, withCell(start, hit)) })
		eachCell(blocks.xor(matching), func(hit vec) {
			over := p.constant(top).minus(hit).xor(p.constant(top))
			drop := func(plane vec) vec {
				plane = plane.less(hit)
				return plane.minus(plane.and(over).shr(1))
			}
			tag := withCell(start, hit)
			p.push(hit.nonzero(), quiet, moveIn(q.inner("rested", "boards"), x.each(drop), k.each(drop), tag)...)
		})
	})
	p.write(q.field("n"), queued)
	p.write(q.field("quiet"), quiet)
}

// hits counts the meteors that land in each chest of the Field f.
func hits(f place, right, left vec) vec {
	p := right.p
	hits := p.constant(0).variable()
	p.when(right.or(left), func() {
		p.loop(p.number(0), p.read(f.field("chests")), 1, func(i number) {
			landed := right.and(p.broadcast(f.at("rightInto", i))).or(left.and(p.broadcast(f.at("leftInto", i))))
			hits.set(hits.shl(hitBits).plus(landed.popcount()))
		})
	})
	return hits
}

func round(p *program) {
	q := p.pointer("q", "cascade")
	in, out := q.inner("queue", "boards"), q.inner("rested", "boards")
	n, zero := p.read(q.field("n")), p.constant(0)
	storeAll(n, in.entries("a b c k0 k1", zero, zero, zero, zero, zero)) // the padding comes to rest too, but last

	p.each(n, func(i number) {
		x, k, gone := p.colours(in, i), p.kinds(in, i), p.load(q.at("gone", i))
		risers := gone.less(x.armed())
		storeAll(i, k.each(risers.and).in(out)) // out is free until the second pass
		x, k = x.each(without(gone)), k.each(without(gone))
		fall := descent(x.full())
		x, k = x.each(fall).each(vec.variable), k.each(fall).each(vec.variable)
		full := x.full()
		inAir := floating(full, full).variable()
		p.while(inAir, func() {
			for _, plane := range []vec{x.a, x.b, x.c, k.k0, k.k1} {
				plane.set(plane.minus(plane.and(inAir).shr(1)))
			}
			full := x.full()
			inAir.set(floating(full, full))
		})
		storeAll(i, slices.Concat(x.in(in), k.in(in)))
	})

	left, done := p.number(0), p.number(0)
	p.each(n, func(i number) {
		x, k := p.colours(in, i).each(vec.variable), p.kinds(in, i).each(vec.variable)
		gone := matches(x, x.blocks())
		land(x, k, p.kinds(out, i))
		tag, rests := p.load(in.at("tag", i)), gone.zero()
		p.push(rests, done, moveIn(out, x, k, tag)...)
		p.push(rests.not(), left, append(moveIn(in, x, k, tag), entry{q.field("gone"), gone})...)
	})
	p.write(q.field("n"), left)
}

// land puts the risers, lowest first, on top of the variables x and k.
func land(x colours, k, rising kinds) {
	p := x.a.p
	risers, full := rising.numbered().variable(), x.full().variable()
	p.while(risers, func() {
		above := func(feet vec) vec { return full.plus(feet).less(full) }
		// With one cell to a column at most, a sum alone finds the occupied ones.
		overLone := func(cells vec) vec { return above(cells.plus(p.constant(all - top)).mask(top).shr(rows - 1)) }
		feet := occupied(risers).shr(rows - 1)
		lowest, landed := risers.less(risers.minus(feet)), above(feet)
		k0, k1 := overLone(lowest.and(rising.k0)), overLone(lowest.and(rising.k1))
		k.k0.set(k.k0.or(k0))
		k.k1.set(k.k1.or(k1))
		x.b.set(x.b.or(landed))
		x.c.set(x.c.or(landed))
		full.set(full.or(landed))
		risers.set(risers.xor(lowest))
	})
}

// stamp has a hash of its own, since not every target can multiply whole words.
func stamp(p *program) {
	r := p.pointer("r", "boards")
	chain := p.spread(p.param("chain")).shl(chainShift)
	p.each(p.param("n"), func(i number) {
		x, k, tag := p.colours(r, i), p.kinds(r, i), p.load(r.at("tag", i))
		tag = tag.mask(^chainField).or(chain).maxHalves(tag)
		tag.store(r.at("tag", i))
		sum := tag.mask(scoreField).timesHalves(p.constant(0x9e3779b97f4a7c15))
		factors := []uint64{0xa0761d6578bd642f, 0xe7037ed1a0b428db, 0x8ebc6af19c88c6e3, 0x589965cd75374cc3, 0x1d8e4e27c47d124f}
		for i, plane := range []vec{x.a, x.b, x.c, k.k0, k.k1} {
			// A product's low bits owe nothing to a factor's high ones, so those are folded down first.
			sum = sum.plus(plane.shr(16).xor(plane).timesHalves(p.constant(factors[i])))
		}
		sum.shl(32).plus(sum).store(r.at("hash", i))
	})
}
