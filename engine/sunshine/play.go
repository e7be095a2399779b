package sunshine

import (
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// A Board is a Wonder Chance under way.
type Board struct {
	Layout    Layout // the animas that are left
	Piece     int    // its square, from 0
	Collected int
}

// Move plays a ball that has landed in pocket, from 1 to 25.
func (b *Board) Move(pocket int) {
	const longest = 8 // which 25 moves too
	b.Piece = (b.Piece + min((pocket+2)/3, longest)) % Squares
	b.Collected += int(b.Layout[b.Piece])
	b.Layout[b.Piece] = 0
}

// refill puts an anima on each of size empty squares, or on all if there are too few.
func (b *Board) refill(random *rand.Rand, size int) {
	empty := make([]int, 0, Squares)
	for square, animas := range b.Layout {
		if animas == 0 {
			empty = append(empty, square)
		}
	}
	for range min(size, len(empty)) {
		i := random.IntN(len(empty))
		b.Layout[empty[i]] = 1
		empty = slices.Delete(empty, i, i+1)
	}
}

// Player returns a function that plays all the games on a valid layout, and
// returns the animas collected. Goroutines may share it.
func (r Rules) Player() func(*rand.Rand, Layout) (animas int) {
	pickSize := r.Refill.picker()
	return func(random *rand.Rand, layout Layout) int {
		board := Board{Layout: layout}
		for game := range r.Games {
			if game > 0 {
				board.refill(random, pickSize(random))
			}
			for _, pocket := range engine.RandomDraw(random, engine.Balls) {
				board.Move(pocket)
			}
		}
		return board.Collected
	}
}
