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

	lids   lids
	chests int
	// The cells from which a meteor lands in each chest, the last chest first.
	rightInto, leftInto [meteor.Columns]uint64
	// What a meteor on a cell adds to the score, if its chest is closed.
	rightHit, leftHit [64]Score
	// By the columnSet of their lids.
	sets [1 << meteor.Columns]chestSet
}

// lids stands for each chest by one cell, the top of its last column. For chests 2 1 4:
//
//	. L L . . . L
//	. . . . . . .
//	⋮           ⋮
//	└─┘ ┴ └─────┘
type lids uint64

// over returns the lids of the chests that have any of the cells above them. A
// chest's cells are bits in a row, so a sum carries any of them up to its lid.
func (l lids) over(cells uint64) uint64 {
	body := all ^ uint64(l)
	return (cells&body + body | cells) & uint64(l)
}

// A chestSet is some of the chests.
type chestSet struct {
	right, left uint64 // the cells from which a meteor lands in one of them
	hits, open  Score  // their fields of a score
	oneHit      Score  // a hit on the chest, if there is just one
	several     uint64 // all ones if there are more
	_           [2]uint64
}

// NewField returns the field of a position.
func NewField(backend *Backend, p *meteor.Position) *Field {
	f := &Field{backend: backend, reach: reachOf(p.Rules), chests: p.Chests.Len()}
	for i := range p.Chests.Len() {
		from, to := p.Chests.Span(i)
		hit := Score(1) << (hitBits * i)
		right, left := f.landings(meteor.Right, from, to, hit, &f.rightHit), f.landings(meteor.Left, from, to, hit, &f.leftHit)
		f.rightInto[f.chests-1-i], f.leftInto[f.chests-1-i] = right, left
		f.lids |= 1 << (rows*to - 1)
		for columns := range f.sets {
			if columns>>(to-1)&1 == 0 {
				continue
			}
			s := &f.sets[columns]
			if s.oneHit = hit; s.open != 0 {
				s.several = all
			}
			s.right, s.left = s.right|right, s.left|left
			s.hits, s.open = s.hits|(hit<<hitBits-hit), s.open|1<<(openShift+i)
		}
	}
	return f
}

// landings returns the cells from which a meteor of a kind leaves under the columns
// from up to to, and sets hits to hit for each.
func (f *Field) landings(kind meteor.Kind, from, to int, hit Score, hits *[64]Score) (cells uint64) {
	for cell, exit := range f.reach.exit[kind][:noCell] {
		if from <= int(exit) && int(exit) < to {
			cells |= 1 << cell
			hits[cell] = hit
		}
	}
	return cells
}

// set returns the chests that have these lids.
func (f *Field) set(lids uint64) *chestSet { return &f.sets[columnSet(lids)] }

// scorers returns the armed meteors of a board that would land in a closed chest.
func (f *Field) scorers(b *meteor.Board) (right, left uint64) {
	closed, meteors := f.set(f.lids.over(b.A|b.B|b.C)), b.B&b.C&b.K1
	return meteors &^ b.K0 & closed.right, meteors & b.K0 & closed.left
}

// hits returns what the meteors on the cells right and left add to the score.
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

// final returns the score of a game that ends with pieces on the cells full.
func (f *Field) final(score Score, full uint64) Score {
	open := f.set(uint64(f.lids) ^ f.lids.over(full))
	return score&(chainField|open.hits) | open.open
}

// End returns the ending of a state in which every ball has acted.
func (f *Field) End(s *State) Ending {
	return Ending{f.final(s.Score, s.A|s.B|s.C), s.Ways, s.Path >> ballBits}
}
