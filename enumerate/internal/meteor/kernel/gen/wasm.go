package main

import (
	"fmt"
	"log"
	"regexp"
	"slices"
	"strings"
)

// A wasm spells programs in Go's assembly for WebAssembly. That has real loops and
// no checks, whereas Go's compiler sends every jump through a table.
//
// Its code pushes operands and then names the operation. A result that is not
// fleeting is kept in a local: a V for a vector, or an R for a number.
type wasm struct {
	constants []uint64 // in a table, since V8 takes three instructions to make one

	// Of the function being written.
	code   []string
	params []string
	locals map[*node]string // each is its letter and a serial number, until they are allotted
}

// assembleWasm returns the assembly of the steps.
func assembleWasm() []byte {
	var w wasm
	text := fmt.Appendf(nil, header+"#include \"go_asm.h\"\n#include \"textflag.h\"\n", withSIMD)
	for _, s := range steps {
		w.code, w.params, w.locals = nil, nil, map[*node]string{}
		for param := range strings.SplitSeq(s.params, ",") {
			w.params = append(w.params, strings.Fields(param)[0])
		}
		w.block(s.compile(simdWidth))
		w.allot("V")
		w.allot("R")
		text = fmt.Appendf(text, "\nTEXT ·%sSIMD(SB), NOSPLIT, $0-%d\n\t%s\n\tRET\n", s.name, 8*len(w.params), strings.Join(w.code, "\n\t"))
	}
	for i := range simdWidth * len(w.constants) {
		text = fmt.Appendf(text, "\nDATA ·constants+%d(SB)/8, $%#x", 8*i, w.constants[i/simdWidth])
	}
	return fmt.Appendf(text, "\nGLOBL ·constants(SB), RODATA|NOPTR, $%d\n", 16*len(w.constants))
}

// emit adds instructions, which have semicolons between them.
func (w *wasm) emit(format string, args ...any) {
	w.code = append(w.code, strings.Split(fmt.Sprintf(format, args...), "; ")...)
}

// keep moves the result of n from the stack to a new local.
func (w *wasm) keep(n *node, letter string) {
	w.locals[n] = fmt.Sprint(letter, "_", len(w.locals))
	w.emit("Set %s", w.locals[n])
}

// allot fits the locals with a letter into the 16 that the assembler has. Each is held up to
// its last use, or to the end of a loop that it was made before and is used in.
func (w *wasm) allot(letter string) {
	var busyUntil [16]int
	pattern := regexp.MustCompile(letter + `_\d+$`)
	for first, line := range w.code {
		local := pattern.FindString(line)
		if local == "" {
			continue
		}
		free := slices.IndexFunc(busyUntil[:], func(last int) bool { return last <= first })
		if free < 0 {
			log.Fatal("a step needs too many locals at ", local)
		}
		depth, used := 0, false
		for i := first; i < len(w.code); i++ {
			depth = max(0, depth+map[string]int{"Block": 1, "Loop": 1, "If": 1, "End": -1}[w.code[i]])
			if rest, ok := strings.CutSuffix(w.code[i], local); ok {
				w.code[i], used = fmt.Sprint(rest, letter, free), true
			}
			if used && depth == 0 {
				busyUntil[free], used = i, false
			}
		}
	}
}

func (w *wasm) block(nodes []*node) {
	for _, n := range nodes {
		switch {
		case n.op >= opStore:
			w.statement(n)
		case n.op >= opParam:
			w.value(n)
			w.keep(n, "R")
		case n.op != opConstant && !n.fleeting():
			w.value(n)
			w.keep(n, "V")
		}
	}
}

var wasmInstructions = map[op]string{
	opAnd: "V128And", opOr: "V128Or", opXor: "V128Xor", opLess: "V128Andnot", opPlus: "I64x2Add", opMinus: "I64x2Sub",
	opTimesHalves: "I32x4Mul", opMaxHalves: "I32x4MaxU", opEquals: "I64x2Eq", opSpread: "I64x2Splat",
	opMeets: "V128And; V128Const $0, $0; I64x2Eq", opMisses: "V128And; V128Const $0, $0; I64x2Eq",
	opPopcount: "I8x16Popcnt; I16x8ExtaddPairwiseI8x16U; I32x4ExtaddPairwiseI16x8U; V128Const $0x100000001, $0x100000001; I64x2Mul; I32Const $32; I64x2ShrU",
}

