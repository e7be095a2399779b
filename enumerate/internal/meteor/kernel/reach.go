package kernel

import (
	"math/bits"
	"sync"

	"github.com/lottaodds/lotta/engine/meteor"
)

// A reach tabulates, by kind and cell, what a piece does when it fires.
type reach struct {
	rules   meteor.Rules
	corners uint64        // all ones if a bomb reaches its corners, and else 0
	cells   [4][64]uint64 // those it removes, its own included
	exit    [4][64]uint8  // the column under which it leaves the board, or noExit
}

const noExit = meteor.Columns

// reachOf returns the reach under rules, which the caller must not change.
func reachOf(rules meteor.Rules) *reach { return reaches()[rules.Blast][rules.Flight] }

var reaches = sync.OnceValue(func() (table [meteor.Cross + 1][meteor.Bounce + 1]*reach) {
	for blast := range table {
		for flight := range table[blast] {
			table[blast][flight] = newReach(meteor.Rules{Blast: meteor.Blast(blast), Flight: meteor.Flight(flight)})
		}
	}
	return table
})

func newReach(rules meteor.Rules) *reach {
	r := &reach{rules: rules}
	if rules.Blast == meteor.Square {
		r.corners = all
	}
	for cell := range noCell {
		x, y := cell/rows, cell%rows
		for kind := range r.exit {
			r.exit[kind][cell] = noExit
		}
		r.cells[meteor.Bomb][cell] = r.blast(1<<cell) & all
		r.addMeteor(meteor.Right, x, y, +1)
		r.addMeteor(meteor.Left, x, y, -1)
	}
	return r
}

// blast returns the cells that bombs remove, and perhaps noCell.
func (r *reach) blast(bombs uint64) uint64 {
	tall := bombs | bombs&^top<<1 | bombs&^bottom>>1
	wide := bombs | tall&r.corners
	return tall | wide<<rows | wide>>rows
}

func (r *reach) addMeteor(kind meteor.Kind, x, y, dx int) {
	const lastColumn = meteor.Columns - 1
	highest := y
	if r.rules.Flight == meteor.Through {
		highest = rows - 1
	}
	for row := highest; row >= -1; row-- {
		at := x + dx*(y-row)
		if r.rules.Flight == meteor.Bounce { // fold the straight line back at the walls
			at = (at + 2*lastColumn) % (2 * lastColumn)
			at = min(at, 2*lastColumn-at)
		}
		switch {
		case at < 0 || at > lastColumn:
		case row < 0:
			r.exit[kind][rows*x+y] = uint8(at)
		default:
			r.cells[kind][rows*x+y] |= 1 << (rows*at + row)
		}
	}
}

// kindAt returns the kind of the lowest of some cells, and that cell.
func kindAt(k0, k1, cells uint64) (kind, cell uint) {
	cell = uint(bits.TrailingZeros64(cells)) % 64
	return uint(k0>>cell&1 | k1>>cell&1<<1), cell
}

// fire returns all that goes when some cells of a board are hit.
func (r *reach) fire(b *meteor.Board, hit uint64) (gone uint64) {
	gone = hit
	for unfired := b.B & b.C; gone&unfired != 0; {
		kind, cell := kindAt(b.K0, b.K1, gone&unfired)
		gone |= r.cells[kind][cell]
		unfired &^= 1 << cell
	}
	return gone
}
