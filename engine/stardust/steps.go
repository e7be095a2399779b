package stardust

import (
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// Due returns the card as the next ball finds it: in game 1 if none has begun,
// and in the next game if one has just ended. After is still eight only if no ball is to come.
func (c Card) Due() Card {
	if c.Game = max(c.Game, 1); c.After == engine.Balls && c.Game < c.Games && c.Open > 0 {
		c.Game, c.After = c.Game+1, 0
	}
	return c
}

// Pockets returns how many of the free pockets fill a cell of 1 or 2 numbers or, for 0, no cell.
func (c Card) Pockets(numbers int) int {
	return [...]int{engine.Pockets - c.After - c.Open - c.Double, c.Open - c.Double, 2 * c.Double}[numbers]
}

// Next returns the card after a ball in one of those pockets. It may have no open cell.
func (c Card) Next(numbers int) Card {
	c = c.Due()
	c.After, c.Open, c.Double = c.After+1, c.Open-min(numbers, 1), c.Double-numbers/2
	return c
}

// A Step is what one ball did.
type Step struct {
	Cell  int  // that it filled, from 1, or 0
	After Card // whose Game and After are the ball's own
}

// Replay plays some balls, as far as a full card. Each of fills is the open cell that a ball
// fills, or 0 for none. The cells count from 1, and those with two numbers come first.
func (c Card) Replay(fills []int) (steps []Step, err error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	now := c.Due()
	if left := (now.Games-now.Game+1)*engine.Balls - now.After; len(fills) > left {
		return nil, engine.Errorf("%d balls are listed, and the games have only %d to come", len(fills), left)
	}
	for ball, cell := range fills {
		numbers := min(cell, 1)
		if 0 < cell && cell <= c.Double {
			numbers = 2
		}
		switch {
		case now.Open == 0:
			return steps, nil
		case cell < 0 || cell > c.Open || cell > 0 && slices.Contains(fills[:ball], cell):
			return nil, engine.Errorf("ball %d fills cell %d, which is not open", ball+1, cell).WithHint("write 0 for a ball that fills none")
		case now.Due().Pockets(numbers) == 0:
			return nil, engine.Errorf("ball %d must fill a cell, as no other pocket is left", ball+1)
		}
		now = now.Next(numbers)
		steps = append(steps, Step{cell, now})
	}
	return steps, nil
}

// ParseSteps reads a list of fills, and replays it.
func (c Card) ParseSteps(text string) ([]Step, error) {
	fills, err := engine.ParseNumbers(text, 0, c.Open)
	if err != nil {
		return nil, err
	}
	return c.Replay(fills)
}

// RandomFills spins the wheel for every ball that a valid card has to come, and returns them as [Card.Replay] takes them.
func (c Card) RandomFills(random *rand.Rand) (fills []int) {
	for game, gone := max(c.Game, 1), c.After; game <= c.Games; game, gone = game+1, 0 {
		for _, number := range c.rest(engine.RandomDraw(random, engine.Balls), gone) {
			cell := c.cellOf(number)
			if slices.Contains(fills, cell) {
				cell = 0
			}
			fills = append(fills, cell)
		}
	}
	return fills
}
