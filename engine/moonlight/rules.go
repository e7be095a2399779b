package moonlight

import (
	"fmt"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
	"github.com/lottaodds/lotta/engine/internal/wonder"
)

// Rules are all that decides the odds besides the layout. Start from [Standard].
type Rules struct {
	Bomb  Bomb // in the first game, or the one under way; see [Position.Later]
	Balls int  // in each game
	Games int  // one clear among them wins
}

// Standard returns the rules of the real game.
func Standard() Rules { return Rules{Bomb: Anywhere, Balls: engine.Balls, Games: engine.Games} }

// Validate refuses a bomb off the grid, and balls or games past their limits.
func (r Rules) Validate() error {
	switch {
	case r.Bomb > NoBomb:
		return engine.Errorf("the bomb is not on a balloon")
	case r.Balls < 1:
		return engine.Errorf("%d balls are too few", r.Balls).WithHint("play at least one")
	case r.Balls > engine.MaxBalls:
		return engine.Errorf("%d balls are more than the limit of %d", r.Balls, engine.MaxBalls)
	}
	return wonder.ValidateGames(r.Games)
}

// Bomb says which balloon holds the bomb when a game starts.
type Bomb uint8

// The bombs that are not on one given balloon.
const (
	Anywhere Bomb = 0 // placed anew each game, equally likely on each balloon
	NoBomb   Bomb = Size*Size + 1
)

// BombAt returns the bomb in a row and column, counted from 1 from the top left.
// [Rules.Validate] refuses one that is off the grid.
func BombAt(row, column int) Bomb {
	if !onGrid(row-1, column-1) {
		return NoBomb + 1
	}
	return Bomb(Size*(row-1) + column)
}

var rowAndColumn = typed.Pattern(`^(\d)\s*[行段]目?[ ,の]*(\d)\s*列目?$`)

// ParseBomb reads a row and column such as "2,3" or "2行3列", or "none" or "random".
func ParseBomb(text string) (Bomb, error) {
	switch foldWord(text) {
	case "none", "なし", "無し":
		return NoBomb, nil
	case "random", "ランダム":
		return Anywhere, nil
	}
	cell, err := engine.ParseNumbers(rowAndColumn().ReplaceAllString(foldWord(text), "$1,$2"), 1, Size)
	if err != nil || len(cell) != 2 {
		return 0, engine.Errorf("%q is not a place for the bomb", typed.Excerpt(text)).At(wholeText(text)).
			WithHint("write its row and column from the top left, 1 to 4, like 2,3; or none")
	}
	return BombAt(cell[0], cell[1]), nil
}

// Cell returns the row and column of a bomb that is on one given balloon.
func (b Bomb) Cell() (row, column int, ok bool) {
	if b == Anywhere || b >= NoBomb {
		return 0, 0, false
	}
	return int(b-1)/Size + 1, int(b-1)%Size + 1, true
}

// Cases returns the equally likely bombs, none of them [Anywhere], that b stands for.
func (b Bomb) Cases() []Bomb {
	if b != Anywhere {
		return []Bomb{b}
	}
	cases := make([]Bomb, Size*Size)
	for i := range cases {
		cases[i] = Bomb(i + 1)
	}
	return cases
}

// Pick returns one of the bomb's cases at random.
func (b Bomb) Pick(random *rand.Rand) Bomb {
	if b != Anywhere {
		return b
	}
	return Bomb(1 + random.IntN(Size*Size))
}

// String returns the bomb as [ParseBomb] reads it.
func (b Bomb) String() string {
	if row, column, ok := b.Cell(); ok {
		return fmt.Sprintf("%d,%d", row, column)
	}
	if b == Anywhere {
		return "random"
	}
	return "none"
}
