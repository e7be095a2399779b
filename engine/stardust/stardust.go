// Package stardust holds the rules of the Stardust Wonder Chance: a 3×3 card
// whose open cells must all be filled within a few games.
//
// docs/wonder-chances.md says what is known and what is assumed.
package stardust

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
	"github.com/lottaodds/lotta/engine/internal/wonder"
)

// Cells is the number of cells on a card.
const Cells = 9

// A Card is all that decides the odds. Which cells are open, and which numbers
// they hold, makes no difference.
type Card struct {
	Open   int // cells that are not filled at the start
	Double int // of those, the cells that hold two numbers, of which either will do
	Games  int // over which the marks carry; [engine.Games] on a real machine

	// In mid-game, Open and Double are the cells that are open now: none, if the last ball has won.
	Game  int // the one under way, from 1; 0 before the Wonder Chance
	After int // the balls gone in that game
}

// openCells matches the players' names for a card, such as 6マス空き and 残り6マス.
var openCells = typed.Pattern(`^\s*(?:残り|あと|空き(?:マス)?)?\s*(.+?)\s*(?:マス|個|つ|箇所|か所|cells?)?\s*(?:空き?|あき|残り|残し|open(?: cells?)?)?\s*$`)

// ParseOpen reads a number of open cells, such as "6" or "６マス空き".
func ParseOpen(text string) (int, error) {
	number := openCells().ReplaceAllString(typed.Fold(text), "$1")
	if n, ok := typed.Count(number); ok {
		number = strconv.Itoa(n)
	}
	numbers, err := engine.ParseNumbers(number, 1, Cells)
	if err != nil || len(numbers) != 1 {
		return 0, engine.Errorf("%q is not a number of open cells", typed.Excerpt(text)).
			At(engine.Place{Text: text, End: len(text)}).WithHint("a card has 1 to %d", Cells)
	}
	return numbers[0], nil
}

// Validate refuses cells that do not fit on a card, and games past their limits.
func (c Card) Validate() error {
	switch {
	case c.Open < 0 || c.Open > Cells || c.Open == 0 && c.After == 0:
		return engine.Errorf("a card cannot have %d open cells", c.Open).WithHint("a card has 1 to %d", Cells)
	case c.Double < 0 || c.Double > c.Open:
		return engine.Errorf("%d cells cannot hold two numbers", c.Double).
			WithHint("they are among the open cells, so 0 to %d can", c.Open)
	case c.After < 0 || c.After > engine.Balls:
		return engine.Errorf("%d balls are listed, and the game has %d", c.After, engine.Balls)
	case c.Pockets(0) < 0:
		return engine.Errorf("%d numbers are open, and only %d pockets are left", c.Open+c.Double, engine.Pockets-c.After)
	}
	return cmp.Or(wonder.ValidateGames(c.Games), wonder.ValidateGame(cmp.Or(c.Game, 1), c.Games))
}

// An Outcome is how a Wonder Chance ended.
type Outcome struct {
	Left  int // cells still open; 0 is a win
	Games int // played, with any before the one under way
}

// Play plays games until the card is full or they run out, calling draw for the
// balls of each. The card must be valid. Its open cells hold the numbers from 1
// up, and the second number of a cell is its first plus [Cells].
func (c Card) Play(draw func() []int) Outcome {
	var filled [Cells]bool
	outcome := Outcome{Left: c.Open, Games: max(c.Game-1, 0)}
	for gone := c.After; outcome.Left > 0 && outcome.Games < c.Games; outcome.Games, gone = outcome.Games+1, 0 {
		balls := c.rest(draw(), gone)
		for cell := range c.Open {
			if !filled[cell] && slices.ContainsFunc(balls, func(number int) bool { return c.cellOf(number) == cell+1 }) {
				filled[cell] = true
				outcome.Left--
			}
		}
	}
	return outcome
}

// cellOf returns the open cell, from 1, that holds a number, or 0.
func (c Card) cellOf(number int) int {
	switch {
	case number <= c.Open:
		return number
	case Cells < number && number <= Cells+c.Double:
		return number - Cells
	}
	return 0
}

// rest makes a game's draw into its balls after the first gone, which took the highest numbers on no open cell.
func (c Card) rest(balls []int, gone int) []int {
	if gone == 0 {
		return balls
	}
	for number, taken := engine.Pockets, 0; taken < gone; number-- {
		if c.cellOf(number) == 0 {
			balls, taken = slices.DeleteFunc(slices.Clone(balls), func(n int) bool { return n == number }), taken+1
		}
	}
	return balls[:min(len(balls), engine.Balls-gone)]
}
