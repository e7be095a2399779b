package main

import (
	"bytes"
	"fmt"
	"strings"
)

// simdWidth is the boards in a vector of WebAssembly or of Arm's NEON.
const simdWidth = 2

// A simd spells programs in Go with the simd package and the helpers in the
// kernel's backend_arm64.go. It writes every formula out, because a call that is
// not inlined costs more than a vector gains.
type simd struct {
	bytes.Buffer
	names map[*node]string
}

func (s *simd) function(name, params string, body []*node) {
	s.names = map[*node]string{}
	s.line("\nfunc %s(%s) {", name, params)
	s.hoistConstants(body, map[uint64]string{})
	s.block(body)
	s.line("}")
}

func (s *simd) line(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

// declare returns a new name for the result of n.
func (s *simd) declare(n *node) string {
	s.names[n] = fmt.Sprint("v", len(s.names))
	return s.names[n]
}

func (s *simd) hoistConstants(nodes []*node, known map[uint64]string) {
	for _, n := range nodes {
		if n.op == opConstant {
			if known[n.word] == "" {
				known[n.word] = s.declare(n)
				s.line("%s := simd.BroadcastUint64s(%#x)", known[n.word], n.word)
			}
			s.names[n] = known[n.word]
		}
		s.hoistConstants(n.body, known)
	}
}

func (s *simd) block(nodes []*node) {
	for _, n := range nodes {
		switch {
		case n.op >= opStore:
			s.statement(n)
		case n.op == opParam:
			s.names[n] = n.name
		case n.op != opConstant && (!n.fleeting() || n.op == opRead || n.op == opNumber):
			expression := s.value(n)
			s.line("%s := %s", s.declare(n), expression)
		}
	}
}

var methods = map[op]string{
	opAnd: "And", opOr: "Or", opXor: "Xor", opLess: "AndNot", opPlus: "Add", opMinus: "Sub",
	opShl: "ShiftAllLeft", opShr: "ShiftAllRight", opTimesHalves: "Mul", opMaxHalves: "Max",
}

// value returns an expression for n. A condition is a vector of all ones or all
// zeros in each lane, which may be [node.inverted].
func (s *simd) value(n *node) string {
	if name, ok := s.names[n]; ok {
		return name
	}
	arg := func(i int) string { return s.value(n.args[i]) }
	switch n.op {
	case opLoad:
		return fmt.Sprintf("simd.LoadUint64s(%s)", s.words(n.at[0]))
	case opBroadcast:
		return fmt.Sprintf("simd.BroadcastUint64s(%s[0])", s.words(n.at[0]))
	case opSpread:
		return fmt.Sprintf("simd.BroadcastUint64s(uint64(%s))", arg(0))
	case opLanes:
		return "simd.LoadUint64s(laneNumbers[:])"
	case opVariable, opNot:
		return arg(0)
	case opAnd, opOr, opXor, opLess, opPlus, opMinus:
		return fmt.Sprintf("%s.%s(%s)", arg(0), methods[n.op], arg(1))
	case opShl, opShr:
		return fmt.Sprintf("%s.%s(%d)", arg(0), methods[n.op], n.word)
	case opTimesHalves, opMaxHalves:
		return fmt.Sprintf("%s.ReshapeToUint32s().%s(%s.ReshapeToUint32s()).ReshapeToUint64s()", arg(0), methods[n.op], arg(1))
	case opWhere:
		return s.where(n.args[0], n.args[1])
	case opEquals:
		return fmt.Sprintf("equal(%s, %s)", arg(0), arg(1))
	case opMeets, opMisses:
		if n.args[0] == n.args[1] {
			return fmt.Sprintf("equal(%s, simd.Uint64s{})", arg(0))
		}
		return fmt.Sprintf("equal(%s.And(%s), simd.Uint64s{})", arg(0), arg(1))
	case opNumber:
		return fmt.Sprint(n.word)
	case opRead:
		return s.field(n.at[0])
	case opScale:
		return fmt.Sprintf("%s + %s*%d", arg(0), arg(1), n.word)
	}
	panic(fmt.Sprint("the simd package has nothing for operation ", n.op))
}

func (s *simd) where(v, c *node) string {
	if c.inverted() {
		return fmt.Sprintf("%s.AndNot(%s)", s.value(v), s.value(c))
	}
	return fmt.Sprintf("%s.And(%s)", s.value(v), s.value(c))
}

func (s *simd) statement(n *node) {
	first := s.value(n.args[0])
	switch n.op {
	case opStore:
		s.line("%s.Store(%s)", first, s.words(n.at[0]))
	case opSet:
		s.line("%s = %s", first, s.value(n.args[1]))
	case opOrIf:
		s.line("%s = %[1]s.Or(%s)", first, s.where(n.args[2], n.args[1]))
	case opWrite:
		s.line("%s = %s", s.field(n.at[0]), first)
	case opPush:
		s.push(n)
	case opLoop:
		s.nest(n, "for %s := %s; %[1]s < %[3]s; %[1]s += %[4]d {", s.declare(n), first, s.value(n.args[1]), n.word)
	case opWhile:
		for _, part := range n.args[1:] {
			first += fmt.Sprintf(".Or(%s)", s.value(part))
		}
		s.nest(n, "for anySet(%s) {", first)
	}
}

func (s *simd) nest(n *node, format string, args ...any) {
	s.line(format, args...)
	s.block(n.body)
	s.line("}")
}

// push stores both lanes, and then the second again, over the first if that is not kept.
func (s *simd) push(n *node) {
	c, length, kept := n.args[0], s.value(n.args[1]), "-int(lane%d(c))"
	if c.inverted() {
		kept = "1 + int(lane%d(c))"
	}
	s.line("{\nc := %s", s.value(c))
	s.line("second := %s + %s", length, fmt.Sprintf(kept, 0))
	for i, v := range n.args[2:] {
		s.line("put(unsafe.Pointer(%s), %s, second, %s, %s)", n.at[i].base.name, length, s.offset(n.at[i]), s.value(v))
	}
	s.line("%s = second + %s\n}", length, fmt.Sprintf(kept, 1))
}

func (s *simd) field(at place) string {
	path := []string{at.base.name}
	for _, field := range at.fields {
		_, name, _ := strings.Cut(field, "_")
		path = append(path, name)
	}
	return strings.Join(path, ".")
}

// words returns an expression for a vector's worth of words.
func (s *simd) words(at place) string {
	index := "0"
	if at.index != nil {
		index = s.value(at.index)
	}
	return fmt.Sprintf("words(unsafe.Pointer(%s), %s, %s)", at.base.name, index, s.offset(at))
}

// offset returns a constant expression for the bytes from a place's base, apart from its index.
func (s *simd) offset(at place) string {
	var terms []string
	for n := range at.fields {
		terms = append(terms, fmt.Sprintf("unsafe.Offsetof(%s)", s.field(place{base: at.base, fields: at.fields[:n+1]})))
	}
	if at.offset != 0 {
		terms = append(terms, fmt.Sprint(8*at.offset))
	}
	return strings.Join(terms, "+")
}
