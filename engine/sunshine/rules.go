package sunshine

import (
	"strconv"

	"github.com/lottaodds/lotta/engine/internal/storekey"
	"github.com/lottaodds/lotta/engine/internal/wonder"
)

// The animas that matter at the end.
const (
	Goal = 20 // or more win

	FirstBonus  = 12 // or fewer earn a bonus
	SecondBonus = 9  // or fewer earn another
)

// Rules are all that decides the odds, besides the layout.
type Rules struct {
	Games  int // over which the animas add up; engine.Games on a real machine
	Refill Refill
}

// Validate refuses a square of more than two animas, and games past their limits.
func (r Rules) Validate(layout Layout) error {
	for i, animas := range layout {
		if animas > 2 {
			return badSquare(i, strconv.Itoa(int(animas)))
		}
	}
	return wonder.ValidateGames(r.Games)
}

// Key names the count of a valid layout in a store. It has the sizes of the refills
// but not their chances, which are applied afterwards.
func (r Rules) Key(layout Layout) []byte {
	key := append([]byte{storekey.Sunshine, byte(r.Games)}, layout[:]...)
	for _, size := range r.Refill.Sizes() {
		key = append(key, byte(size))
	}
	return key
}
