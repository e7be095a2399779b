package meteor

import (
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
)

// ParseBeforeBet is [Parse] for a card as it shows while bets are taken. It has no
// armed piece, and a number may lack its kind, which then reads as a bomb.
func ParseBeforeBet(data []byte) (card Card, warnings []engine.Message, err error) {
	unrevealed := dialect
	unrevealed.BeforeBet = true
	return parse(&unrevealed, cardfile.Whole(data))
}

// Reveal deals what a machine shows only after betting closes: each number's kind,
// and which more of them start armed.
func (d *Dealer) Reveal(grid Grid, random *rand.Rand) Grid {
	for x := range grid {
		for y := range grid[x] {
			if grid[x][y].Number != 0 {
				d.reveal(&grid[x][y], dice(random.Uint64()))
			}
		}
	}
	return grid
}
