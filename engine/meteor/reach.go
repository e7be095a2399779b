package meteor

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// Reach returns the numbers that open a chest if they are the next to land,
// whichever balls complete their batch. It is empty while more than three are due.
func (g Game) Reach() []int {
	reach := []int{}
	if g.Due() == 0 || g.Due() > 3 {
		return reach
	}
	for ball := 1; ball <= engine.Pockets; ball++ {
		if !slices.Contains(g.balls[:g.drawn], ball) && g.alwaysOpens([]int{ball}, 1) {
			reach = append(reach, ball)
		}
	}
	return reach
}

// alwaysOpens reports whether a chest opens however balls are completed to a batch with pockets from first up.
func (g Game) alwaysOpens(balls []int, first int) bool {
	if len(balls) == g.Due() {
		after, err := g.Draw(balls...)
		return err != nil || after.outcome.Open != g.outcome.Open // a batch that cannot be drawn does not count
	}
	for ball := first; ball <= engine.Pockets; ball++ {
		if !g.alwaysOpens(append(balls, ball), ball+1) {
			return false
		}
	}
	return true
}
