package main

// A slot here is an index into the arrays of blasts, so the next is lanes further on.

// slotsEnd returns the slot just past the last stack of a lane.
func (p *program) slotsEnd(g place, lane number) number {
	return p.scale(p.read(g.field("stacks")), uint64(lanes), lane)
}

func (p *program) nextSlot(slot number) number { return p.scale(slot, 1, p.number(uint64(lanes))) }

func aim(p *program) {
	bl, g := p.pointer("bl", "blasts"), p.pointer("states", "group")
	corners := p.broadcast(p.pointer("r", "reach").field("corners"))
	p.each(p.read(g.field("n")), func(lane number) {
		x, k := p.colours(g, lane), p.kinds(g, lane)
		full, armed := x.full(), x.armed().variable()
		bombs, rights, lefts := armed.less(k.k1), k.k1.less(k.k0), k.k0.and(k.k1)
		bases := armed.less(up(bombs, 1).and(bombs)).variable()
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

// loadSpan returns n variables with the words at from. They are worked on
// together, so that no instruction waits for the one before.
func (p *program) loadSpan(from place, n int) (span []vec) {
	for r := range n {
		span = append(span, p.load(from.plus(r*p.width)).variable())
	}
	return span
}

// setOff is Warren's form of the closure: each stack takes in those before it, and then those after it.
func setOff(p *program) {
	const registers = 4
	bl, g := p.pointer("bl", "blasts"), p.pointer("states", "group")
	takeIn := func(i, from, to number) {
		span := p.loadSpan(bl.at("gone", i), registers)
		p.loop(from, to, lanes, func(j number) {
			for r, gone := range span {
				reaches := gone.meets(p.load(bl.at("stack", j).plus(r * p.width)))
				gone.orIf(reaches, p.load(bl.at("gone", j).plus(r*p.width)))
			}
		})
		for r, gone := range span {
			gone.store(bl.at("gone", i).plus(r * p.width))
		}
	}
	p.loop(p.number(0), p.read(g.field("n")), registers*p.width, func(lane number) {
		end := p.slotsEnd(g, lane)
		p.loop(p.nextSlot(lane), end, lanes, func(i number) { takeIn(i, lane, i) })
		p.loop(lane, end, lanes, func(i number) { takeIn(i, p.nextSlot(i), end) })
	})
}

func pairTwins(p *program) {
	const registers = 4
	bl, g := p.pointer("bl", "blasts"), p.pointer("states", "group")
	p.loop(p.number(0), p.read(g.field("n")), registers*p.width, func(lane number) {
		var paired [registers]vec
		for r := range paired {
			paired[r] = p.constant(0).variable()
		}
		end := p.slotsEnd(g, lane)
		p.loop(lane, end, lanes, func(i number) {
			gone, twins := p.loadSpan(bl.at("gone", i), registers), p.loadSpan(bl.at("stack", i), registers)
			p.loop(p.nextSlot(i), end, lanes, func(j number) {
				for r := range registers {
					same := gone[r].equals(p.load(bl.at("gone", j).plus(r * p.width)))
					twins[r].orIf(same, p.load(bl.at("stack", j).plus(r*p.width)))
				}
			})
			for r := range registers {
				twins[r].less(paired[r]).store(bl.at("stack", i).plus(r * p.width))
				paired[r].set(paired[r].or(twins[r]))
			}
		})
	})
}
