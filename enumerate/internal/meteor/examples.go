package meteor

import (
	"cmp"
	"errors"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
)

const maxClearDraws = 5

var errFalsePath = errors.New("an example draw does not end as its tally says")

// Examples returns a whole draw that pays top, which is the most that any does, and the best paid all-clears.
func (r Result) Examples(top meteor.Multiple) (topDraw []int, clearDraws [][]int, err error) {
	var best []Ending
	for e := range r.Endings() {
		if e.Payout == top || e.Clear {
			best = append(best, e)
		}
	}
	slices.SortStableFunc(best, func(a, b Ending) int { return cmp.Compare(b.Payout, a.Payout) })
	for i, e := range best {
		if i > 0 && (!e.Clear || len(clearDraws) == maxClearDraws) {
			continue
		}
		balls, err := r.replay(e)
		if err != nil {
			return nil, nil, err
		}
		if i == 0 {
			topDraw = balls
		}
		if e.Clear {
			clearDraws = append(clearDraws, balls)
		}
	}
	return topDraw, clearDraws, nil
}

// replay follows an ending's path with the plain engine, and returns the whole draw.
func (r Result) replay(e Ending) (balls []int, err error) {
	game := r.Game
	left := game.Batches().Balls() - len(game.Balls())
	if left == 0 {
		return game.Balls(), nil
	}
	for _, cell := range e.path.Cells(left - 1) {
		if game, err = game.Draw(numberAt(game, cell, r.mirrored)); err != nil {
			return nil, errFalsePath
		}
	}
	for end := range game.Next() { // a path leaves out the last ball
		if paidPart(end.Outcome()) == e.Outcome {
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
	for _, ball := range grid.Missing() {
		if !slices.Contains(game.Balls(), ball) {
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
