package main

import "slices"

// moveIn returns the entries of a move for the boards r.
func moveIn(r place, x colours, k kinds, tag vec) []entry {
	return slices.Concat(x.in(r), k.in(r), r.entries("tag", tag))
}

func queueMoves(p *program) {
	q, g, bl, f := p.pointer("q", "cascade"), p.pointer("states", "group"), p.pointer("bl", "blasts"), p.pointer("f", "Field")
	queued, quiet := p.read(q.field("n")), p.read(q.field("done"))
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

		start = withChain(start, p.constant(1<<chainShift)).or(p.constant(1 << drawsShift))
		blocks := k.numbered().less(x.armed())
		matching := triggers(x).and(blocks)
		eachCell(matching, func(hit vec) { enqueue(hit.nonzero(), k.each(without(hit)), hit, withCell(start, hit)) })
		eachCell(blocks.xor(matching), func(hit vec) {
			drop := takeOut(hit)
			tag := withCell(start, hit)
			p.push(hit.nonzero(), quiet, moveIn(q.inner("rested", "boards"), x.each(drop), k.each(drop), tag)...)
		})
	})
	p.write(q.field("n"), queued)
	p.write(q.field("done"), quiet)
}

// withChain takes a chain that is in its field.
func withChain(tag, chain vec) vec { return tag.mask(^chainField).or(chain).maxHalves(tag) }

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
	in, out, rising := q.inner("queue", "boards"), q.inner("rested", "boards"), q.inner("rising", "kinds")
	n := p.read(q.field("n"))
	p.pad(in, "a b c k0 k1", n) // the padding comes to rest too, but last
	p.each(n, func(i number) {
		// descend stores the boards after a descent, and returns the pieces that are still in the air.
		descend := func(x colours, k kinds) vec {
			fall := descent(x.full())
			x = x.each(fall)
			storeAll(i, slices.Concat(x.in(in), k.each(fall).in(in)))
			full := x.full()
			return floating(full, full)
		}
		x, k, gone := p.colours(in, i), p.kinds(in, i), p.load(q.at("gone", i))
		storeAll(i, k.each(gone.less(x.armed()).and).in(rising))
		inAir := descend(x.each(without(gone)), k.each(without(gone))).variable()
		p.while(inAir, func() { inAir.set(descend(p.colours(in, i), p.kinds(in, i))) })
	})
	p.abreast(2, n, func(i number) { p.land(in, rising, i) })

	left, done := p.number(0), p.read(q.field("done"))
	chain := p.spread(p.param("chain")).shl(chainShift)
	p.each(n, func(i number) {
		x, k := p.colours(in, i), p.kinds(in, i)
		gone := matches(x, x.blocks())
		tag, rests := withChain(p.load(in.at("tag", i)), chain), gone.zero()
		p.push(rests, done, moveIn(out, x, k, tag)...)
		p.push(rests.not(), left, append(moveIn(in, x, k, tag), entry{q.field("gone"), gone})...)
	})
	p.write(q.field("n"), left)
}

// land puts the risers, lowest first, on top of the boards at i.
func (p *program) land(boards, rising place, i number) {
	risers, full := p.kinds(rising, i).numbered().variable(), p.colours(boards, i).full().variable()
	k := p.kinds(boards, i).each(vec.variable)
	p.while(risers, func() {
		feet := occupied(risers).shr(rows - 1)
		lowest := risers.less(risers.minus(feet))
		mark := func(plane vec, name string) {
			// With one cell to a column at most, a sum alone finds the occupied ones.
			feet := lowest.and(p.load(rising.at(name, i))).plus(p.constant(all - top)).mask(top).shr(rows - 1)
			plane.set(full.plus(feet).less(full).or(plane))
		}
		risers.set(risers.xor(lowest))
		mark(k.k0, "k0")
		mark(k.k1, "k1")
		full.set(full.plus(feet).or(full))
	})
	x := p.colours(boards, i)
	landed := full.xor(x.full())
	storeAll(i, append(k.in(boards), boards.entries("b c", x.b.or(landed), x.c.or(landed))...))
}

// stamp has a hash of its own, since not every target can multiply whole words.
func stamp(p *program) {
	w, r := p.pointer("w", "window"), p.pointer("r", "boards")
	p.each(p.param("n"), func(i number) {
		x, k, tag := p.colours(r, i), p.kinds(r, i), p.load(r.at("tag", i))
		sum := tag.mask(scoreField).timesHalves(p.constant(0x9e3779b97f4a7c15))
		factors := []uint64{0xa0761d6578bd642f, 0xe7037ed1a0b428db, 0x8ebc6af19c88c6e3, 0x589965cd75374cc3, 0x1d8e4e27c47d124f}
		for i, plane := range []vec{x.a, x.b, x.c, k.k0, k.k1} {
			// A product's low bits owe nothing to a factor's high ones, so those are folded down first.
			sum = sum.plus(plane.shr(16).xor(plane).timesHalves(p.constant(factors[i])))
		}
		stacks := stackBases(x.armed(), k.k1).popcount()
		sum.shl(32).plus(sum).mask(ones >> 32 << 32).or(stacks).store(r.at("hash", i))
		for lane := range p.width {
			p.fetch(w.at("index", p.high(p.read(r.at("hash", i).plus(lane)), 64-indexBits+1))) // two entries make a word
		}
	})
}

func fetch(p *program) {
	w, list := p.pointer("w", "window"), p.pointer("list", "listing")
	p.loop(p.number(0), p.param("n"), 1, func(i number) {
		p.fetch(w.at("states", p.high(p.read(list.at("entries", i)), placeShift-3))) // a state is eight words
	})
}
