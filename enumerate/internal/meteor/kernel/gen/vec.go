package main

// A vec is one word for each of several boards.
type vec struct {
	*node
	p *program
}

func (p *program) vec(n node, args ...*node) vec { return vec{p.add(n, args...), p} }

// constant returns word in every lane.
func (p *program) constant(word uint64) vec { return p.vec(node{op: opConstant, word: word}) }

func (p *program) load(from place) vec { return p.vec(node{op: opLoad, at: []place{from}}) }

// broadcast returns the one word at from in every lane.
func (p *program) broadcast(from place) vec { return p.vec(node{op: opBroadcast, at: []place{from}}) }

// spread returns n in every lane.
func (p *program) spread(n number) vec { return p.vec(node{op: opSpread}, n.node) }

// countFrom returns n, n+1 and so on.
func (p *program) countFrom(n number) vec { return p.spread(n).plus(p.vec(node{op: opLanes})) }

func (v vec) store(to place) { v.p.add(node{op: opStore, at: []place{to}}, v.node) }

// variable returns a copy of v that may be set.
func (v vec) variable() vec { return v.p.vec(node{op: opVariable, shared: true}, v.node) }

func (v vec) set(to vec) { v.p.add(node{op: opSet}, v.node, to.node) }

// orIf adds w to the variable v in the lanes in which c holds.
func (v vec) orIf(c cond, w vec) { v.p.add(node{op: opOrIf}, v.node, c.node, w.node) }

func (v vec) with(op op, w vec) vec { return v.p.vec(node{op: op}, v.node, w.node) }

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

func (v vec) shr(n uint64) vec { return v.p.vec(node{op: opShr, word: n}, v.node) }

func (v vec) shl(n uint64) vec {
	if n == 1 { // more of a core's units can add than shift
		return v.plus(v)
	}
	return v.p.vec(node{op: opShl, word: n}, v.node)
}

func (v vec) popcount() vec { return v.p.vec(node{op: opPopcount}, v.node) }

// where returns v in the lanes in which c holds, and 0 in the others.
func (v vec) where(c cond) vec { return v.p.vec(node{op: opWhere}, v.node, c.node) }

// A cond is true in some lanes.
type cond vec

func (v vec) equals(w vec) cond { return cond(v.with(opEquals, w)) }

// meets is v&w != 0.
func (v vec) meets(w vec) cond { return cond(v.with(opMeets, w)) }

func (v vec) nonzero() cond { return v.meets(v) }
func (v vec) zero() cond    { return cond(v.with(opMisses, v)) }

func (c cond) not() cond { return cond(c.p.vec(node{op: opNot}, c.node)) }

// inverted reports whether a target that can only test for equality holds the
// condition n as its opposite.
func (n *node) inverted() bool { return n.op == opMeets || n.op == opNot && !n.args[0].inverted() }
