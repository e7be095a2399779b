package main

import (
	"strings"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A cond is true in some lanes. AVX-512 holds it in a mask register. AVX2 holds
// a vec of all ones or all zeros, and can test only for equality, so it may be inverted.
type cond struct {
	mask     reg.OpmaskVirtual
	ones     *vec
	inverted bool
}

func (m *machine) test(instruction func(...operand.Op), v, w *vec) cond {
	k := m.K()
	instruction(w.operand(), v.reg(), k)
	return cond{mask: k}
}

func (v *vec) equals(w *vec) cond {
	if v.m.avx512() {
		return v.m.test(v.m.VPCMPEQQ, v, w)
	}
	return cond{ones: v.m.result(v.m.VPCMPEQQ, w.op, v.reg())}
}

func (v *vec) zero() cond {
	if v.m.avx512() {
		return v.m.test(v.m.VPTESTNMQ, v, v)
	}
	return v.equals(v.m.constant(0))
}

func (v *vec) nonzero() cond {
	if v.m.avx512() {
		return v.meets(v)
	}
	return cond{ones: v.zero().ones, inverted: true}
}

// meets is v&w != 0.
func (v *vec) meets(w *vec) cond {
	if v.m.avx512() {
		return v.m.test(v.m.VPTESTMQ, v, w)
	}
	return v.and(w).nonzero()
}

// where returns v in the lanes in which a condition holds, and 0 in the others.
func (v *vec) where(c cond) *vec {
	switch {
	case v.m.avx512():
		r := v.m.register()
		v.m.VMOVDQU64_Z(v.operand(), c.mask, r)
		return &vec{m: v.m, op: r}
	case c.inverted:
		return v.less(c.ones)
	default:
		return c.ones.and(v)
	}
}

// orIf adds w to a variable in the lanes in which a condition holds.
func (v *vec) orIf(c cond, w *vec) {
	if v.m.avx512() {
		v.m.VPORQ(w.operand(), v.op, c.mask, v.op)
	} else {
		v.m.VPOR(w.where(c).op, v.op, v.op)
	}
}

// An entry is a value for one array of a queue.
type entry struct {
	array operand.Mem
	value *vec
}

// entries pairs fields of a record, named with spaces between, with values.
func (r record) entries(fields string, values ...*vec) (entries []entry) {
	for i, name := range strings.Fields(fields) {
		entries = append(entries, entry{r.field(name), values[i]})
	}
	return entries
}

// load returns the same element of several fields.
func (m *machine) loadAll(r record, i reg.Register, fields string) (values []*vec) {
	for _, name := range strings.Fields(fields) {
		values = append(values, m.load(r.at(name, i)))
	}
	return values
}

func store(i reg.Register, entries []entry) {
	for _, e := range entries {
		e.value.store(e.array.Idx(i, 8))
	}
}

// push appends to arrays that hold n the lanes in which a
// condition holds. It may overwrite a register's worth of what follows them.
func (m *machine) push(c cond, n reg.GPVirtual, entries ...entry) {
	lanes := m.GP64()
	var closeRanks func(v *vec) *vec
	if m.avx512() {
		m.KMOVB(c.mask, lanes.As32())
		closeRanks = func(v *vec) *vec {
			if v.op == nil {
				v.once()
			}
			r := v.take() // in place, as AMD's cores would wait for any other destination's old value
			m.VPCOMPRESSQ(r, c.mask, r)
			return &vec{m: m, op: r}
		}
	} else {
		m.VMOVMSKPD(c.ones.op, lanes.As32())
		if c.inverted {
			m.XORL(operand.U8(15), lanes.As32())
		}
		m.SHLL(operand.U8(5), lanes.As32()) // a row of the table is 32 bytes
		table := m.GP64()
		m.LEAQ(m.table("ranks", ranks()...), table)
		order := m.load(operand.Mem{Base: table, Index: lanes, Scale: 1})
		closeRanks = func(v *vec) *vec { return m.result(m.VPERMD, v.op, order.op) }
	}
	for _, e := range entries {
		closeRanks(e.value).store(e.array.Idx(n, 8))
	}
	m.POPCNTL(lanes.As32(), lanes.As32())
	m.ADDQ(lanes, n)
}

// ranks returns, for each set of four lanes, the permutation that moves them to the front.
func ranks() []uint64 {
	words := make([]uint64, 16*4)
	for set := range 16 {
		n := 0
		for lane := range uint64(4) {
			if set>>lane&1 != 0 {
				words[4*set+n] = 2*lane | (2*lane+1)<<32
				n++
			}
		}
	}
	return words
}
