package kernel

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// A replay is a board with a plane for each ball still to come, which marks the cell
// of that ball's number. Those planes fall and rise as the kinds do.
type replay struct {
	a, b, c uint64
	marks   []uint64 // K0, K1, and then the balls, the last first
}

// Replay returns the outcome of the whole draw balls, taken in batches, on a valid card.
// It serves games that share a draw, for which a [Player]'s random cells would not do.
func Replay(card *meteor.Card, batches engine.Batches, balls []int) meteor.Outcome {
	const kinds = 2
	var cellOf [engine.Pockets + 1]uint64
	for x := range meteor.Columns {
		for y := range rows {
			cellOf[card.Grid[x][y].Number] = 1 << (rows*x + y)
		}
	}
	board, reach, chests := card.Grid.Board(), reachOf(card.Rules), chestsByColumnOf(card.Chests)
	var marks [kinds + engine.MaxBalls]uint64
	marks[0], marks[1] = board.K0, board.K1
	r := replay{board.A, board.B, board.C, marks[:kinds+len(balls)]}
	for i, ball := range balls {
		r.marks[len(r.marks)-1-i] = cellOf[ball]
	}

	var score Score
	longest := 0
	for _, size := range batches {
		var hit uint64
		for range size {
			last := len(r.marks) - 1
			hit, r.marks = hit|r.marks[last], r.marks[:last]
		}
		board = meteor.Board{A: r.a, B: r.b, C: r.c, K0: marks[0], K1: marks[1]}
		gone := reach.fire(&board, hit)
		score += chests.hits(reach, &board, gone)
		marks[0], marks[1] = marks[0]&^hit, marks[1]&^hit // a drawn block does not rise
		longest = max(longest, r.cascade(gone))
	}
	return chests.outcome(card.Chests, score|Score(longest)<<chainShift, r.a|r.b|r.c)
}

// cascade removes the cells gone, plays rounds as [round] does until the board rests, and returns the chain.
func (r *replay) cascade(gone uint64) (chain int) {
	var rising [2 + engine.MaxBalls]uint64
	for ; gone != 0; gone = matches(r.a, r.b, r.c) {
		chain++
		risers := gone & (r.marks[0] | r.marks[1]) &^ (r.b & r.c)
		r.a, r.b, r.c = r.a&^gone, r.b&^gone, r.c&^gone
		for i, mark := range r.marks {
			rising[i], r.marks[i] = mark&risers, mark&^gone
		}
		for floating(r.a|r.b|r.c) != 0 {
			d := descentOf(r.a | r.b | r.c)
			r.a, r.b, r.c = d.fall(r.a), d.fall(r.b), d.fall(r.c)
			for i, mark := range r.marks {
				r.marks[i] = d.fall(mark)
			}
		}
		for risers != 0 {
			first, full := lowest(risers), r.a|r.b|r.c
			landed := above(full, first)
			r.b, r.c, risers = r.b|landed, r.c|landed, risers^first
			for i := range r.marks {
				r.marks[i] |= above(full, first&rising[i])
			}
		}
	}
	return chain
}
