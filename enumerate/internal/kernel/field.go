package kernel

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine/meteor"
)

// A Field tabulates what stays the same through a game: its rules and its chests.
// It does not change, so goroutines may share it.
type Field struct {
	backend *Backend
	reach   *reach

	chest  [meteor.Columns]chest
	chests int
	// What a meteor on a cell adds to the score, if its chest is closed.
	rightHit, leftHit [64]Score
	// By the set of columns that are not empty.
	standings [128]standing
}

type chest struct {
	cells       uint64 // above it
	right, left uint64 // the cells from which a meteor lands in it
}

// A standing says which chests are open.
type standing struct {
	// The cells from which a meteor lands in an open chest, and in a closed one.
	openRight, openLeft, closedRight, closedLeft uint64
	keep, open                                   Score
}

// final returns the score of a game that ends with this standing.
func (s *standing) final(score Score) Score { return score&s.keep | s.open }

// NewField returns the field of a position.
func NewField(backend *Backend, p *meteor.Position) *Field {
	f := &Field{backend: backend, reach: newReach(p.Rules), chests: len(p.Chests)}
	for columns := range f.standings {
		f.standings[columns].keep = ^hitsMask
	}
	for i := range p.Chests {
		from, to := p.Chests.Span(i)
		one := Score(1) << (hitBits * i)
		c := chest{
			cells: 1<<(rows*to) - 1<<(rows*from),
			right: f.landings(meteor.Right, from, to, one, &f.rightHit),
			left:  f.landings(meteor.Left, from, to, one, &f.leftHit),
		}
		f.chest[i] = c
		for columns := range f.standings {
			s := &f.standings[columns]
			if columns&(1<<to-1<<from) != 0 {
				s.closedRight, s.closedLeft = s.closedRight|c.right, s.closedLeft|c.left
				continue
			}
			s.openRight, s.openLeft = s.openRight|c.right, s.openLeft|c.left
			s.keep, s.open = s.keep|(one<<hitBits-one), s.open|1<<(openShift+i)
		}
	}
	return f
}

// landings returns the cells from which a meteor leaves under some columns, and
// notes for each that it scores a hit.
func (f *Field) landings(kind meteor.Kind, from, to int, hit Score, hits *[64]Score) (cells uint64) {
	for cell, exit := range f.reach.exit[kind][:noCell] {
		if from <= int(exit) && int(exit) < to {
			cells |= 1 << cell
			hits[cell] = hit
		}
	}
	return cells
}

// standing takes the top cells of the columns that are not empty.
func (f *Field) standing(tops uint64) *standing { return &f.standings[columnSet(tops)] }

// scorers returns the armed meteors of a board that would land in a closed chest.
func (s *standing) scorers(b, c, k0, k1 uint64) (right, left uint64) {
	meteors := b & c & k1
	return meteors &^ k0 & s.closedRight, meteors & k0 & s.closedLeft
}

// hits returns what meteors on some cells add to the score.
func (f *Field) hits(right, left uint64) (hits Score) {
	for {
		// Most moves land at most one of each, so the first pair is added unasked.
		hits += f.rightHit[bits.TrailingZeros64(right|1<<noCell)] + f.leftHit[bits.TrailingZeros64(left|1<<noCell)]
		right, left = right&(right-1), left&(left-1)
		if right|left == 0 {
			return hits
		}
	}
}

// End returns the ending of a state in which every ball has acted.
func (f *Field) End(s *State) Ending {
	return Ending{f.standing(occupied(s.A | s.B | s.C)).final(s.Score), s.Ways, s.Path >> ballBits}
}
