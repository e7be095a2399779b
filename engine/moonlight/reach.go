package moonlight

import "github.com/lottaodds/lotta/engine"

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
