package kernel

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine"
)

// A Part is some of a state's moves: the Ith, from 0, of N shares.
type Part struct{ I, N int }

// Whole is all of them.
var Whole = Part{0, 1}

// has reports whether a state's nth move, from 1, is in the part.
func (p Part) has(n int) bool {
	const stretch = 64 // moves in a row go to one part, as their states often merge
	return p.N == 1 || n/stretch%p.N == p.I
}

// A chooser plays every set of numbers on one state's board, made up to the batch's
// size with misses. Balls that act together remove just what each would by itself.
type chooser struct {
	mover *Mover
	state *State
	part  Part
	moves int // so far

	right, left uint64                      // the meteors that may score
	removes     [64]uint64                  // by the cell hit
	draws       [engine.MaxBalls + 1]uint64 // that make one move, by its misses
}

func (m *Mover) manyBalls(s *State, part Part) {
	size, landed, reach := m.batch.Size, m.batch.Landed, m.field.reach
	c := chooser{mover: m, state: s, part: part}
	c.right, c.left = m.field.scorers(&s.Board)
	for cells := s.Numbered(); cells != 0; cells &= cells - 1 {
		c.removes[bits.TrailingZeros64(cells)] = reach.fire(&s.Board, cells&-cells)
	}
	off := m.batch.Pockets - bits.OnesCount64(s.Numbered()&^landed)
	for misses := range min(size, off) + 1 {
		c.draws[misses] = engine.Draws(size, size-misses) * engine.Draws(off, misses)
	}
	c.choose(landed, reach.fire(&s.Board, landed), s.Numbered()&^landed, s.Path, size)
}

// choose plays the move that hits the cells hit and removes gone, with n misses. It
// then plays those that have cells of rest in place of some of the misses.
func (c *chooser) choose(hit, gone, rest uint64, path Path, n int) {
	if draws := c.draws[n]; draws != 0 {
		if c.moves++; c.part.has(c.moves) {
			c.play(hit, gone, draws, path.thenMisses(n))
		}
	}
	for ; n > 0 && rest != 0; rest &= rest - 1 {
		cell := bits.TrailingZeros64(rest) % 64
		c.choose(hit|rest&-rest, gone|c.removes[cell], rest&(rest-1), path.then(cell), n-1)
	}
}

func (c *chooser) play(hit, gone, draws uint64, path Path) {
	m, s := c.mover, c.state
	q, score := &m.cascade, s.Score
	if right, left := gone&c.right, gone&c.left; right|left != 0 {
		score += m.field.hits(right, left)
	}
	m.origins[wrap(q.len(), queueSize)] = origin{s.Ways * draws, path}
	if tag := tagOf(score, q.len(), 0, 1); hit == 0 {
		q.pass(&s.Board, tag)
	} else {
		q.push(&s.Board, hit, gone, tag)
	}
	if q.len() == queueSize {
		m.settle()
	}
}
