// Package balloons is Moonlight's exact solver. A game has only a few thousand
// boards, so the walk carries one count of draws for each from ball to ball.
package balloons

import (
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
)

// A Tally counts games: every ordered draw, with each place of the bomb.
type Tally struct {
	Games   uint64
	ClearBy []uint64 // the games that are clear after each ball
}

// Clears returns the games that are clear after the last ball.
func (t Tally) Clears() uint64 { return t.ClearBy[len(t.ClearBy)-1] }

// A Walker holds the scratch of a walk. It serves one goroutine at a time.
type Walker struct {
	*graph
	now, then []uint64 // draws so far, by board
}

// NewWalker returns a walker for any number of walks.
func NewWalker() *Walker {
	g := theGraph()
	return &Walker{g, make([]uint64, len(g.next)+1), make([]uint64, len(g.next)+1)}
}

// A shot is a line, with the number of the layout's arrows that fire along it.
type shot struct {
	line   int
	arrows uint64
}

func shotsOf(layout moonlight.Layout) []shot {
	shots := make([]shot, 0, lines)
	for line, pair := range twins {
		if arrows := (layout & moonlight.Layout(0).With(pair[0]).With(pair[1])).Count(); arrows > 0 {
			shots = append(shots, shot{line, uint64(arrows)})
		}
	}
	return shots
}

// Walk counts the games of a layout under valid rules. Each arrow shows one
// number that is still in the wheel, so one pocket fires it, whatever came before.
func (w *Walker) Walk(layout moonlight.Layout, rules moonlight.Rules) (Tally, error) {
	bombs, shots := rules.Bomb.Cases(), shotsOf(layout)
	tally := Tally{
		Games:   uint64(len(bombs)) * engine.Draws(engine.Pockets, rules.Balls),
		ClearBy: make([]uint64, rules.Balls),
	}
	// Boards from hopeless up cannot be cleared in the balls left, even with
	// every arrow. They are cut, and counted together at that index.
	hopeless := w.within[rules.Balls]
	clear(w.now)
	for _, bomb := range bombs {
		w.now[min(w.number[moonlight.NewBoard(bomb)], hopeless)]++
	}
	for ball := range rules.Balls {
		pockets, left := engine.Pockets-ball, rules.Balls-ball-1
		cut := w.within[left]
		clear(w.then[:cut+1])
		w.then[0], w.then[cut] = w.now[0]*uint64(pockets), w.now[hopeless]*uint64(pockets)
		w.fire(shots, uint64(pockets-layout.Count()), hopeless, cut)
		w.now, w.then, hopeless = w.then, w.now, cut
		tally.ClearBy[ball] = w.now[0] * engine.Draws(pockets-1, left)
	}
	if counted := w.now[0] + w.now[hopeless]; counted != tally.Games {
		return Tally{}, fmt.Errorf("the Moonlight walk counted %d games of %d", counted, tally.Games)
	}
	return tally, nil
}

// fire plays one ball on every board that is neither clear nor hopeless. All
// the pockets that miss the arrows are one branch.
func (w *Walker) fire(shots []shot, misses uint64, hopeless, cut uint16) {
	now, then := w.now[:hopeless], w.then
	for board := 1; board < len(now); board++ {
		draws := now[board]
		if draws == 0 {
			continue
		}
		then[min(uint16(board), cut)] += draws * misses
		next := &w.next[board]
		for _, s := range shots {
			then[min(next[s.line], cut)] += draws * s.arrows
		}
	}
}
