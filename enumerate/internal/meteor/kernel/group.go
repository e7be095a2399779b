package kernel

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

const (
	lanes    = 64             // boards in a group
	vector   = 8              // boards in the widest register; arrays are padded for it
	maxMoves = engine.Pockets // of one ball, on one board
)

// A group holds states whose moves are worked out together, an array for each field.
type group struct {
	a, b, c, k0, k1 [lanes]uint64
	score           [lanes]Score
	right, left     [lanes]uint64 // armed meteors that may score
	n               int
	stacks          int                // the most on any of the boards
	_               [vector - 2]uint64 // keeps what follows on a cache line
}

func (g *group) set(lane int, s *State) {
	g.a[lane], g.b[lane], g.c[lane], g.k0[lane], g.k1[lane], g.score[lane] = s.A, s.B, s.C, s.K0, s.K1, s.Score
}

func (g *group) board(lane int) meteor.Board {
	return meteor.Board{A: g.a[lane], B: g.b[lane], C: g.c[lane], K0: g.k0[lane], K1: g.k1[lane]}
}

// close ends the group after n states. It fills the last register with empty
// boards, which have no moves.
func (g *group) close(n, stacks int) {
	g.n, g.stacks = n, stacks
	for lane := n; lane%vector != 0; lane++ {
		g.set(lane, &State{})
	}
}

// inGroups calls play with the places of up to a group of states at a time. Those have
// the same number of stacks, so that the loops over stacks have no idle lanes.
func inGroups(states []State, play func(states []State, places []uint32, stacks int)) {
	var waiting [slots]struct {
		n      int
		places [lanes]uint32
	}
	for i := range states {
		s := &states[i]
		stacks := bits.OnesCount64(stackBases(s.B&s.C, s.K1))
		w := &waiting[wrap(stacks, slots)]
		w.places[wrap(w.n, lanes)] = uint32(i)
		if w.n++; w.n == lanes {
			play(states, w.places[:], stacks)
			w.n = 0
		}
	}
	for stacks := range waiting {
		if w := &waiting[stacks]; w.n > 0 {
			play(states, w.places[:w.n], stacks)
		}
	}
}
