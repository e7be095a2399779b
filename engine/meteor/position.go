package meteor

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/storekey"
)

// A Board is a grid packed into five planes of one bit a cell:
//
//	row 9 |  8 17 26 35 44 53 62
//	row 8 |  7 16 25 34 43 52 61      column x, row y (both from 0) is bit 9x+y
//	  ⋮   |  ⋮  ⋮  ⋮  ⋮  ⋮  ⋮  ⋮      up is <<1, right is <<9
//	row 2 |  1 10 19 28 37 46 55      bit 63 is always 0
//	row 1 |  0  9 18 27 36 45 54
//
// A, B and C spell a cell's [Colour], lowest bit first, so B&C is the armed
// pieces. K0 and K1 spell its [Kind]. The numbers are left out: all that are
// still in the wheel are equally likely, so which is where changes no odds.
type Board struct{ A, B, C, K0, K1 uint64 }

// A Position is all of a game that its future depends on.
type Position struct {
	Board   Board
	Landed  uint64 // the cells of the balls that have landed and not yet acted
	Outcome Outcome
	Chests  Chests
	Rules   Rules
	Pockets int            // still free
	Batches engine.Batches // the balls still to be drawn
}

// Position returns the game's canonical position, which it shares with every
// renumbered, recoloured and mirrored form of itself. If mirrored is set, the
// position's columns and chests run from the game's right to its left.
func (g Game) Position() (p Position, mirrored bool) {
	p, mirror := g.pack(false), g.pack(true)
	if bytes.Compare(mirror.Key(), p.Key()) < 0 {
		return mirror, true
	}
	return p, false
}

// pack names the colours in the order in which it meets them.
func (g *Game) pack(mirror bool) Position {
	p := Position{
		Outcome: g.outcome,
		Chests:  g.card.Chests,
		Rules:   g.card.Rules,
		Pockets: engine.Pockets - g.drawn,
		Batches: slices.Clone(g.batches[g.turn:]),
	}
	if len(p.Batches) > 0 {
		p.Batches[0] = g.Due()
	}
	if mirror {
		p.Chests = p.Chests.Mirrored()
		slices.Reverse(p.Outcome.Open[:p.Chests.Len()])
		slices.Reverse(p.Outcome.Hits[:p.Chests.Len()])
	}
	names, unused := [Armed + 1]Colour{Armed: Armed}, Red
	for x := range Columns {
		column := &g.grid[x]
		if mirror {
			column = &g.grid[Columns-1-x]
		}
		for y, cell := range column {
			if cell.isBlock() && names[cell.Colour] == Empty {
				names[cell.Colour] = unused
				unused++
			}
			if mirror && cell.Kind > Bomb {
				cell.Kind = Right + Left - cell.Kind
			}
			p.Board.put(Rows*x+y, names[cell.Colour], cell.Kind)
			if slices.Contains(g.balls[g.acted:g.drawn], int(cell.Number)) {
				p.Landed |= 1 << (Rows*x + y)
			}
		}
	}
	return p
}

// Board packs a grid as it stands, which is quicker than finding its canonical [Position].
func (g *Grid) Board() Board {
	var board Board
	for x := range Columns {
		for y, cell := range &g[x] {
			board.put(Rows*x+y, cell.Colour, cell.Kind)
		}
	}
	return board
}

func (b *Board) put(bit int, colour Colour, kind Kind) {
	b.A |= uint64(colour&1) << bit
	b.B |= uint64(colour>>1&1) << bit
	b.C |= uint64(colour>>2) << bit
	b.K0 |= uint64(kind&1) << bit
	b.K1 |= uint64(kind>>1) << bit
}

// Key returns bytes that are equal exactly when positions are. Stores keep
// answers under it, so its layout is fixed:
//
//	game | A B C K0 K1 landed | blast flight chain pockets | chests | width hits | batch
//	 1   |  8 each, big end   |          1 each            |   1    | per chest  | per batch
func (p Position) Key() []byte {
	key := append(make([]byte, 0, 80), storekey.Meteor)
	for _, plane := range []uint64{p.Board.A, p.Board.B, p.Board.C, p.Board.K0, p.Board.K1, p.Landed} {
		key = binary.BigEndian.AppendUint64(key, plane)
	}
	key = append(key, byte(p.Rules.Blast), byte(p.Rules.Flight), byte(p.Outcome.Chain), byte(p.Pockets), byte(p.Chests.Len()))
	for chest := range p.Chests.Len() {
		key = append(key, byte(p.Chests.Width(chest)), p.Outcome.Hits[chest])
	}
	for _, size := range p.Batches {
		key = append(key, byte(size))
	}
	return key
}
