package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vec is one word for each of several boards. Only [vec.set] and [vec.orIf] change one.
type vec struct {
	m  *machine
	op operand.Op // a register or a constant's memory; nil while the vec is still a formula

	// AVX-512 computes any logic of three inputs in one instruction, so logic is
	// put off until a fourth input comes or the result is needed.
	inputs  []*vec
	formula func(input map[*vec]uint8) uint8
	// That instruction overwrites an input. It may take one that is spare, such as
	// the result of a shift; to use that again, say [vec.now].
	spare, spent bool
}

func (m *machine) register() reg.VecVirtual {
	if m.avx512() {
		return m.ZMM()
	}
	return m.YMM()
}

// result returns a new vec, which an instruction with these operands writes.
func (m *machine) result(instruction func(...operand.Op), operands ...operand.Op) *vec {
	r := m.register()
	instruction(append(operands, r)...)
	return &vec{m: m, op: r}
}

// constant returns a word in every lane. AVX2 has too few registers to keep it in one.
func (m *machine) constant(word uint64) *vec {
	name := fmt.Sprintf("x%016x", word)
	if !m.avx512() {
		return &vec{m: m, op: m.table(name, word, word, word, word)}
	}
	if m.hoisted[word] == nil {
		memory := m.table(name, word)
		m.atEntry(func() { m.hoisted[word] = m.result(m.VPBROADCASTQ, memory) })
	}
	return m.hoisted[word]
}

// broadcast returns an integer in every lane.
func (m *machine) broadcast(n reg.Register) *vec {
	x := m.XMM()
	m.VMOVQ(n, x)
	return m.result(m.VPBROADCASTQ, x)
}

func (m *machine) move(operands ...operand.Op) {
	if m.avx512() {
		m.VMOVDQU64(operands...)
	} else {
		m.VMOVDQU(operands[0], operands[1])
	}
}

func (m *machine) load(from operand.Mem) *vec { return m.result(m.move, from) }

// peek is load for a vec that is used once, at once.
func (m *machine) peek(from operand.Mem) *vec { return &vec{m: m, op: from} }

func (v *vec) store(to operand.Mem) { v.m.move(v.reg(), to) }

// variable returns a copy that may be set. Formulas see its latest value.
func (v *vec) variable() *vec { return v.m.result(v.m.move, v.operand()) }

func (v *vec) set(to *vec) { v.m.move(to.operand(), v.op) }

// now computes a vec here, rather than where it is first needed.
func (v *vec) now() *vec {
	v.operand()
	v.spare = false
	return v
}

// once says that a vec is needed only once more.
func (v *vec) once() *vec {
	v.operand()
	v.spare = true
	return v
}

func (v *vec) operand() operand.Op {
	if v.spent {
		panic("a vec is used after it was overwritten")
	}
	if v.op == nil {
		v.op = v.compute()
	}
	return v.op
}

func (v *vec) reg() operand.Op {
	if operand.IsMem(v.operand()) {
		return v.m.result(v.m.move, v.op).op
	}
	return v.op
}

func (v *vec) bitwise(w *vec, operator func(x, y uint8) uint8, avx2 func(x, y, to operand.Op)) *vec {
	if v.m.avx512() {
		return logic(v, w, operator)
	}
	return v.m.result(func(o ...operand.Op) { avx2(o[0], o[1], o[2]) }, w.op, v.reg())
}

func (v *vec) and(w *vec) *vec {
	return v.bitwise(w, func(x, y uint8) uint8 { return x & y }, v.m.VPAND)
}
func (v *vec) or(w *vec) *vec { return v.bitwise(w, func(x, y uint8) uint8 { return x | y }, v.m.VPOR) }
func (v *vec) xor(w *vec) *vec {
	return v.bitwise(w, func(x, y uint8) uint8 { return x ^ y }, v.m.VPXOR)
}

// less is v &^ w.
func (v *vec) less(w *vec) *vec {
	return w.bitwise(v, func(y, x uint8) uint8 { return x &^ y }, v.m.VPANDN)
}

func (v *vec) mask(word uint64) *vec { return v.and(v.m.constant(word)) }
func (v *vec) plus(w *vec) *vec      { return v.m.result(v.m.VPADDQ, w.operand(), v.reg()).once() }
func (v *vec) minus(w *vec) *vec     { return v.m.result(v.m.VPSUBQ, w.operand(), v.reg()).once() }
func (v *vec) shr(bits int) *vec     { return v.m.result(v.m.VPSRLQ, operand.U8(bits), v.reg()).once() }

func (v *vec) shl(bits int) *vec {
	if bits == 1 { // more of a core's units can add than shift
		return v.plus(v)
	}
	return v.m.result(v.m.VPSLLQ, operand.U8(bits), v.reg()).once()
}
