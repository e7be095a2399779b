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

	// What a meteor on a cell adds to the score, if its chest is closed.
	rightHit, leftHit [64]Score
	// By set of columns that are not empty, the set of chests that are open.
	open [256]uint8
	// By set of chests.
	sets [128]chestSet
}

type chestSet struct {
	right, left uint64 // the cells from which a meteor lands in one of the chests
	keep, open  Score  // when just these are open, an ending's score is score&keep | open
}

// NewField returns the field of a position.
func NewField(backend *Backend, p *meteor.Position) *Field {
	f := &Field{backend: backend, reach: newReach(p.Rules)}
	for set := range f.sets {
		f.sets[set] = chestSet{keep: ^hitsMask, open: Score(set) << openShift}
	}
	for chest := range p.Chests {
		from, to := p.Chests.Span(chest)
		one := Score(1) << (hitBits * chest)
		right := f.landings(meteor.Right, from, to, one, &f.rightHit)
		left := f.landings(meteor.Left, from, to, one, &f.leftHit)
		for i := range f.sets {
			if set := &f.sets[i]; i>>chest&1 != 0 {
				set.right |= right
				set.left |= left
				set.keep |= one<<hitBits - one
			}
			if i&(1<<to-1<<from) == 0 {
				f.open[i] |= 1 << chest
			}
		}
	}
	return f
}

// landings returns the cells from which a meteor leaves under some columns, and
// notes for each that it scores a hit.
func (f *Field) landings(kind meteor.Kind, from, to int, hit Score, hits *[64]Score) (cells uint64) {
	for cell, exit := range f.reach.exit[kind][:offside] {
		if from <= int(exit) && int(exit) < to {
			cells |= 1 << cell
			hits[cell] = hit
		}
	}
	return cells
}

// openUnder returns the set of chests that are open, given the top cells of the occupied columns.
func (f *Field) openUnder(tops uint64) uint8 { return f.open[columnSet(tops)] }

// hits returns what meteors on some cells add to the score.
func (f *Field) hits(right, left uint64) (hits Score) {
	for {
		// Most moves land at most one of each, so the first pair is added unasked.
		hits += f.rightHit[bits.TrailingZeros64(right|1<<offside)] + f.leftHit[bits.TrailingZeros64(left|1<<offside)]
		right, left = right&(right-1), left&(left-1)
		if right|left == 0 {
			return hits
		}
	}
}

// final returns the score of a game that ends with a set of chests open.
func (f *Field) final(score Score, open uint8) Score {
	set := &f.sets[open%128]
	return score&set.keep | set.open
}

// End returns the ending of a state in which every ball has acted.
func (f *Field) End(s *State) Ending {
	return Ending{f.final(s.Score, f.openUnder(occupied(s.A|s.B|s.C))), s.Ways, s.Path >> ballBits}
}
