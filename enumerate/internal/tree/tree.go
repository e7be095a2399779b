// Package tree solves Anima Tree and Heaven Tree.
//
// Every number in view is as likely as any other, so a state needs only how many
// of each floor's are hit. Apples and odds-ups are linear in those hits, and so
// are carried as sums beside a state's draws, not as part of it.
package tree

import (
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/tree"
)

const view = 3 // floors

// A state is the player's floor, and the hits on it and on the two above.
type state struct {
	floor  int
	plain  [view]int // hits on numbers that are no jump
	jumped [view]bool
}

// An End counts ordered draws that end on one floor.
type End struct {
	Draws int64
	hits  [tree.Top + 1]int64 // by floor: their hits on numbers that are no jump
}

func (e *End) add(other *End, times int64) {
	e.Draws += other.Draws * times
	for floor, hits := range other.hits {
		e.hits[floor] += hits * times
	}
}

// Hitting returns how many of the draws hit one given number of a floor, other than its jump.
func (e *End) Hitting(game tree.Game, floor int) int64 {
	return e.hits[floor] / int64(plainNumbers(game, floor))
}

// Multiplied returns the sum of the draws' multipliers.
func (e *End) Multiplied(game tree.Game) int64 {
	sum := e.Draws
	for floor := 1; floor <= tree.Top; floor++ {
		for _, times := range game.OddsUpsOn(floor) {
			sum += int64(times-1) * e.Hitting(game, floor)
		}
	}
	return sum
}

func plainNumbers(game tree.Game, floor int) int {
	if floor <= len(game.Jumps) {
		return game.Numbers(floor) - 1
	}
	return game.Numbers(floor)
}

type layer map[state]*End

func (l layer) at(s state) *End {
	if l[s] == nil {
		l[s] = new(End)
	}
	return l[s]
}

// Count plays every ordered draw of a valid game, and returns them by the floor on which they end.
func Count(game tree.Game) (ends [tree.Top + 1]End) {
	states, pockets := layer{{floor: 1}: {Draws: 1}}, engine.Pockets
	for _, batch := range []int{3, 2, 1, 1, 1} {
		for range batch {
			states, pockets = states.afterBall(game, pockets), pockets-1
		}
		moved := layer{}
		for s, e := range states {
			moved.at(s.moved(game)).add(e, 1)
		}
		states = moved
	}
	for s, e := range states {
		ends[s.floor].add(e, 1)
	}
	return ends
}

// afterBall returns the states after a ball falls into one of pockets.
func (l layer) afterBall(game tree.Game, pockets int) layer {
	next := layer{}
	for s, e := range l {
		misses := int64(pockets)
		for i := 0; i < view && s.floor+i <= tree.Top && s.floor < tree.Top; i++ {
			floor := s.floor + i
			if numbers := int64(plainNumbers(game, floor) - s.plain[i]); numbers > 0 {
				hit := s
				hit.plain[i]++
				next.at(hit).add(e, numbers)
				next[hit].hits[floor] += e.Draws * numbers
				misses -= numbers
			}
			if floor <= len(game.Jumps) && !s.jumped[i] {
				hit := s
				hit.jumped[i] = true
				next.at(hit).add(e, 1)
				misses--
			}
		}
		next.at(s).add(e, misses)
	}
	return next
}

// moved returns the state after the climb that its hits earn.
func (s state) moved(game tree.Game) state {
	rise := 0
	for i := 0; i < view && i <= rise; i++ {
		switch {
		case s.jumped[i]:
			rise = max(rise, i+game.Jumps[s.floor+i-1])
		case s.plain[i] > 0:
			rise = max(rise, i+1)
		}
	}
	after := state{floor: min(s.floor+rise, tree.Top)}
	copy(after.plain[:], s.plain[min(rise, view):])
	copy(after.jumped[:], s.jumped[min(rise, view):])
	return after
}

// Runs returns, for each floor up to highest, the chance that a run of games from floor 1 reaches it.
func Runs(ends *[tree.Top + 1]End, highest int) []*big.Rat {
	reach, all := make([]*big.Rat, highest+1), int64(engine.Draws(engine.Pockets, engine.Balls))
	for target := range reach {
		reach[target] = new(big.Rat)
		for floor := 1; floor <= tree.Top; floor++ {
			chance := big.NewRat(ends[floor].Draws, all)
			switch {
			case floor >= target:
				reach[target].Add(reach[target], chance)
			case floor >= tree.Winning: // the next game counts this floor as its first
				reach[target].Add(reach[target], chance.Mul(chance, reach[target-floor+1]))
			}
		}
	}
	return reach
}
