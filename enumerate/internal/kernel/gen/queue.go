package main

import (
	"strings"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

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

// loadAll returns the same element of several fields.
func (m *machine) loadAll(r record, i reg.Register, fields string) (values []*vec) {
	for name := range strings.FieldsSeq(fields) {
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
	var compact func(v *vec) *vec
	if m.avx512() {
		m.KMOVB(c.mask, lanes.As32())
		compact = func(v *vec) *vec {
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
		compact = func(v *vec) *vec { return m.result(m.VPERMD, v.op, order.op) }
	}
	for _, e := range entries {
		compact(e.value).store(e.array.Idx(n, 8))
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
