package stardust

import (
	"cmp"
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

// ParseSteps plays a list of balls, as far as a full card. Each is the open cell that it
// fills, or 0 for none. The cells count from 1, and those with two numbers come first.
func (c Card) ParseSteps(text string) (steps []Step, err error) {
	fills, err := engine.ParseNumbers(text, 0, c.Open)
	if err := cmp.Or(c.Validate(), err); err != nil {
		return nil, err
	}
	now := c.Due()
	if left := (now.Games-now.Game+1)*engine.Balls - now.After; len(fills) > left {
		return nil, engine.Errorf("%d balls are listed, and the games have only %d to come", len(fills), left)
	}
	for ball := 0; ball < len(fills) && now.Open > 0; ball++ {
		switch cell := fills[ball]; {
		case cell > 0 && slices.Contains(fills[:ball], cell):
			return nil, engine.Errorf("ball %d fills cell %d, which is not open", ball+1, cell).WithHint("write 0 for a ball that fills none")
		case now.Due().Pockets(c.numbersOn(cell)) == 0:
			return nil, engine.Errorf("ball %d must fill a cell, as no other pocket is left", ball+1)
		default:
			now = now.Next(c.numbersOn(cell))
			steps = append(steps, Step{cell, now})
		}
	}
	return steps, nil
}

// numbersOn returns how many numbers an open cell holds, or 0 for 0.
func (c Card) numbersOn(cell int) int {
	if 0 < cell && cell <= c.Double {
		return 2
	}
	return min(cell, 1)
}

// RandomSteps spins the wheel until a valid card is full, or its balls run out.
func (c Card) RandomSteps(random *rand.Rand) (steps []Step) {
	for now, gone := c, c.After; now.Open > 0 && now.Due().After < engine.Balls; gone = 0 {
		for _, number := range c.rest(engine.RandomDraw(random, engine.Balls), gone) {
			cell := c.cellOf(number)
			if slices.ContainsFunc(steps, func(step Step) bool { return step.Cell == cell }) {
				cell = 0
			}
			if now.Open > 0 {
				now = now.Next(c.numbersOn(cell))
				steps = append(steps, Step{cell, now})
			}
		}
	}
	return steps
}
