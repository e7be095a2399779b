package moonlight

import (
	"cmp"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine/internal/wonder"
)

// A Position is a point in a Wonder Chance whose earlier games were not cleared.
type Position struct {
	Layout Layout
	Rules  Rules // whose Bomb is this game's alone; later games place theirs at random
	Game   int   // the one under way, from 1
	Drawn  []int // the arrow that each of its balls has fired, or 0 for none
}

// Validate refuses bad rules, a game that they do not have, and shots that cannot be.
func (p Position) Validate() error {
	return cmp.Or(p.Rules.Validate(), wonder.ValidateGame(p.Game, p.Rules.Games), validateArrows(p.Layout, p.Rules.Balls, p.Drawn))
}

// Finish plays the rest of the game at random with the plain engine. It returns the
// ball that clears it, from 1 and perhaps among those drawn, or 0.
func (p Position) Finish(random *rand.Rand) (ball int) {
	grid := NewGrid(p.Rules.Bomb.Pick(random))
	for _, shots := range [...][]int{p.Drawn, randomShots(random, p.Layout, len(p.Drawn), p.Rules.Balls)} {
		for _, arrow := range shots {
			ball++
			if grid, _ = grid.Fire(arrow); grid.Clear() {
				return ball
			}
		}
	}
	return 0
}
