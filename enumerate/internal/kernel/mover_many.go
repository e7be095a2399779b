package kernel

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine"
)

// A Part is some of a state's moves: the Ith, from 0, of N shares.
type Part struct{ I, N int }

// Whole is all of them.
var Whole = Part{0, 1}

// manyBalls plays every set of numbers on the board, made up to the batch's size
// with misses. Balls that act together remove just what each would by itself.
func (m *Mover) manyBalls(s *State, part Part) {
	size, landed := m.batch.Size, m.batch.Landed
	off := m.batch.Pockets - bits.OnesCount64(s.Numbered()&^landed)
	right, left := m.field.standing(occupied(s.A|s.B|s.C)).scorers(s.B, s.C, s.K0, s.K1)
	var removes [64]uint64
	for cells := s.Numbered(); cells != 0; cells &= cells - 1 {
		removes[bits.TrailingZeros64(cells)] = m.field.reach.fire(&s.Board, cells&-cells)
	}
	move := func(hit, gone uint64, path Path, misses int) {
		for range misses {
			path = path.then(Miss)
		}
		draws := engine.Draws(size, size-misses) * engine.Draws(off, misses)
		if hit == 0 {
			m.miss(s, draws, path)
			return
		}
		q := &m.cascade
		m.origins[q.n] = origin{s.Ways * draws, path}
		q.push(&s.Board, hit, gone, tagOf(s.Score+m.field.hits(gone&right, gone&left), q.n, 0, 1))
		if q.n == queueSize {
			m.settle()
		}
	}
	const stretch = 64 // moves in a row go to one part, as their states often merge
	moves := 0
	var choose func(hit, gone, rest uint64, path Path, misses int)
	choose = func(hit, gone, rest uint64, path Path, misses int) {
		if misses <= off {
			if moves++; part == Whole || moves/stretch%part.N == part.I {
				move(hit, gone, path, misses)
			}
		}
		for ; misses > 0 && rest != 0; rest &= rest - 1 {
			cell := bits.TrailingZeros64(rest)
			choose(hit|1<<cell, gone|removes[cell], rest&(rest-1), path.then(cell), misses-1)
		}
	}
	choose(landed, m.field.reach.fire(&s.Board, landed), s.Numbered()&^landed, s.Path, size)
}
