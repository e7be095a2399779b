package main

import (
	"slices"

	"github.com/mmcloughlin/avo/operand"
)

// AVX-512 computes any logic of three inputs in one instruction, given its truth table.

// fuses reports whether n is logic that is put off, to become part of what uses it.
func (x *x86) fuses(n *node) bool {
	return x.avx512() && opAnd <= n.op && n.op <= opLess && n.fleeting() && x.results[n] == nil
}

// inputs returns what the logic n is made from, three at most. It emits the parts that do not fit.
func (x *x86) inputs(n *node) []*node {
	side := func(arg *node) []*node {
		if x.fuses(arg) {
			return x.inputs(arg)
		}
		return []*node{arg}
	}
	for {
		left, right := side(n.args[0]), side(n.args[1])
		both := slices.Clone(left)
		for _, input := range right {
			if !slices.Contains(both, input) {
				both = append(both, input)
			}
		}
		switch {
		case len(both) <= 3:
			return both
		case len(left) >= len(right):
			x.operand(n.args[0])
		default:
			x.operand(n.args[1])
		}
	}
}

// truth returns the truth table of n over inputs.
func truth(n *node, inputs []*node) uint8 {
	if i := slices.Index(inputs, n); i >= 0 {
		return []uint8{0xf0, 0xcc, 0xaa}[i]
	}
	v, w := truth(n.args[0], inputs), truth(n.args[1], inputs)
	return map[op]uint8{opAnd: v & w, opOr: v | w, opXor: v ^ w, opLess: v &^ w}[n.op]
}

func (x *x86) logic(n *node) operand.Op {
	inputs := x.inputs(n)
	v, w := n.args[0], n.args[1]
	if x.fuses(v) || x.fuses(w) {
		// The instruction overwrites its first input.
		if i := slices.IndexFunc(inputs, func(in *node) bool { return in.fleeting() && in.op != opConstant }); i > 0 {
			inputs[0], inputs[i] = inputs[i], inputs[0]
		}
		second, third, r := x.register(inputs[1]), x.operand(inputs[len(inputs)-1]), x.scratch(inputs[0])
		x.VPTERNLOGQ(operand.U8(truth(n, inputs)), third, second, r)
		return r
	}
	emit := x.logicInstruction(n.op)
	if n.op == opLess {
		return x.binary(emit, w, v)
	}
	return x.commutative(emit, v, w)
}

func (x *x86) logicInstruction(o op) instruction {
	if x.avx512() {
		return map[op]instruction{opAnd: x.VPANDQ, opOr: x.VPORQ, opXor: x.VPXORQ, opLess: x.VPANDNQ}[o]
	}
	return map[op]instruction{opAnd: three(x.VPAND), opOr: three(x.VPOR), opXor: three(x.VPXOR), opLess: three(x.VPANDN)}[o]
}
