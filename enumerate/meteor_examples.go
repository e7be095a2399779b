package enumerate

import (
	"cmp"
	"errors"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
)

const maxClearDraws = 5

var errFalsePath = errors.New("an example draw does not end as its tally says")

// addExamples finds draws for the top payout and the best all-clears. It reorders the endings.
func (o *MeteorOdds) addExamples(endings []ending, mirrored bool) error {
	top := o.Payouts[len(o.Payouts)-1].Payout
	endings = slices.DeleteFunc(endings, func(e ending) bool { return e.payout != top && !e.outcome.Clear })
	slices.SortStableFunc(endings, func(a, b ending) int { return cmp.Compare(b.payout, a.payout) })
	for i, e := range endings {
		if i > 0 && (!e.outcome.Clear || len(o.ClearDraws) == maxClearDraws) {
			continue
		}
		balls, err := replay(o.Game, e, mirrored)
		if err != nil {
			return err
		}
		if i == 0 {
			o.TopDraw = balls
		}
		if e.outcome.Clear {
			o.ClearDraws = append(o.ClearDraws, balls)
		}
	}
	return nil
}

// replay follows an ending's path with the plain engine, and returns the whole draw.
func replay(game meteor.Game, e ending, mirrored bool) ([]int, error) {
	left := game.Batches().Balls() - len(game.Balls())
	if left == 0 {
		return game.Balls(), nil
	}
	for _, cell := range e.path.Cells(left - 1) {
		var err error
		if game, err = game.Draw(numberAt(game, cell, mirrored)); err != nil {
			return nil, errFalsePath
		}
	}
	for _, ball := range freePockets(game) { // a path leaves out the last ball
		if end, err := game.Draw(ball); err == nil && paidPart(end.Outcome()) == e.outcome {
			return end.Balls(), nil
		}
	}
	return nil, errFalsePath
}

// numberAt returns the number on a cell of the canonical position, or for a miss
// the least free number that is off the board. It returns 0 if there is none.
func numberAt(game meteor.Game, cell int, mirrored bool) int {
	grid := game.Grid()
	if mirrored {
		slices.Reverse(grid[:])
	}
	if cell != kernel.Miss {
		return int(grid[cell/meteor.Rows][cell%meteor.Rows].Number)
	}
	missing := grid.Missing()
	for _, ball := range freePockets(game) {
		if slices.Contains(missing, ball) {
			return ball
		}
	}
	return 0
}

// paidPart drops the hits on closed chests, as a tally does.
func paidPart(o meteor.Outcome) meteor.Outcome {
	for chest, open := range o.Open {
		if !open {
			o.Hits[chest] = 0
		}
	}
	return o
}
