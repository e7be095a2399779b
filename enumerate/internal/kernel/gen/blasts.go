package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// slotsEnd returns the index, in the arrays of blasts, just past the last armed piece of a lane.
func (m *machine) slotsEnd(g record, lane reg.Register) reg.GPVirtual {
	end := m.GP64()
	m.IMUL3Q(imm(lanes), g.field("armed"), end)
	m.ADDQ(lane, end)
	return end
}

func (m *machine) nextSlot(slot reg.Register) reg.GPVirtual {
	next := m.GP64()
	m.LEAQ(operand.Mem{Base: slot, Disp: lanes}, next)
	return next
}

func aim(m *machine) {
	bl, g := m.param("bl", "blasts"), m.param("states", "group")
	m.each(g.field("n"), func(lane reg.GPVirtual) {
		a, b, c := m.load(g.at("a", lane)), m.load(g.at("b", lane)), m.load(g.at("c", lane))
		k0, k1 := m.load(g.at("k0", lane)), m.load(g.at("k1", lane))
		full, armed := a.or(b).or(c).now(), b.and(c).variable()
		bombs, rights, lefts := k0.less(k1).now(), k1.less(k0).now(), k0.and(k1).now()
		m.loop(lane, m.slotsEnd(g, lane), lanes, func(slot reg.GPVirtual) {
			piece := first(armed)
			armed.set(armed.xor(piece))
			piece.store(bl.at("piece", slot))

			bomb, right, left := piece.and(bombs).now(), piece.and(rights).now(), piece.and(lefts).now()
			bomb = up(bomb, 1).or(bomb).or(down(bomb, 1)).now()
			bomb = bomb.shl(rows).or(bomb.shr(rows)).or(bomb).now()
			for by := 1; by < 8; by *= 2 { // each step doubles a meteor's trail
				right = right.shl(by * (rows - 1)).mask(bottom * (column >> by)).or(right).now()
				left = left.shr(by * (rows + 1)).mask(bottom * (column >> by)).or(left).now()
			}
			bomb.or(right).or(left).and(full).store(bl.at("gone", slot))
		})
	})
}

// A span is several registers' worth of lanes, worked on together so that no step waits for the last.
type span []*vec

func (m *machine) loadSpan(from operand.Mem, registers int) (s span) {
	for r := range registers {
		s = append(s, m.load(m.part(from, r)))
	}
	return s
}

// part returns one register's worth of a span in memory.
func (m *machine) part(of operand.Mem, r int) operand.Mem { return of.Offset(8 * m.width * r) }

func setOff(m *machine) {
	const registers = 8
	bl, g := m.param("bl", "blasts"), m.param("states", "group")
	takeIn := func(i reg.GPVirtual, from, to operand.Op) {
		row := m.loadSpan(bl.at("gone", i), registers)
		m.loop(from, to, lanes, func(j reg.GPVirtual) {
			for r, gone := range row {
				gone.orIf(gone.meets(m.peek(m.part(bl.at("piece", j), r))), m.peek(m.part(bl.at("gone", j), r)))
			}
		})
		for r, gone := range row {
			gone.store(m.part(bl.at("gone", i), r))
		}
	}
	m.loop(imm(0), g.field("n"), registers*m.width, func(lane reg.GPVirtual) {
		end := m.slotsEnd(g, lane)
		m.loop(m.nextSlot(lane), end, lanes, func(i reg.GPVirtual) { takeIn(i, lane, i) })
		m.loop(lane, end, lanes, func(i reg.GPVirtual) { takeIn(i, m.nextSlot(i), end) })
	})
}

func pairTwins(m *machine) {
	const registers = 4
	bl, g := m.param("bl", "blasts"), m.param("states", "group")
	m.loop(imm(0), g.field("n"), registers*m.width, func(lane reg.GPVirtual) {
		var paired span
		for range registers {
			paired = append(paired, m.constant(0).variable())
		}
		end := m.slotsEnd(g, lane)
		m.loop(lane, end, lanes, func(i reg.GPVirtual) {
			gone, twins := m.loadSpan(bl.at("gone", i), registers), m.loadSpan(bl.at("piece", i), registers)
			m.loop(m.nextSlot(i), end, lanes, func(j reg.GPVirtual) {
				for r := range registers {
					twins[r].orIf(gone[r].equals(m.peek(m.part(bl.at("gone", j), r))), m.peek(m.part(bl.at("piece", j), r)))
				}
			})
			for r := range registers {
				twins[r].less(paired[r]).store(m.part(bl.at("twins", i), r))
				paired[r].set(paired[r].or(twins[r]))
			}
		})
	})
}
