package main

// A vec is one word for each of several boards, in one register or, within [program.abreast], in several.
type vec struct {
	p     *program
	parts []*node
}

// part returns register r. A vec of one register stands for as many as are asked for.
func (v vec) part(r int) *node { return v.parts[r%len(v.parts)] }

// vec applies the operation n to each register of args.
func (p *program) vec(n node, args ...vec) vec {
	count := 1
	for _, arg := range args {
		count = max(count, len(arg.parts))
	}
	return p.parts(count, func(r int) *node {
		var parts []*node
		for _, arg := range args {
			parts = append(parts, arg.part(r))
		}
		return p.add(n, parts...)
	})
}

func (p *program) parts(count int, part func(r int) *node) vec {
	v := vec{p: p}
	for r := range count {
		p.midway = r < count-1
		v.parts = append(v.parts, part(r))
	}
	return v
}

// constant returns word in every lane.
func (p *program) constant(word uint64) vec { return p.vec(node{op: opConstant, word: word}) }

func (p *program) load(from place) vec {
	return p.parts(p.span, func(r int) *node { return p.add(node{op: opLoad, at: []place{from.plus(r * p.width)}}) })
}

// broadcast returns the one word at from in every lane.
func (p *program) broadcast(from place) vec { return p.vec(node{op: opBroadcast, at: []place{from}}) }

// spread returns n in every lane.
func (p *program) spread(n number) vec {
	return p.parts(1, func(int) *node { return p.add(node{op: opSpread}, n.node) })
}

// countFrom returns n, n+1 and so on.
func (p *program) countFrom(n number) vec {
	return p.spread(n).plus(p.parts(p.span, func(r int) *node { return p.add(node{op: opLanes, word: uint64(r * p.width)}) }))
}

func (v vec) store(to place) {
	v.p.parts(v.p.span, func(r int) *node { return v.p.add(node{op: opStore, at: []place{to.plus(r * v.p.width)}}, v.part(r)) })
}

// variable returns a copy of v that may be set.
func (v vec) variable() vec {
	return v.p.parts(v.p.span, func(r int) *node { return v.p.add(node{op: opVariable, shared: true}, v.part(r)) })
}

func (v vec) set(to vec) { v.p.vec(node{op: opSet}, v, to) }

// orIf adds w to the variable v in the lanes in which c holds.
func (v vec) orIf(c cond, w vec) { v.p.vec(node{op: opOrIf}, v, vec(c), w) }

func (v vec) with(op op, w vec) vec { return v.p.vec(node{op: op}, v, w) }

func (v vec) and(w vec) vec   { return v.with(opAnd, w) }
func (v vec) or(w vec) vec    { return v.with(opOr, w) }
func (v vec) xor(w vec) vec   { return v.with(opXor, w) }
func (v vec) plus(w vec) vec  { return v.with(opPlus, w) }
func (v vec) minus(w vec) vec { return v.with(opMinus, w) }

// less is v &^ w.
func (v vec) less(w vec) vec { return v.with(opLess, w) }

func (v vec) mask(word uint64) vec { return v.and(v.p.constant(word)) }

// timesHalves multiplies the 32-bit halves of v and w, each by itself.
func (v vec) timesHalves(w vec) vec { return v.with(opTimesHalves, w) }

// maxHalves takes the greater of each 32-bit half of v and w.
func (v vec) maxHalves(w vec) vec { return v.with(opMaxHalves, w) }

func (v vec) shr(n uint64) vec { return v.p.vec(node{op: opShr, word: n}, v) }

func (v vec) shl(n uint64) vec {
	if n == 1 { // more of a core's units can add than shift
		return v.plus(v)
	}
	return v.p.vec(node{op: opShl, word: n}, v)
}

func (v vec) popcount() vec { return v.p.vec(node{op: opPopcount}, v) }

// where returns v in the lanes in which c holds, and 0 in the others.
func (v vec) where(c cond) vec { return v.p.vec(node{op: opWhere}, v, vec(c)) }

// A cond is true in some lanes.
type cond vec

func (v vec) equals(w vec) cond { return cond(v.with(opEquals, w)) }

// meets is v&w != 0.
func (v vec) meets(w vec) cond { return cond(v.with(opMeets, w)) }

func (v vec) nonzero() cond { return v.meets(v) }
func (v vec) zero() cond    { return cond(v.with(opMisses, v)) }

func (c cond) not() cond { return cond(c.p.vec(node{op: opNot}, vec(c))) }

// inverted reports whether a target that can only test for equality holds the
// condition n as its opposite.
func (n *node) inverted() bool { return n.op == opMeets || n.op == opNot && !n.args[0].inverted() }
