package meteor

import (
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
)

// ParseBeforeBet reads the file of a card as it shows while bets are taken. It has no
// armed piece, and a number may lack its kind, which then reads as a bomb.
func ParseBeforeBet(data []byte) (card Card, warnings []engine.Message, err error) {
	unrevealed := dialect
	unrevealed.BeforeBet = true
	return parse(&unrevealed, cardfile.Whole(data))
}

// Reveal deals what a machine shows only after betting closes: each number's kind,
// and which more of them start armed.
func (d *Dealer) Reveal(card Card, random *rand.Rand) Card {
	for x := range Columns {
		for y := range Rows {
			if cell := &card.Grid[x][y]; cell.Number != 0 {
				var armed bool
				if cell.Kind, armed = d.reveal(dice(random.Uint64())); armed {
					cell.Colour = Armed
				}
			}
		}
	}
	return card
}
