package kernel

import (
	"math/bits"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

const (
	lanes    = 64             // boards in a group
	vector   = 8              // boards in the widest register
	padding  = 2 * vector     // words that vector code may touch past the end of a queue
	maxMoves = engine.Pockets // of one ball, on one board
)

// A group holds states whose moves are worked out together, an array for each field.
type group struct {
	a, b, c, k0, k1 [lanes]uint64
	score           [lanes]Score
	right, left     [lanes]uint64 // armed meteors that may score
	most            [vector]int   // the most stacks in each lane of a register
	n               int
	stacks          int                // the most on any of the boards
	_               [vector - 2]uint64 // keeps what follows on a cache line
}

// fill makes the group of some states, up to lanes of them. It fills the
// last register with empty boards, which have no moves.
func (g *group) fill(backend *Backend, states []State) {
	g.n = min(len(states), lanes)
	for lane := range min(len(states), lanes) {
		g.set(lane, &states[lane])
	}
	for lane := g.n; lane%vector != 0; lane++ {
		g.set(lane, &State{})
	}
	backend.survey(g, &states[0])
	g.stacks = slices.Max(g.most[:])
}

func (g *group) set(lane int, s *State) {
	g.a[lane], g.b[lane], g.c[lane], g.k0[lane], g.k1[lane], g.score[lane] = s.A, s.B, s.C, s.K0, s.K1, s.Score
}

func (g *group) board(lane int) meteor.Board {
	return meteor.Board{A: g.a[lane], B: g.b[lane], C: g.c[lane], K0: g.k0[lane], K1: g.k1[lane]}
}

// survey finds the armed meteors of a group, and the most stacks that any board has.
// On amd64, vector code also fetches what follows the group's first state, as that is likely to be the next group.
func survey(g *group, _ *State) {
	most := 0
	for lane := range min(g.n, lanes) {
		armed, k0, k1 := g.b[lane]&g.c[lane], g.k0[lane], g.k1[lane]
		g.right[lane], g.left[lane] = armed&k1&^k0, armed&k1&k0
		most = max(most, bits.OnesCount64(stackBases(armed, k1)))
	}
	g.most = [vector]int{most}
}
