package main

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A machine emits code for one instruction set, and hides from the steps which it is.
type machine struct {
	*build.Context
	width  int // boards in a register
	data   map[string]operand.Mem
	labels int

	hoisted map[uint64]*vec // the constants that this function keeps in registers
}

func newMachine(context *build.Context, width int) *machine {
	return &machine{Context: context, width: width, data: map[string]operand.Mem{}}
}

func (m *machine) avx512() bool { return m.width == 8 }

func (m *machine) function(symbol string, s step) {
	m.hoisted, m.labels = map[uint64]*vec{}, 0
	m.Function(symbol)
	m.Attributes(attr.NOSPLIT)
	m.SignatureExpr("func(" + regexp.MustCompile(`\*\w+`).ReplaceAllString(s.params, "*byte") + ")")
	s.body(m)
	m.VZEROUPPER()
	m.RET()
}

// atEntry moves the one instruction that emit emits to the start of the function.
func (m *machine) atEntry(emit func()) {
	emit()
	file, _ := m.Result()
	function := file.Functions()[len(file.Functions())-1]
	last := len(function.Nodes) - 1
	function.Nodes = slices.Concat([]ir.Node{function.Nodes[last]}, function.Nodes[:last])
}

// table returns read-only words, which it declares on first use.
func (m *machine) table(name string, words ...uint64) operand.Mem {
	if _, ok := m.data[name]; !ok {
		m.data[name] = m.StaticGlobal(name)
		m.DataAttributes(attr.RODATA | attr.NOPTR)
		for _, word := range words {
			m.AppendDatum(operand.U64(word))
		}
	}
	return m.data[name]
}

// A record is a Go struct in memory. The assembler finds its fields in go_asm.h.
type record struct {
	base reg.Register
	kind string // the name of its type
	path string // the offsets that lead to it from base
}

func (m *machine) param(name, kind string) record {
	return record{base: m.Load(m.Param(name), m.GP64()), kind: kind}
}

// inner returns a field that is itself a struct.
func (r record) inner(field, kind string) record {
	return record{r.base, kind, r.field(field).Symbol.Name + "+"}
}

func (r record) field(name string) operand.Mem {
	return operand.Mem{Symbol: operand.Symbol{Name: r.path + r.kind + "_" + name}, Base: r.base}
}

// at returns an element of a field that is an array of words, or of arrays of them.
func (r record) at(name string, i reg.Register) operand.Mem { return r.field(name).Idx(i, 8) }

// number returns a new integer variable.
func (m *machine) number(from operand.Op) reg.GPVirtual {
	n := m.GP64()
	m.MOVQ(from, n)
	return n
}

func imm(n int) operand.Op { return operand.U32(n) }

func (m *machine) label(name string) string {
	m.labels++
	return fmt.Sprintf("%s%d", name, m.labels)
}

// loop is for i := from; i < to; i += stride { body(i) }.
func (m *machine) loop(from, to operand.Op, stride int, body func(i reg.GPVirtual)) {
	i, again, test := m.number(from), m.label("loop"), m.label("test")
	m.JMP(operand.LabelRef(test))
	m.Label(again)
	body(i)
	m.ADDQ(imm(stride), i)
	m.Label(test)
	m.CMPQ(i, to)
	m.JLT(operand.LabelRef(again))
}

// each runs body for every register's worth of the first n elements of arrays.
func (m *machine) each(n operand.Op, body func(i reg.GPVirtual)) { m.loop(imm(0), n, m.width, body) }

// while runs body until a variable is zero in all lanes.
func (m *machine) while(v *vec, body func()) {
	again, test := m.label("while"), m.label("test")
	m.JMP(operand.LabelRef(test))
	m.Label(again)
	body()
	m.Label(test)
	m.testAny(v)
	m.JNE(operand.LabelRef(again))
}

// when runs body unless a vec is zero in all lanes.
func (m *machine) when(v *vec, body func()) {
	skip := m.label("skip")
	m.testAny(v)
	m.JEQ(operand.LabelRef(skip))
	body()
	m.Label(skip)
}

func (m *machine) testAny(v *vec) {
	if m.avx512() {
		k := v.nonzero().mask
		m.KORTESTB(k, k)
	} else {
		m.VPTEST(v.reg(), v.reg())
	}
}

// laneNumbers returns a lane and those after it.
func (m *machine) laneNumbers(lane reg.Register) *vec {
	return m.broadcast(lane).plus(m.peek(m.table("lanes", 0, 1, 2, 3, 4, 5, 6, 7)))
}
