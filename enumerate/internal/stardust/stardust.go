// Package stardust is Stardust's exact solver. Only the numbers of single and
// double cells still open matter, so a game has at most thirty states.
package stardust

import (
	"fmt"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate/figure"
)

// A Tally holds the exact chances of a card.
type Tally struct {
	WinBy []figure.Figure // that it is full after each game
	Left  []figure.Figure // that 0, 1, … cells are open at the end
}

// A layer counts the draws so far by the single and double cells that they
// leave open. Three games overflow 64 bits.
type layer [stardust.Cells + 1][stardust.Cells + 1]big.Int

// Walk returns the chances of a valid card, or of one that has just been filled.
func Walk(card stardust.Card) (Tally, error) {
	var tally Tally
	now, draws := new(layer), big.NewInt(1)
	now[card.Open-card.Double][card.Double].SetInt64(1)
	for range card.Game - 1 {
		tally.WinBy = append(tally.WinBy, figure.Ratio(0, 1))
	}
	for gone := card.After; len(tally.WinBy) < card.Games; gone = 0 {
		for ball := gone; ball < engine.Balls; ball++ {
			now = now.draw(engine.Pockets - ball)
		}
		draws.Mul(draws, new(big.Int).SetUint64(engine.Draws(engine.Pockets-gone, engine.Balls-gone)))
		tally.WinBy = append(tally.WinBy, figure.Exact(new(big.Rat).SetFrac(&now[0][0], draws)))
	}
	var counted big.Int
	for open := range card.Open + 1 {
		var left big.Int
		for singles := range open + 1 {
			left.Add(&left, &now[singles][open-singles])
		}
		counted.Add(&counted, &left)
		tally.Left = append(tally.Left, figure.Exact(new(big.Rat).SetFrac(&left, draws)))
	}
	if counted.Cmp(draws) != 0 {
		return Tally{}, fmt.Errorf("the Stardust walk counted %v draws of %v", &counted, draws)
	}
	return tally, nil
}

// draw plays one ball. The numbers on open cells are all still in the wheel,
// since a ball on one would have filled its cell.
func (l *layer) draw(pockets int) *layer {
	next := new(layer)
	for singles := range l {
		for doubles := range l[singles] {
			draws := &l[singles][doubles]
			if draws.Sign() == 0 {
				continue
			}
			next.add(singles, doubles, draws, pockets-singles-2*doubles)
			next.add(singles-1, doubles, draws, singles)
			next.add(singles, doubles-1, draws, 2*doubles)
		}
	}
	return next
}

func (l *layer) add(singles, doubles int, draws *big.Int, pockets int) {
	if pockets > 0 {
		sum := &l[singles][doubles]
		sum.Add(sum, new(big.Int).Mul(draws, big.NewInt(int64(pockets))))
	}
}
