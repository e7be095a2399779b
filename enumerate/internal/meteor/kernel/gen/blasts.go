package main

// A slot here is an index into the arrays of blasts, so the next is lanes further on.

// slotsEnd returns the slot just past the last stack of a lane.
func (p *program) slotsEnd(g place, lane number) number {
	return p.scale(p.read(g.field("stacks")), uint64(lanes), lane)
}

func (p *program) nextSlot(slot number) number { return p.scale(slot, 1, p.number(uint64(lanes))) }

func stackBases(armed, k1 vec) vec {
	bombs := armed.less(k1)
	return armed.less(up(bombs, 1).and(bombs))
}

func survey(p *program) {
	const stateWords = 8
	g, first, most := p.pointer("states", "group"), p.pointer("first", "State"), p.constant(0).variable()
	p.each(p.read(g.field("n")), func(lane number) {
		ahead := first.at("Board", p.scale(lane, stateWords, p.number(uint64(stateWords*lanes))))
		for i := 0; i < p.width && p.width > simdWidth; i++ { // it may not exist, which only a true prefetch allows
			p.fetch(ahead.plus(stateWords * i))
		}
		armed, k := p.colours(g, lane).armed(), p.kinds(g, lane)
		meteors := armed.and(k.k1)
		storeAll(lane, g.entries("right left", meteors.less(k.k0), meteors.and(k.k0)))
		most.set(most.maxHalves(stackBases(armed, k.k1).popcount()))
	})
	most.store(g.field("most"))
}

func aim(p *program) {
	bl, g := p.pointer("bl", "blasts"), p.pointer("states", "group")
	corners := p.broadcast(p.pointer("r", "reach").field("corners"))
	p.each(p.read(g.field("n")), func(lane number) {
		x, k := p.colours(g, lane), p.kinds(g, lane)
		full, armed := x.full(), x.armed().variable()
		bombs, rights, lefts := armed.less(k.k1), k.k1.less(k.k0), k.k0.and(k.k1)
		bases := stackBases(armed, k.k1).variable()
		p.loop(lane, p.slotsEnd(g, lane), lanes, func(slot number) {
			bases.set(bases.plus(p.constant(ones)).and(bases))
			stack := bases.plus(p.constant(ones)).less(bases).and(armed)
			armed.set(armed.xor(stack))
			stack.store(bl.at("stack", slot))

			bomb, right, left := stack.and(bombs), stack.and(rights), stack.and(lefts)
			tall := up(bomb, 1).or(bomb).or(down(bomb, 1))
			wide := tall.and(corners).or(bomb)
			blast := wide.shl(rows).or(wide.shr(rows)).or(tall)
			for n := uint64(1); n < rows-1; n *= 2 { // each turn doubles a meteor's trail
				stays := bottom * (column >> n)
				right = right.shl(n * (rows - 1)).mask(stays).or(right)
				left = left.shr(n * (rows + 1)).mask(stays).or(left)
			}
			blast.or(right).or(left).and(full).store(bl.at("gone", slot))
		})
	})
}

// setOff is Warren's form of the closure: each stack takes in those before it, and then those after it.
func setOff(p *program) {
	bl, g := p.pointer("bl", "blasts"), p.pointer("states", "group")
	takeIn := func(i, from, to number) {
		gone := p.load(bl.at("gone", i)).variable()
		p.loop(from, to, lanes, func(j number) {
			gone.orIf(gone.meets(p.load(bl.at("stack", j))), p.load(bl.at("gone", j)))
		})
		gone.store(bl.at("gone", i))
	}
	p.abreast(min(8, 2*p.width), p.read(g.field("n")), func(lane number) {
		end := p.slotsEnd(g, lane)
		p.loop(p.nextSlot(lane), end, lanes, func(i number) { takeIn(i, lane, i) })
		p.loop(lane, end, lanes, func(i number) { takeIn(i, p.nextSlot(i), end) })
	})
}

func pairTwins(p *program) {
	bl, g := p.pointer("bl", "blasts"), p.pointer("states", "group")
	p.abreast(min(4, p.width), p.read(g.field("n")), func(lane number) {
		paired, end := p.constant(0).variable(), p.slotsEnd(g, lane)
		p.loop(lane, end, lanes, func(i number) {
			gone, twins := p.load(bl.at("gone", i)), p.load(bl.at("stack", i)).variable()
			p.loop(p.nextSlot(i), end, lanes, func(j number) {
				twins.orIf(gone.equals(p.load(bl.at("gone", j))), p.load(bl.at("stack", j)))
			})
			twins.less(paired).store(bl.at("stack", i))
			paired.set(paired.or(twins))
		})
	})
}
