package main

import (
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
