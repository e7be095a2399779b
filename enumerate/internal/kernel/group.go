package kernel

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine"
)

const (
	lanes    = 64             // boards in a group
	vector   = 8              // boards in the widest register; arrays are padded for it
	maxArmed = engine.Pockets // every armed piece has a number
)

// A group holds states with equally many armed pieces, so that one loop over the
// pieces serves all of them. It has an array for each field of a State.
type group struct {
	a, b, c, k0, k1 [lanes]uint64
	score           [lanes]Score
	ways            [lanes]uint64
	path            [lanes]Path
	n, armed        int
	_               [vector - 2]uint64 // keeps the next group on a cache line
}

// groups sorts states by their number of armed pieces.
type groups [maxArmed + 1]group

// add sorts states into groups, and hands each group that fills up to play.
func (gs *groups) add(states []State, play func(*group)) {
	for i := range states {
		s := &states[i]
		armed := bits.OnesCount64(s.B & s.C)
		g := &gs[armed]
		n := uint(g.n) % lanes
		g.a[n], g.b[n], g.c[n], g.k0[n], g.k1[n] = s.A, s.B, s.C, s.K0, s.K1
		g.score[n], g.ways[n], g.path[n] = s.Score, s.Ways, s.Path
		if g.n++; g.n == lanes {
			gs.empty(armed, play)
		}
	}
}

// flush hands every group that is not empty to play.
func (gs *groups) flush(play func(*group)) {
	for armed := range gs {
		if g := &gs[armed]; g.n > 0 {
			for _, plane := range []*[lanes]uint64{&g.a, &g.b, &g.c, &g.k0, &g.k1} {
				clear(plane[g.n:]) // an empty board has no moves, so whole registers may be read
			}
			gs.empty(armed, play)
		}
	}
}

func (gs *groups) empty(armed int, play func(*group)) {
	g := &gs[armed]
	g.armed = armed
	play(g)
	g.n = 0
}