// value pushes the result of n. A condition is a vector of all ones or all zeros in each lane, which may be [node.inverted].
func (w *wasm) value(n *node) {
	if local, ok := w.locals[n]; ok {
		w.emit("Get %s", local)
		return
	}
	if (n.op == opMeets || n.op == opMisses) && n.args[0] == n.args[1] {
		w.value(n.args[0])
		w.emit("V128Const $0, $0; I64x2Eq")
		return
	}
	for _, arg := range n.args {
		w.value(arg)
	}
	switch n.op {
	case opConstant:
		if !slices.Contains(w.constants, n.word) {
			w.constants = append(w.constants, n.word)
		}
		w.emit("I32Const $·constants(SB); V128Load $%d", 16*slices.Index(w.constants, n.word))
	case opLanes:
		w.emit("V128Const $%d, $%d", n.word, n.word+1)
	case opLoad:
		w.emit("V128Load $(%s)", w.address(n.at[0]))
	case opBroadcast:
		w.emit("I64Load $(%s); I64x2Splat", w.address(n.at[0]))
	case opShl, opShr:
		w.emit("I32Const $%d; %s", n.word, map[op]string{opShl: "I64x2Shl", opShr: "I64x2ShrU"}[n.op])
	case opWhere:
		w.emit("%s", where(n.args[1]))
	case opVariable, opNot:
	case opParam:
		w.emit("I64Load %s+%d(FP)", n.name, 8*slices.Index(w.params, n.name))
	case opNumber:
		w.emit("I64Const $%d", n.word)
	case opRead:
		w.emit("I64Load $(%s)", w.address(n.at[0]))
	case opHigh:
		w.emit("I64Const $%d; I64ShrU", n.word)
	case opScale:
		w.emit("I64Const $%d; I64Mul; I64Add", n.word)
	default:
		w.emit("%s", wasmInstructions[n.op])
	}
}

func where(c *node) string {
	return map[bool]string{false: "V128And", true: "V128Andnot"}[c.inverted()]
}

// address pushes the address of a place, but for a constant offset, which it returns.
func (w *wasm) address(at place) string {
	w.emit("Get %s; I32WrapI64", w.locals[at.base])
	if at.index != nil {
		w.emit("Get %s; I32WrapI64; I32Const $3; I32Shl; I32Add", w.locals[at.index])
	}
	return fmt.Sprint(strings.Join(at.fields, "+"), "+", 8*at.offset)
}

func (w *wasm) statement(n *node) {
	switch n.op {
	case opStore, opWrite:
		offset := w.address(n.at[0])
		w.value(n.args[0])
		w.emit("%s $(%s)", map[op]string{opStore: "V128Store $0,", opWrite: "I64Store"}[n.op], offset)
	case opSet:
		w.value(n.args[1])
		w.emit("Set %s", w.locals[n.args[0]])
	case opOrIf:
		w.value(n.args[2])
		w.value(n.args[1])
		w.emit("%s; Get %s; V128Or; Set %[2]s", where(n.args[1]), w.locals[n.args[0]])
	case opPush:
		w.push(n)
	case opFetch: // there is no prefetch, but loads that nothing waits for overlap too
		w.emit("I32Load $(%s); Drop", w.address(n.at[0]))
	case opLoop:
		w.value(n.args[0])
		w.keep(n, "R")
		test := func() { w.emit("Get %s; Get %s; I64LtS", w.locals[n], w.locals[n.args[1]]) }
		w.repeat(test, func() {
			w.block(n.body)
			w.emit("Get %s; I64Const $%d; I64Add; Set %[1]s", w.locals[n], n.word)
		})
	case opWhile:
		w.repeat(func() { w.testAny(n.args) }, func() { w.block(n.body) })
	case opWhen:
		w.testAny(n.args)
		w.emit("If")
		w.block(n.body)
		w.emit("End")
	}
}

func (w *wasm) repeat(test, body func()) {
	test()
	w.emit("If; Loop")
	body()
	test()
	w.emit("BrIf $0; End; End")
}

func (w *wasm) testAny(parts []*node) {
	for _, part := range parts {
		w.value(part)
	}
	w.emit("%sV128AnyTrue", strings.Repeat("V128Or; ", len(parts)-1))
}

// push stores both lanes, and then the second again, over the first if that is not kept.
func (w *wasm) push(n *node) {
	c, length, kept, second := n.args[0], w.locals[n.args[1]], new(node), new(node)
	w.value(c)
	w.emit("I64x2Bitmask; I64ExtendI32U")
	if c.inverted() {
		w.emit("I64Const $3; I64Xor")
	}
	w.keep(kept, "R")
	w.emit("Get %s; I64Const $1; I64And; Get %s; I64Add", w.locals[kept], length)
	w.keep(second, "R")
	for i, v := range n.args[2:] {
		at := n.at[i]
		if w.locals[v] == "" {
			w.value(v)
			w.keep(v, "V")
		}
		w.emit("Get %s; V128Store $0, $(%s)", w.locals[v], w.address(at))
		at.index = second
		w.emit("Get %s; I64x2ExtractLane $0, $1; I64Store $(%s)", w.locals[v], w.address(at))
	}
	w.emit("Get %s; I64Const $1; I64ShrU; Get %s; I64Add; Set %s", w.locals[kept], w.locals[second], length)
}
