package moonlight

import (
	"slices"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
)

// lineArrows lists the arrows of each line. A column has one, and 0 stands for the other.
var lineArrows = [lines][2]int{{5, 12}, {4, 13}, {3, 14}, {2, 15}, {1, 11}, {6, 16}, {7}, {8}, {9}, {10}}

const lines = 10

// A graph holds every board that a game can reach, numbered in order of the
// fewest arrows that clear it. Board 0 is the clear one.
type graph struct {
	next   [][lines]uint16 // by board and line
	number map[moonlight.Board]uint16
	// The boards below within[n] are those that n arrows can clear.
	within [engine.MaxBalls + 1]uint16
}

// theGraph is the same for every layout, and takes about a millisecond to build.
var theGraph = sync.OnceValue(func() *graph {
	boards, moves := explore()
	g := &graph{next: make([][lines]uint16, len(boards)), number: make(map[moonlight.Board]uint16, len(boards))}
	order := []int{slices.Index(boards, moonlight.Board{})}
	placed := make([]bool, len(boards))
	for arrows := range g.within {
		g.within[arrows] = uint16(len(order))
		for _, board := range order {
			placed[board] = true
		}
		for board := range boards {
			if !placed[board] && slices.ContainsFunc(moves[board][:], func(to int) bool { return placed[to] }) {
				order = append(order, board)
			}
		}
	}
	renumber := make([]uint16, len(boards))
	for number, board := range order {
		renumber[board], g.number[boards[board]] = uint16(number), uint16(number)
	}
	for board := range boards {
		for line, to := range moves[board] {
			g.next[renumber[board]][line] = renumber[to]
		}
	}
	return g
})

// explore returns the boards in the order found, and where each line takes each.
func explore() (boards []moonlight.Board, moves [][lines]int) {
	found := map[moonlight.Board]int{}
	find := func(board moonlight.Board) int {
		index, ok := found[board]
		if !ok {
			index, found[board] = len(boards), len(boards)
			boards = append(boards, board)
		}
		return index
	}
	for _, bomb := range append(moonlight.Anywhere.Cases(), moonlight.NoBomb) {
		find(moonlight.NewBoard(bomb))
	}
	for len(moves) < len(boards) {
		var to [lines]int
		for line, arrows := range lineArrows {
			to[line] = find(boards[len(moves)].Fire(arrows[0]))
		}
		moves = append(moves, to)
	}
	return boards, moves
}
