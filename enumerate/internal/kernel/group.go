package kernel

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

const (
	lanes    = 64             // boards in a group
	vector   = 8              // boards in the widest register; arrays are padded for it
	maxArmed = engine.Pockets // every armed piece has a number
)

// A group holds states whose moves are worked out together, an array for each field.
type group struct {
	a, b, c, k0, k1 [lanes]uint64
	score           [lanes]Score
	ways            [lanes]uint64
	path            [lanes]Path
	n               int
	armed           int // the most armed pieces on any of the boards
}

func (g *group) set(lane int, s *State) {
	g.a[lane], g.b[lane], g.c[lane], g.k0[lane], g.k1[lane] = s.A, s.B, s.C, s.K0, s.K1
	g.score[lane], g.ways[lane], g.path[lane] = s.Score, s.Ways, s.Path
}

func (g *group) board(lane int) meteor.Board {
	return meteor.Board{A: g.a[lane], B: g.b[lane], C: g.c[lane], K0: g.k0[lane], K1: g.k1[lane]}
}

// close ends the group after n states. The other lanes get empty boards, which
// have no moves, so that whole registers may be read.
func (g *group) close(n, armed int) {
	g.n, g.armed = n, armed
	for lane := n; lane < lanes; lane++ {
		g.set(lane, &State{})
	}
}
