// Package moonlight is Moonlight's exact solver. A game has only a few thousand
// boards, so the walk carries one count of draws for each from ball to ball.
package moonlight

import (
	"fmt"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate/figure"
)

// A Tally counts games: every ordered draw, with each place of the bomb.
type Tally struct {
	Games   uint64
	ClearBy []uint64 // the games that are clear after each ball
}

// Clears returns the games that are clear after the last ball.
func (t Tally) Clears() uint64 { return t.ClearBy[len(t.ClearBy)-1] }

// Chance returns the chance of a clear.
func (t Tally) Chance() figure.Figure { return figure.Ratio(t.Clears(), t.Games) }

// Win returns the chance of a clear in one game, or else in any of some later games.
func Win(first, later figure.Figure, games int) figure.Figure {
	one, power := big.NewRat(1, 1), big.NewInt(int64(games))
	miss := new(big.Rat).Sub(one, later.Fraction())
	miss.SetFrac(new(big.Int).Exp(miss.Num(), power, nil), new(big.Int).Exp(miss.Denom(), power, nil))
	miss.Mul(miss, new(big.Rat).Sub(one, first.Fraction()))
	return figure.Exact(miss.Sub(one, miss))
}

// A Walker holds the scratch of a walk. It serves one goroutine at a time.
type Walker struct {
	*graph
	counts, nextCounts []uint64 // draws so far, by board
	err                error
}

// Err returns an error if the games of any walk have failed to add up, in which case no result can be trusted.
func (w *Walker) Err() error { return w.err }

// NewWalker returns a walker for any number of walks.
func NewWalker() *Walker {
	g := theGraph()
	return &Walker{g, make([]uint64, len(g.next)+1), make([]uint64, len(g.next)+1), nil}
}

// A shot is a line, with the number of the layout's arrows that fire along it.
type shot struct {
	line   int
	arrows uint64
}

func shotsOf(layout moonlight.Layout) []shot {
	shots := make([]shot, 0, lines)
	for line, pair := range lineArrows {
		if arrows := (layout & moonlight.Only(pair[0]).With(pair[1])).Count(); arrows > 0 {
			shots = append(shots, shot{line, uint64(arrows)})
		}
	}
	return shots
}

// Walk counts the games of a layout under valid rules. Each arrow shows one
// number that is still in the wheel, so one pocket fires it, whatever came before.
// The games begin with the shots drawn, and ClearBy is 0 before the last of those.
func (w *Walker) Walk(layout moonlight.Layout, rules moonlight.Rules, drawn ...int) Tally {
	bombs, shots := rules.Bomb.Cases(), shotsOf(layout)
	draws := engine.Draws(engine.Pockets-len(drawn), rules.Balls-len(drawn))
	tally := Tally{
		Games:   uint64(len(bombs)) * draws,
		ClearBy: make([]uint64, rules.Balls),
	}
	// Boards from hopeless up cannot be cleared in the balls left, even with
	// every arrow. They are cut, and counted together at that index.
	hopeless := w.within[rules.Balls-len(drawn)]
	clear(w.counts)
	for _, bomb := range bombs {
		board := moonlight.NewBoard(bomb)
		for _, arrow := range drawn {
			board = board.Fire(arrow)
		}
		w.counts[min(w.number[board], hopeless)]++
	}
	if len(drawn) > 0 {
		tally.ClearBy[len(drawn)-1] = w.counts[0] * draws
	}
	for ball := len(drawn); ball < rules.Balls; ball++ {
		pockets, left := engine.Pockets-ball, rules.Balls-ball-1
		cut := w.within[left]
		clear(w.nextCounts[:cut+1])
		w.nextCounts[0], w.nextCounts[cut] = w.counts[0]*uint64(pockets), w.counts[hopeless]*uint64(pockets)
		w.fire(shots, uint64(pockets-layout.Count()), hopeless, cut)
		w.counts, w.nextCounts, hopeless = w.nextCounts, w.counts, cut
		tally.ClearBy[ball] = w.counts[0] * engine.Draws(pockets-1, left)
	}
	if counted := w.counts[0] + w.counts[hopeless]; counted != tally.Games {
		w.err = fmt.Errorf("the Moonlight walk counted %d games of %d", counted, tally.Games)
	}
	return tally
}

// Solve returns the tally of a valid position's game, and the chance of winning with it or a later game.
func (w *Walker) Solve(p moonlight.Position) (tally Tally, win figure.Figure) {
	tally = w.Walk(p.Layout, p.Rules, p.Drawn...)
	start, games := p.Later()
	later := tally
	if start.Rules != p.Rules || len(p.Drawn) > 0 {
		later = w.Walk(p.Layout, start.Rules)
	}
	return tally, Win(tally.Chance(), later.Chance(), games)
}

// fire plays one ball on every board that is neither clear nor hopeless. All
// the pockets that miss the arrows are one branch.
func (w *Walker) fire(shots []shot, misses uint64, hopeless, cut uint16) {
	counts, nextCounts := w.counts[:hopeless], w.nextCounts
	for board := 1; board < len(counts); board++ {
		draws := counts[board]
		if draws == 0 {
			continue
		}
		nextCounts[min(uint16(board), cut)] += draws * misses
		next := &w.next[board]
		for _, s := range shots {
			nextCounts[min(next[s.line], cut)] += draws * s.arrows
		}
	}
}
