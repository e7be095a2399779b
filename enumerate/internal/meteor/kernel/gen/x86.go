package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"
)

// An x86 spells programs in AVX2 or AVX-512 assembly.
type x86 struct {
	*build.Context
	width  int
	tables map[string]operand.Mem

	// Of the function being written.
	results   map[*node]operand.Op
	constants map[uint64]operand.Op
	labels    int
}

func (x *x86) avx512() bool { return x.width == 8 }

// assemble returns the assembly of the steps, whose names it ends with suffix.
func assemble(suffix string, width int) ([]byte, error) {
	x := &x86{Context: build.NewContext(), width: width, tables: map[string]operand.Mem{}}
	x.ConstraintExpr("!purego")
	for _, s := range steps {
		x.results, x.constants, x.labels = map[*node]operand.Op{}, map[uint64]operand.Op{}, 0
		x.Function(s.name + suffix)
		x.Attributes(attr.NOSPLIT)
		x.SignatureExpr("func(" + regexp.MustCompile(`\*\w+`).ReplaceAllString(s.params, "*byte") + ")")
		body := s.compile(width)
		if x.hoistConstants(body); len(x.results) == 0 { // then even AVX2 can spare a register for what its tests need
			x.constants[0] = x.result(x.VPBROADCASTQ, x.table("zero", 0))
		}
		x.block(body)
		x.VZEROUPPER()
		x.RET()
	}
	file, err := x.Result()
	if err != nil {
		return nil, err
	}
	file.Includes = append(file.Includes, "go_asm.h")
	if err := pass.Compile.Execute(file); err != nil {
		return nil, err
	}
	for _, function := range file.Functions() {
		function.Nodes = slices.DeleteFunc(function.Nodes, isIdleMove)
	}
	return printer.NewGoAsm(printer.Config{Name: "gen"}).Print(file)
}

// isIdleMove reports whether n copies a register to itself, as it does if the source was no longer needed.
func isIdleMove(n ir.Node) bool {
	i, ok := n.(*ir.Instruction)
	return ok && (i.Opcode == "MOVQ" || strings.HasPrefix(i.Opcode, "VMOVDQU")) && len(i.Operands) == 2 && i.Operands[0].Asm() == i.Operands[1].Asm()
}

func (x *x86) block(nodes []*node) {
	for _, n := range nodes {
		switch {
		case n.op >= opStore:
			x.statement(n)
		case n.op >= opParam:
			x.results[n] = x.number(n)
		case !n.fleeting():
			x.operand(n)
		}
	}
}

func (x *x86) number(n *node) reg.Register {
	r := x.GP64()
	switch n.op {
	case opParam:
		x.Load(x.Param(n.name), r)
	case opNumber:
		x.MOVQ(operand.U32(n.word), r)
	case opRead:
		x.MOVQ(x.address(n.at[0]), r)
	case opHigh:
		x.MOVQ(x.results[n.args[0]], r)
		x.SHRQ(operand.U8(n.word), r)
	case opScale:
		x.IMUL3Q(operand.U32(n.word), x.results[n.args[1]], r)
		x.ADDQ(x.results[n.args[0]], r)
	}
	return r
}

func (x *x86) statement(n *node) {
	switch n.op {
	case opStore:
		x.move(x.register(n.args[0]), x.address(n.at[0]))
	case opSet:
		x.move(x.operand(n.args[1]), x.results[n.args[0]])
	case opOrIf:
		v, c, w := x.results[n.args[0]], n.args[1], n.args[2]
		if x.avx512() {
			x.VPORQ(x.operand(w), v, x.operand(c), v)
		} else {
			x.VPOR(x.where(w, c), v, v)
		}
	case opWrite:
		x.MOVQ(x.results[n.args[0]], x.address(n.at[0]))
	case opPush:
		x.push(n)
	case opFetch:
		x.PREFETCHT0(x.address(n.at[0]))
	case opLoop:
		i := x.GP64()
		x.results[n] = i
		x.MOVQ(x.results[n.args[0]], i)
		x.repeat(func() {
			x.block(n.body)
			x.ADDQ(operand.U32(n.word), i)
		}, func(again operand.Op) {
			x.CMPQ(i, x.results[n.args[1]])
			x.JLT(again)
		})
	case opWhile:
		x.repeat(func() { x.block(n.body) }, func(again operand.Op) {
			x.testAny(n.args)
			x.JNE(again)
		})
	case opWhen:
		skip := x.label("skip")
		x.testAny(n.args)
		x.JEQ(operand.LabelRef(skip))
		x.block(n.body)
		x.Label(skip)
	}
}

// repeat lays out a loop with its test last. The test jumps to again for another turn.
func (x *x86) repeat(body func(), test func(again operand.Op)) {
	again, first := x.label("loop"), x.label("test")
	x.JMP(operand.LabelRef(first))
	x.Label(again)
	body()
	x.Label(first)
	test(operand.LabelRef(again))
}

func (x *x86) label(name string) string {
	x.labels++
	return fmt.Sprint(name, x.labels)
}

// testAny sets the zero flag if all of parts are zero in all lanes.
func (x *x86) testAny(parts []*node) {
	r := x.register(parts[0])
	for _, part := range parts[1:] {
		r = x.result(x.logicInstruction(opOr), x.operand(part), r)
	}
	if x.avx512() {
		k := x.K()
		x.VPTESTMQ(r, r, k)
		x.KORTESTB(k, k)
	} else {
		x.VPTEST(r, r)
	}
}

// address leaves the offsets of fields to the assembler, which finds them in go_asm.h.
func (x *x86) address(at place) operand.Mem {
	m := operand.Mem{Symbol: operand.Symbol{Name: strings.Join(at.fields, "+")}, Base: x.results[at.base].(reg.Register), Disp: 8 * at.offset}
	if at.index != nil {
		m = m.Idx(x.results[at.index].(reg.Register), 8)
	}
	return m
}

// table returns read-only words, which it declares on first use.
func (x *x86) table(name string, words ...uint64) operand.Mem {
	if _, ok := x.tables[name]; !ok {
		x.tables[name] = x.StaticGlobal(name)
		x.DataAttributes(attr.RODATA | attr.NOPTR)
		for _, word := range words {
			x.AppendDatum(operand.U64(word))
		}
	}
	return x.tables[name]
}

// constant returns word in every lane. AVX2 has too few registers to keep it in one.
func (x *x86) constant(word uint64) operand.Op {
	switch name := fmt.Sprintf("x%016x", word); {
	case x.constants[word] != nil:
	case x.avx512():
		x.constants[word] = x.result(x.VPBROADCASTQ, x.table(name, word))
	default:
		x.constants[word] = x.table(name, word, word, word, word)
	}
	return x.constants[word]
}

// hoistConstants makes the constants of nodes here, ahead of any loop.
func (x *x86) hoistConstants(nodes []*node) {
	for _, n := range nodes {
		if n.op == opConstant {
			x.results[n] = x.constant(n.word)
		}
		x.hoistConstants(n.body)
	}
}
