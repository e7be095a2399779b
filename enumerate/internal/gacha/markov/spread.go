package markov

import (
	"math"
	"slices"

	"github.com/lottaodds/lotta/engine/gacha"
)

// A spread is the chance of each of a graph's states after some steps.
type spread struct {
	*graph
	game   gacha.Game
	floor  float64 // a chance below it is dropped
	steps  int
	mass   []float64
	lost   float64   // by the rounding of the last state's mass
	visits []float64 // the sum of mass before each step
}

func newSpread(g *graph, game gacha.Game, floor float64) *spread {
	s := &spread{graph: g, game: game, floor: floor, mass: make([]float64, len(g.states)), visits: make([]float64, len(g.states))}
	s.mass[0] = 1
	return s
}

// slotOf returns which of a pair of values is that of the draw after some others.
func slotOf(game *gacha.Game, draws int) int {
	if len(game.LastSlot) > 0 && (draws+1)%game.Bundle == 0 {
		return lastSlot
	}
	return usual
}

// draw takes one step. Later states move first, so that nothing moves twice.
func (s *spread) draw() {
	slot, scale := slotOf(&s.game, s.steps), 1.0
	if s.game.Box > 0 {
		scale = float64(s.game.Box) / float64(s.game.Box-s.steps)
	}
	last := len(s.mass) - 1
	finished := s.mass[last]
	s.mass[last] = 0
	for i, mass := range slices.Backward(s.mass[:last]) {
		if mass < s.floor {
			s.mass[i] = 0
			continue
		}
		from, scaled := &s.states[i], mass*scale
		for _, e := range s.edges[from.first:from.end] {
			s.mass[e.to] += scaled * e.chance[slot]
		}
		// No rounding may err the same way at every step: a box's chance of staying
		// changes, while what leaves it may not, and otherwise it is the reverse.
		if box := float64(s.game.Box); box > 0 {
			s.mass[i] = mass * (box - float64(s.steps) - math.Round(from.leave[usual]*box)) / (box - float64(s.steps))
		} else if s.mass[i] -= mass * from.leave[slot]; s.mass[i] < mass*rounding {
			s.mass[i] = 0
		}
		s.visits[i] += mass
	}
	term := s.mass[last] - s.lost // Kahan's sum
	s.mass[last] = finished + term
	s.lost = s.mass[last] - finished - term
	s.steps++
}

func (s *spread) chance(tickets int) (c chance) {
	for i, mass := range s.mass {
		if int(s.states[i].missing) <= tickets {
			c.finished += mass
		} else {
			c.unfinished += mass
		}
	}
	return c
}

// chances returns [spread.chance] for each number of tickets from 0 to most.
func (s *spread) chances(most int) []chance {
	byMissing := make([]float64, most+2)
	for i, mass := range s.mass {
		byMissing[min(int(s.states[i].missing), most+1)] += mass
	}
	chances := make([]chance, most+1)
	var sums chance
	for tickets := range chances {
		sums.finished += byMissing[tickets]
		sums.unfinished += byMissing[most+1-tickets]
		chances[tickets].finished, chances[most-tickets].unfinished = sums.finished, sums.unfinished
	}
	return chances
}
