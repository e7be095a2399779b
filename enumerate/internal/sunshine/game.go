package sunshine

import (
	"iter"
	"math/bits"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
)

const squares = sunshine.Squares

// A set has a bit for each square.
type set uint16

const sets = 1 << squares

func (s set) size() int { return bits.OnesCount16(uint16(s)) }

// from returns the set as seen from a square, which becomes square 0.
func (s set) from(square int) set { return set(bits.RotateLeft16(uint16(s), -square)) }

// subsets yields every subset, in rising order.
func (s set) subsets() iter.Seq[set] {
	return func(yield func(set) bool) {
		for sub := set(0); yield(sub) && sub != s; {
			sub = (sub - s) & s
		}
	}
}

// A table holds a row of counts for each set.
type table [sets][squares]uint32

// A game holds the ways in which one game can go, in lowest terms.
type game struct {
	ways uint64
	// paths are by the squares landed on, seen from the start, and then by the last of them.
	paths *table
}

// newGame follows every sequence of steps of some balls, up to [engine.Balls].
func newGame(balls int) game {
	g := game{paths: new(table)}
	pockets := [...]uint32{3, 3, 3, 3, 3, 3, 3, 4} // that are free, for steps of 1 to 8
	var follow func(balls, at int, landed set, ways uint32)
	follow = func(balls, at int, landed set, ways uint32) {
		if balls == 0 {
			g.paths[landed][at] += ways
			return
		}
		for i := range pockets {
			if free := pockets[i]; free > 0 {
				next := (at + i + 1) % squares
				pockets[i]--
				follow(balls-1, next, landed|1<<next, ways*free)
				pockets[i]++
			}
		}
	}
	follow(balls, 0, 0, 1)

	var common uint32
	for landed := range g.paths {
		for _, ways := range g.paths[landed] {
			for ways != 0 {
				common, ways = ways, common%ways
			}
		}
	}
	for landed := range g.paths {
		for end := range squares {
			g.paths[landed][end] /= common
		}
	}
	g.ways = engine.Draws(engine.Pockets, balls) / uint64(common)
	return g
}

// misses returns the ways to land on no square of a set, seen from the last square,
// by the distance from the first square to the last.
func (g game) misses() *table {
	t := new(table)
	for landed := range g.paths {
		for end, ways := range &g.paths[landed] {
			t[^set(landed).from(end)][end] = ways
		}
	}
	t.sumSupersets()
	return t
}

// spares returns the ways to land on no square of a set, seen from the start,
// by the number of squares landed on.
func (g game) spares() *table {
	t := new(table)
	for landed := range g.paths {
		for _, ways := range &g.paths[landed] {
			if ways > 0 {
				t[^set(landed)][set(landed).size()] += ways
			}
		}
	}
	t.sumSupersets()
	return t
}

func (t *table) sumSupersets() {
	for bit := 1; bit < sets; bit *= 2 {
		for s := bit; s < sets; s = (s + 1) | bit {
			from, to := &t[s], &t[s-bit]
			for i := range to {
				to[i] += from[i]
			}
		}
	}
}
