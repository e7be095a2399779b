package stardust

import (
	"math/big"
	"math/bits"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
)

// inclusionExclusion sums, over the sets of open cells, the signed chance that no ball fills any of them.
func inclusionExclusion(card stardust.Card) *big.Rat {
	win := new(big.Rat)
	for cells := range uint(1) << card.Open {
		numbers := bits.OnesCount(cells) + bits.OnesCount(cells%(1<<card.Double))
		missed := big.NewRat(int64(engine.Draws(engine.Pockets-numbers, engine.Balls)), int64(engine.Draws(engine.Pockets, engine.Balls)))
		term := big.NewRat(1-2*int64(bits.OnesCount(cells)%2), 1)
		for range card.Games {
			term.Mul(term, missed)
		}
		win.Add(win, term)
	}
	return win
}

func TestWalkEqualsInclusionExclusionOnEveryCard(t *testing.T) {
	t.Parallel()
	for open := 1; open <= stardust.Cells; open++ {
		for double := range open + 1 {
			tally, err := Walk(stardust.Card{Open: open, Double: double, Games: 4})
			if err != nil {
				t.Fatal(err)
			}
			for game, got := range tally.WinBy {
				card := stardust.Card{Open: open, Double: double, Games: game + 1}
				if want := inclusionExclusion(card); got.Fraction().Cmp(want) != 0 {
					t.Errorf("%+v: %v, want %v", card, got, want)
				}
			}
		}
	}
}
