package main

import (
	"slices"
	"strings"
)

// A program is one step as a tree of operations, which each target spells in its own way.
type program struct {
	width  int // boards in a register
	span   int // registers in a vec
	body   []*node
	midway bool // through the registers of a statement, which do not affect each other
	epoch  int  // goes up at every statement
}

// A node is an operation, and stands for its result.
type node struct {
	op   op
	args []*node
	word uint64  // a constant, a distance or a factor
	name string  // of a parameter
	at   []place // what it reads or writes
	body []*node // of a loop or a branch

	epoch  int
	uses   int
	shared bool // it is used after a statement, which may have changed what it was made from
}

// fleeting reports whether a result is used just once, before anything changes. A
// target may then work it out where it is used, or overwrite it there.
func (n *node) fleeting() bool { return n.uses == 1 && !n.shared }

type op int

// The operations. Each is described at the method that makes it.
const (
	opConstant op = iota
	opLoad
	opBroadcast
	opSpread
	opLanes
	opVariable
	opAnd
	opOr
	opXor
	opLess
	opPlus
	opMinus
	opShl
	opShr
	opTimesHalves
	opMaxHalves
	opPopcount
	opWhere

	opEquals
	opMeets
	opMisses
	opNot

	opParam
	opNumber
	opRead
	opScale
	opHigh

	// Statements.
	opStore
	opSet
	opOrIf
	opWrite
	opPush
	opFetch
	opLoop
	opWhile
	opWhen
)

func (p *program) add(n node, args ...*node) *node {
	n.args, n.epoch = args, p.epoch
	for _, arg := range args {
		arg.uses++
		arg.shared = arg.shared || arg.epoch != p.epoch
	}
	if n.op >= opStore && !p.midway {
		p.epoch++
	}
	p.body = append(p.body, &n)
	return &n
}

// nest makes what body adds the body of n.
func (p *program) nest(n *node, body func()) {
	outer := p.body
	p.body = nil
	body()
	n.body, p.body = p.body, outer
	p.epoch++
}

// A number is an integer, such as an index.
type number struct{ *node }

// param returns a parameter that is an integer.
func (p *program) param(name string) number { return number{p.add(node{op: opParam, name: name})} }

func (p *program) number(n uint64) number { return number{p.add(node{op: opNumber, word: n})} }

// read returns a field that is an integer. Only [program.push] changes the result.
func (p *program) read(from place) number { return number{p.add(node{op: opRead, at: []place{from}})} }

func (p *program) write(to place, n number) { p.add(node{op: opWrite, at: []place{to}}, n.node) }

// fetch asks for a place to be brought into the cache.
func (p *program) fetch(at place) { p.add(node{op: opFetch, at: []place{at}}) }

// high returns n without its low bits.
func (p *program) high(n number, low uint64) number {
	return number{p.add(node{op: opHigh, word: low}, n.node)}
}

// scale returns n*factor + more.
func (p *program) scale(n number, factor uint64, more number) number {
	return number{p.add(node{op: opScale, word: factor}, more.node, n.node)}
}

// loop is for i := from; i < to; i += stride { body(i) }.
func (p *program) loop(from, to number, stride int, body func(i number)) {
	n := p.add(node{op: opLoop, word: uint64(stride)}, from.node, to.node)
	p.nest(n, func() { body(number{n}) })
}

// each runs body for every vec's worth of the first n elements of arrays.
func (p *program) each(n number, body func(i number)) { p.loop(p.number(0), n, p.span*p.width, body) }

// abreast is [program.each] with vecs of span registers. Their instructions take turns, so
// that a processor has work while each waits for the one before it.
func (p *program) abreast(span int, n number, body func(i number)) {
	p.span = span
	p.each(n, body)
	p.span = 1
}

// while runs body until the variable v is zero in all lanes.
func (p *program) while(v vec, body func()) { p.nest(p.add(node{op: opWhile}, v.parts...), body) }

// when runs body unless v is zero in all lanes.
func (p *program) when(v vec, body func()) { p.nest(p.add(node{op: opWhen}, v.parts...), body) }

// A place is a field of a struct that a parameter points to, or an element of such a field.
type place struct {
	base   *node
	kind   string   // the type of the struct
	fields []string // that lead from base, each as type_name
	index  *node    // in words, even in an array of arrays
	offset int      // more words
}

// pointer returns the struct, of type kind, that the parameter name points to.
func (p *program) pointer(name, kind string) place {
	return place{base: p.param(name).node, kind: kind}
}

// inner returns a field that is itself a struct, of type kind.
func (r place) inner(name, kind string) place {
	return place{base: r.base, kind: kind, fields: append(slices.Clip(r.fields), r.kind+"_"+name)}
}

func (r place) field(name string) place { return r.inner(name, "") }

// at returns element i of the field name.
func (r place) at(name string, i number) place {
	element := r.field(name)
	element.index = i.node
	return element
}

// plus returns the place that is words further on.
func (r place) plus(words int) place {
	r.offset += words
	return r
}

// An entry is a value for one array of a queue.
type entry struct {
	array place
	value vec
}

// entries pairs the fields in names, which has spaces between them, with values.
func (r place) entries(names string, values ...vec) (entries []entry) {
	for i, name := range strings.Fields(names) {
		entries = append(entries, entry{r.field(name), values[i]})
	}
	return entries
}

// storeAll writes the entries at element i of their arrays.
func storeAll(i number, entries []entry) {
	for _, e := range entries {
		e.array.index = i.node
		e.value.store(e.array)
	}
}

// pad clears a register's worth of the arrays in names, from element n.
func (p *program) pad(r place, names string, n number) {
	for name := range strings.FieldsSeq(names) {
		p.constant(0).store(r.at(name, n))
	}
}

// push appends the lanes in which c holds to arrays of length n, and adds to n. It
// may overwrite a register's worth of what follows them.
func (p *program) push(c cond, n number, entries ...entry) {
	for r, wanted := range c.parts {
		push, args := node{op: opPush}, []*node{wanted, n.node}
		for _, e := range entries {
			e.array.index = n.node
			push.at, args = append(push.at, e.array), append(args, e.value.part(r))
		}
		p.add(push, args...)
	}
}
