package main

import (
	"slices"

	"github.com/mmcloughlin/avo/operand"
)

// compute emits a formula. Run on these three bytes, it yields its own truth table.
func (v *vec) compute() operand.Op {
	m, in := v.m, slices.Clone(v.inputs)
	if i := slices.IndexFunc(in, func(input *vec) bool { return input.spare }); i > 0 && len(in) == 3 {
		in[0], in[i] = in[i], in[0]
	}
	truth := map[*vec]uint8{}
	for i, input := range in {
		truth[input] = []uint8{0xf0, 0xcc, 0xaa}[i]
	}
	table, second, third := v.formula(truth), in[min(1, len(in)-1)], in[len(in)-1]
	switch table {
	case 0xf0 & 0xcc:
		return m.result(m.VPANDQ, second.operand(), in[0].reg()).op
	case 0xf0 | 0xcc:
		return m.result(m.VPORQ, second.operand(), in[0].reg()).op
	case 0xf0 ^ 0xcc:
		return m.result(m.VPXORQ, second.operand(), in[0].reg()).op
	case 0xf0 &^ 0xcc:
		return m.result(m.VPANDNQ, in[0].operand(), second.reg()).op
	}
	r := in[0].take()
	m.VPTERNLOGQ(operand.U8(table), third.operand(), second.reg(), r)
	return r
}

// take returns a register that holds the vec and may be overwritten.
func (v *vec) take() operand.Op {
	if !v.spare {
		return v.variable().op
	}
	r := v.reg()
	v.spent = true
	return r
}

// terms returns a vec as inputs and a formula over them.
func (v *vec) terms() ([]*vec, func(map[*vec]uint8) uint8) {
	if v.op != nil {
		return []*vec{v}, func(input map[*vec]uint8) uint8 { return input[v] }
	}
	return v.inputs, v.formula
}

func logic(x, y *vec, operator func(x, y uint8) uint8) *vec {
	xs, f := x.terms()
	ys, g := y.terms()
	inputs := slices.Clone(xs)
	for _, input := range ys {
		if !slices.Contains(inputs, input) {
			inputs = append(inputs, input)
		}
	}
	switch {
	case len(inputs) <= 3:
		return &vec{m: x.m, inputs: inputs, formula: func(input map[*vec]uint8) uint8 { return operator(f(input), g(input)) }}
	case len(xs) >= len(ys):
		return logic(x.once(), y, operator)
	default:
		return logic(x, y.once(), operator)
	}
}
