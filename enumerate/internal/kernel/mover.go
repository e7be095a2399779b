package kernel

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// A Batch is the balls that a [Mover] plays.
type Batch struct {
	Pockets int    // free before it
	Size    int    // balls still to be drawn
	Landed  uint64 // cells hit by balls of the batch that were drawn already
}

// Single reports whether the batch is one ball that acts alone.
func (b Batch) Single() bool { return b.Size == 1 && b.Landed == 0 }

// A Mover plays one batch in every possible way. It is not safe for concurrent use.
type Mover struct {
	groups  groups
	blasts  blasts
	cascade cascade
	moved   [queueSize]State // by the number of their board in the cascade
	missed  [1]State
	current parent
	field   *Field
	batch   Batch
	yield   func([]State)
}

// NewMover returns a mover that yields the states that follow the batch, in no
// particular order and not merged. The slice is the mover's, and is reused.
func NewMover(field *Field, batch Batch, yield func([]State)) *Mover {
	return &Mover{field: field, batch: batch, yield: yield}
}

// Add takes states to play. What follows them may be held back until [Mover.Flush].
func (m *Mover) Add(states []State) {
	if m.batch.Single() {
		m.groups.add(states, m.oneBall)
		return
	}
	for i := range states {
		m.manyBalls(m.parent(&states[i]))
	}
}

// Flush yields all that was held back.
func (m *Mover) Flush() {
	m.groups.flush(m.oneBall)
	m.settle()
}

// A parent is a state whose moves are being listed.
type parent struct {
	State
	right, left uint64 // its armed meteors that would land in a closed chest
	off         int    // free pockets whose number is not on the board
}

func (m *Mover) parent(s *State) *parent {
	closed := &m.field.sets[^m.field.openUnder(occupied(s.A|s.B|s.C))%128]
	meteors := s.B & s.C & s.K1
	m.current = parent{
		State: *s,
		right: meteors &^ s.K0 & closed.right,
		left:  meteors & s.K0 & closed.left,
		off:   m.batch.Pockets - bits.OnesCount64(s.Numbered()&^m.batch.Landed),
	}
	return &m.current
}

func (m *Mover) oneBall(g *group) {
	m.blasts.find(m.field, g)
	for lane := range g.n {
		board := meteor.Board{A: g.a[lane], B: g.b[lane], C: g.c[lane], K0: g.k0[lane], K1: g.k1[lane]}
		p := m.parent(&State{board, g.score[lane], g.ways[lane], g.path[lane]})
		for i := range g.armed {
			if twins := m.blasts.twins[i][lane]; twins != 0 {
				m.move(p, 0, m.blasts.gone[i][lane], uint64(bits.OnesCount64(twins)), p.Path.then(bits.TrailingZeros64(twins)))
			}
		}
		for blocks := p.Numbered() &^ (p.B & p.C); blocks != 0; blocks &= blocks - 1 {
			hit := blocks & -blocks
			m.move(p, hit, hit, 1, p.Path.then(bits.TrailingZeros64(hit)))
		}
		if p.off > 0 { // numbers off the board all do nothing, so they are one move
			m.move(p, 0, 0, uint64(p.off), p.Path.then(Miss))
		}
	}
}

// manyBalls plays every set of numbers on the board, made up to the batch's size
// with misses. Balls that act together remove just what each would by itself.
func (m *Mover) manyBalls(p *parent) {
	var removes [64]uint64
	for cells := p.Numbered(); cells != 0; cells &= cells - 1 {
		removes[bits.TrailingZeros64(cells)] = m.field.reach.fire(&p.Board, cells&-cells)
	}
	var choose func(hit, gone, rest uint64, path Path, misses int)
	choose = func(hit, gone, rest uint64, path Path, misses int) {
		if misses <= p.off {
			size, padded := m.batch.Size, path
			for range misses {
				padded = padded.then(Miss)
			}
			m.move(p, hit, gone, engine.Draws(size, size-misses)*engine.Draws(p.off, misses), padded)
		}
		for ; misses > 0 && rest != 0; rest &= rest - 1 {
			cell := bits.TrailingZeros64(rest)
			choose(hit|1<<cell, gone|removes[cell], rest&(rest-1), path.then(cell), misses-1)
		}
	}
	landed := m.batch.Landed
	choose(landed, m.field.reach.fire(&p.Board, landed), p.Numbered()&^landed, p.Path, m.batch.Size)
}

// move queues a move that so many ordered draws of the batch make.
func (m *Mover) move(p *parent, hit, gone, draws uint64, path Path) {
	if gone == 0 {
		m.missed[0] = State{p.Board, p.Score, p.Ways * draws, path}
		m.yield(m.missed[:])
		return
	}
	s := &m.moved[uint(m.cascade.n)%queueSize]
	s.Score = p.Score + m.field.hits(gone&p.right, gone&p.left)
	s.Ways, s.Path = p.Ways*draws, path
	if m.cascade.push(&p.Board, hit, gone); m.cascade.n == queueSize {
		m.settle()
	}
}

func (m *Mover) settle() {
	n := m.cascade.n
	m.cascade.run(m.field.backend, &m.moved)
	m.yield(m.moved[:n])
}
