package moonlight

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// A Game is the record of one game, played by the plain engine.
type Game struct {
	Layout Layout
	Rules  Rules
	Steps  []Step // one for each ball, as far as the clear
}

// A Step is what one ball did.
type Step struct {
	Arrow  int   // 0 if it fired none
	Popped Marks // on the grid as it was before
	After  Grid
	Reach  Layout // the arrows that would clear with the next ball, if there is one
}

// Play plays one game. Each of the shots is the arrow that a ball fires, or 0
// for none, and there may be fewer shots than balls. The bomb must be settled:
// see [Bomb.Pick].
func Play(layout Layout, rules Rules, shots []int) (Game, error) {
	if rules.Bomb == Anywhere {
		return Game{}, engine.Errorf("the bomb is not on a balloon")
	}
	if err := cmp.Or(rules.Validate(), validateArrows(layout, rules.Balls, shots)); err != nil {
		return Game{}, err
	}
	game, grid := Game{Layout: layout, Rules: rules}, NewGrid(rules.Bomb)
	for ball := 0; ball < len(shots) && !grid.Clear(); ball++ {
		step := Step{Arrow: shots[ball]}
		grid, step.Popped = grid.Fire(step.Arrow)
		step.After = grid
		if ball+1 < rules.Balls && !grid.Clear() {
			step.Reach = grid.reach(layout)
		}
		game.Steps = append(game.Steps, step)
	}
	return game, nil
}

// Clear reports whether the game's last step popped the last balloon.
func (g Game) Clear() bool { return len(g.Steps) > 0 && g.Steps[len(g.Steps)-1].After.Clear() }

func (g Grid) reach(layout Layout) (reach Layout) {
	for _, arrow := range layout.Arrows() {
		if after, _ := g.Fire(arrow); after.Clear() {
			reach = reach.With(arrow)
		}
	}
	return reach
}

func validateArrows(layout Layout, balls int, shots []int) error {
	if len(shots) > balls {
		return engine.Errorf("%d balls are listed, and the game has %d", len(shots), balls)
	}
	for ball, arrow := range shots {
		if arrow != 0 && !layout.Has(arrow) {
			return engine.Errorf("ball %d fires arrow %d, which is not in the layout", ball+1, arrow).
				WithHint("the arrows are %s, and 0 fires none", layout.Words())
		}
	}
	return nil
}

// RandomShots spins the wheel and returns the arrow that each ball fires, or 0,
// after the first gone, which took the lowest numbers.
// It follows the machine, numbers and all: each arrow shows a number, and one
// that fires takes another that is neither drawn nor in use.
func RandomShots(random *rand.Rand, layout Layout, gone, balls int) []int {
	if gone == balls {
		return []int{}
	}
	arrows, taken := layout.Arrows(), func(number int) bool { return number <= gone }
	numbers := slices.DeleteFunc(engine.RandomDraw(random, engine.Pockets), taken)
	shown, spare := numbers[:len(arrows)], numbers[len(arrows):]
	shots := make([]int, balls-gone)
	for ball, number := range slices.DeleteFunc(engine.RandomDraw(random, balls), taken)[:len(shots)] {
		if i := slices.Index(shown, number); i < 0 {
			spare = slices.DeleteFunc(spare, func(n int) bool { return n == number })
		} else if shots[ball] = arrows[i]; len(spare) > 0 { // only a tenth ball can find none
			shown[i], spare = spare[0], spare[1:]
		}
	}
	return shots
}

// WidestReach returns the most arrows that, at some point of a real game, would each clear the board.
func (l Layout) WidestReach() (widest int) {
	boards := map[Board]bool{}
	for _, bomb := range Anywhere.Cases() {
		boards[NewBoard(bomb)] = true
	}
	for range engine.Balls {
		next := map[Board]bool{}
		for board := range boards {
			reach := 0
			for _, arrow := range l.Arrows() {
				if after := board.Fire(arrow); after.Clear() {
					reach++
				} else {
					next[after] = true
				}
			}
			widest = max(widest, reach)
		}
		boards = next
	}
	return widest
}
