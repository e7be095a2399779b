package garden

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine"
)

// cells is a set in which cell n is bit n-1.
type cells uint32

func setOf(list ...int) (set cells) {
	for _, cell := range list {
		set |= 1 << (cell - 1)
	}
	return set
}

func (c cells) size() int { return bits.OnesCount32(uint32(c)) }

// Lines is the number of lines on a card.
const Lines = 12

var (
	centre = setOf(13)
	cross  = setOf(8, 12, 14, 18)

	cardLines = [Lines]cells{
		setOf(1, 2, 3, 4, 5), setOf(6, 7, 8, 9, 10), setOf(11, 12, 13, 14, 15), setOf(16, 17, 18, 19, 20), setOf(21, 22, 23, 24, 25),
		setOf(1, 6, 11, 16, 21), setOf(2, 7, 12, 17, 22), setOf(3, 8, 13, 18, 23), setOf(4, 9, 14, 19, 24), setOf(5, 10, 15, 20, 25),
		setOf(1, 7, 13, 19, 25), setOf(5, 9, 13, 17, 21),
	}
)

// A goal is a set of lines, as the cells that must be hit to make them all.
type goal struct {
	needs  cells
	lines  uint8
	centre uint8 // 1 if the centre is to be hit, and 0 if it is to be missed
	price  int64 // such that the goals that a game makes add up to its pay
}

// addGoals adds g, and every goal within reach that adds to it some of lines.
func (s *Solver) addGoals(g goal, lines []cells) {
	s.goals = append(s.goals, g)
	for i, line := range lines {
		if needs := g.needs | line&^s.free[g.centre]&^centre; needs.size() <= engine.Balls {
			s.addGoals(goal{needs: needs, lines: g.lines + 1, centre: g.centre}, lines[i+1:])
		}
	}
}

// priceGoals gives a goal of k lines the kth difference of the pay table.
func (s *Solver) priceGoals() {
	var prices [Lines + 1]int64
	for k := range prices {
		prices[k] = s.game.PayFor(k)
	}
	for done := range Lines {
		for k := Lines; k > done; k-- {
			prices[k] -= prices[k-1]
		}
	}
	for i, g := range s.goals {
		s.goals[i].price = prices[g.lines]
	}
}

// weights count the ways to make a goal, by the number of cells that it lacks.
// The second count weighs each way by its multiplier. It has room for any set, which spares bounds checks.
type weights [33]struct{ ways, multiplied int64 }

// weigh fills the weights for positions with a number of hits. A goal takes
// some of the balls that remain, and the rest fall anywhere else.
func (s *Solver) weigh(hits int) {
	for c, free := range s.free {
		for onFree := range free.size() + 1 {
			for taken := range engine.Balls - hits + 1 {
				open, rest := engine.Pockets-hits-taken-(1-c), engine.Balls-hits-taken
				w := &s.weights[c][onFree][taken]
				w.ways = choose(open, rest)
				w.multiplied = w.ways*int64(1+onFree) + choose(open-1, rest-1)*int64(free.size()-onFree)
			}
		}
	}
}

var impossible weights

// weightsAfter returns the weights of the goals that miss the centre, and of those that hit it.
func (s *Solver) weightsAfter(hits cells) [2]*weights {
	both := [2]*weights{&s.weights[0][(hits & s.free[0]).size()], &s.weights[1][(hits & s.free[1]).size()]}
	if hits&centre != 0 {
		both[0] = &impossible
	}
	return both
}

// pay returns what all the ways to finish after hits pay, given a list that holds every goal within their reach.
func (s *Solver) pay(hits cells, goals []goal) (pay int64) {
	weights := s.weightsAfter(hits)
	for _, g := range goals {
		pay += g.price * weights[g.centre&1][(g.needs&^hits).size()].multiplied
	}
	return pay
}

// moments count the ways to finish a game. Entry k of each array counts a way
// once for every set of k lines that it makes.
type moments struct{ ways, multiplied [Lines + 1]int64 }

// finish counts the ways to finish after hits, given a list that holds every goal within their reach.
func (s *Solver) finish(hits cells, goals []goal) (m moments) {
	weights := s.weightsAfter(hits)
	for _, g := range goals {
		w := &weights[g.centre&1][(g.needs &^ hits).size()]
		m.ways[g.lines] += w.ways
		m.multiplied[g.lines] += w.multiplied
	}
	return m
}

func (m *moments) add(other *moments, times int64) {
	for k := 0; k <= Lines && other.ways[k] > 0; k++ {
		m.ways[k] += other.ways[k] * times
		m.multiplied[k] += other.multiplied[k] * times
	}
}

// beats reports whether m wins more often than other with four lines or more or, failing that, with three, two and one.
func (m *moments) beats(other *moments) bool {
	if m.ways == other.ways {
		return false
	}
	mine, theirs, lead := exactly(m.ways), exactly(other.ways), int64(0)
	for lines := Lines; lines > 0; lines-- {
		if lead += mine[lines] - theirs[lines]; lines <= 4 && lead != 0 {
			break
		}
	}
	return lead > 0
}

// exactly turns moments into counts by the exact number of lines, by inclusion and exclusion.
func exactly(moments [Lines + 1]int64) [Lines + 1]int64 {
	for done := range Lines {
		for k := Lines - 1; k >= done; k-- {
			moments[k] -= moments[k+1]
		}
	}
	return moments
}

// choose is the binomial coefficient, for k up to 3.
func choose(n, k int) int64 {
	return int64([...]int{0, 1, n, n * (n - 1) / 2, n * (n - 1) * (n - 2) / 6}[k+1])
}
