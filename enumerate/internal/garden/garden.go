// Package garden solves Bingo Garden with best play.
//
// It never lists the last three balls. The ways to finish with some given lines
// are a binomial coefficient, and inclusion and exclusion over the few hundred
// sets of lines that eight balls can make gives everything else.
package garden

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/garden"
)

// lastBalls is how many balls follow the turn.
const lastBalls = engine.Balls - garden.TurnAfter

// A Solver solves one valid game. It is safe for concurrent use.
type Solver struct {
	game  garden.Game
	free  [2]cells // without a hit on the centre, and with one
	goals []goal
	// weights are by a goal's centre, and then by the hits that are on FREE cells.
	weights [2][engine.Balls + 1]weights
}

// New returns the solver of a game.
func New(game garden.Game) *Solver { return newSolver(game, cardLines) }

func newSolver(game garden.Game, lines [Lines]cells) *Solver {
	s := &Solver{game: game, free: [2]cells{setOf(game.Free...), setOf(game.Free...) | cross}}
	s.addGoals(goal{}, lines[:])
	s.addGoals(goal{needs: centre, centre: 1}, lines[:])
	s.priceGoals()
	s.weigh(max(len(game.Hit), garden.TurnAfter))
	return s
}

// Advise returns, for five hits, what each turn pays over all the sets of three balls that may follow, and the best turn.
func (s *Solver) Advise(hits []int) (pays [Turns]int64, best int) {
	turned := rotations(setOf(hits...))
	best, _ = s.bestOf(turned[:], s.goals, pays[:])
	return pays, best
}

// bestOf returns the first of the best of choices, and how it finishes. It fills pays with what each pays.
func (s *Solver) bestOf(choices []cells, goals []goal, pays []int64) (best int, finish moments) {
	for i, hits := range choices {
		if pays[i] = s.pay(hits, goals); pays[i] > pays[best] {
			best = i
		}
	}
	finish = s.finish(choices[best], goals)
	for i := best + 1; i < len(choices); i++ {
		if pays[i] == pays[best] {
			if other := s.finish(choices[i], goals); other.beats(&finish) {
				best, finish = i, other
			}
		}
	}
	return best, finish
}

// A Tally counts the ordered draws that remain, by the lines that they make.
type Tally struct {
	Draws      [Lines + 1]int64
	Multiplied [Lines + 1]int64 // the sum of their multipliers
	Unturned   int64            // what they would all pay if the ring were left alone
}

// Count plays every draw that remains, turning the ring as well as it can be turned.
func (s *Solver) Count() Tally {
	hit := setOf(s.game.Hit...)
	c := counter{Solver: s, ringHit: hit & ringSet}
	if hit.size() > garden.TurnAfter {
		c.sum, c.unturned = s.finish(hit, s.goals), s.pay(hit, s.goals)
	} else {
		c.near = make([]goal, len(s.goals))
		for size := range c.scratch {
			c.scratch[size] = make([]goal, len(s.goals))
		}
		c.countFrom(hit&^ringSet, 1, s.goals)
	}
	// The balls before the turn may come in any order, and so may those after it.
	before, after := max(garden.TurnAfter-hit.size(), 0), min(engine.Balls-hit.size(), lastBalls)
	orders := int64(engine.Draws(before, before) * engine.Draws(after, after))
	var sum moments
	sum.add(&c.sum, orders)
	return Tally{exactly(sum.ways), exactly(sum.multiplied), c.unturned * orders}
}

// A counter adds up the sets of five first balls that include ringHit.
type counter struct {
	*Solver
	ringHit  cells
	sum      moments
	unturned int64
	scratch  [garden.TurnAfter + 1][]goal // by the hits off the ring
	near     []goal
}

// countFrom counts the sets whose hits off the ring are outer, and any more from the cell next on.
// It passes down only the goals that such sets can still make.
func (c *counter) countFrom(outer, next cells, goals []goal) {
	size, passed := outer.size(), (next-1)&^ringSet
	alive := within(c.scratch[size], goals, ^outer, engine.Balls-size)
	near := alive
	if size < garden.TurnAfter { // else these would drop nothing
		alive = within(alive, alive, passed&^outer, lastBalls)
		near = within(c.near, alive, ^(outer | ringSet), lastBalls)
	}
	for _, orbit := range orbits[garden.TurnAfter-size] {
		c.countOrbit(outer, orbit, near)
	}
	for cell := next; cell < 1<<engine.Pockets && size < garden.TurnAfter; cell <<= 1 {
		if cell&(outer|ringSet) == 0 {
			c.countFrom(outer|cell, cell<<1, alive)
		}
	}
}

// within copies to room those goals that need at most n of some cells. It has no branch to mispredict.
func within(room, goals []goal, some cells, n int) []goal {
	kept := 0
	for _, g := range goals {
		room[kept] = g
		kept += int(uint((g.needs&some).size()-n-1) >> (bits.UintSize - 1))
	}
	return room[:kept]
}

// countOrbit counts the sets that are outer with one of orbit, which all have the same best turn.
func (c *counter) countOrbit(outer cells, orbit []cells, goals []goal) {
	var choices [Turns]cells
	var pays [Turns]int64
	for i, set := range orbit {
		choices[i] = outer | set
	}
	_, finish := c.bestOf(choices[:len(orbit)], goals, pays[:])
	var sets int64
	for i, set := range orbit {
		if set&c.ringHit != c.ringHit {
			continue
		}
		if c.unturned += pays[i]; c.game.NoTurn {
			own := c.finish(choices[i], goals)
			c.sum.add(&own, 1)
		} else {
			sets++
		}
	}
	c.sum.add(&finish, sets)
}
