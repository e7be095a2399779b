package moonlight

import (
	"cmp"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine/internal/wonder"
)

// A Position is the start of a Wonder Chance, or a point in one whose earlier games were not cleared.
type Position struct {
	Layout Layout
	Rules  Rules
	Game   int   // the one under way, from 1; 0 before the Wonder Chance
	Drawn  []int // the arrow that each of its balls has fired, or 0 for none
}

// UnderWay reports whether the Wonder Chance has begun.
func (p Position) UnderWay() bool { return p.Game != 0 || len(p.Drawn) > 0 }

// Validate refuses bad rules, a game that they do not have, and shots that cannot be.
func (p Position) Validate() error {
	if !p.UnderWay() {
		return p.Rules.Validate()
	}
	return cmp.Or(p.Rules.Validate(), wonder.ValidateGame(p.Game, p.Rules.Games), validateArrows(p.Layout, p.Rules.Balls, p.Drawn))
}

// Later returns the start of each game after this one, and how many they are. Their bombs are placed
// anew, unless the Wonder Chance as a whole is without one.
func (p Position) Later() (start Position, games int) {
	start = Position{Layout: p.Layout, Rules: p.Rules}
	if p.UnderWay() || p.Rules.Bomb != NoBomb {
		start.Rules.Bomb = Anywhere
	}
	return start, p.Rules.Games - max(p.Game, 1)
}

// LastStep returns what the last ball did, unless none is drawn or the bomb's place is not known.
func (p Position) LastStep() (last Step, known bool) {
	if game, err := Play(p.Layout, p.Rules, p.Drawn); err == nil && len(game.Steps) > 0 {
		return game.Steps[len(game.Steps)-1], true
	}
	return Step{}, false
}

// Finish plays the rest of the game at random with the plain engine. It returns the
// ball that clears it, from 1 and perhaps among those drawn, or 0.
func (p Position) Finish(random *rand.Rand) (ball int) {
	grid := NewGrid(p.Rules.Bomb.Pick(random))
	for _, shots := range [...][]int{p.Drawn, RandomShots(random, p.Layout, len(p.Drawn), p.Rules.Balls)} {
		for _, arrow := range shots {
			ball++
			if grid, _ = grid.Fire(arrow); grid.Clear() {
				return ball
			}
		}
	}
	return 0
}
