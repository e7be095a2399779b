package balloon

import (
	"iter"
	"math/bits"

	"github.com/lottaodds/lotta/engine/balloon"
)

// A set of cells has bit 0 for cell 1. Tables look one up in two halves, so that they fit in a processor's cache.
type set uint32

const (
	everyCell set = 1<<balloon.Cells - 1
	halfBits      = 13
	halves        = 1 << halfBits
)

func setOf(cells []int) (s set) {
	for _, cell := range cells {
		s |= 1 << (cell - 1)
	}
	return s
}

func (s set) low() set   { return s % halves }
func (s set) high() set  { return s / halves % halves }
func (s set) size() int  { return bits.OnesCount32(uint32(s)) }
func (s set) first() set { return s & -s }
func (s set) rest() set  { return s & (s - 1) }

func (s set) cells() []int {
	cells := make([]int, 0, s.size())
	for ; s != 0; s = s.rest() {
		cells = append(cells, 1+bits.TrailingZeros32(uint32(s)))
	}
	return cells
}

// subsets yields those of a size, in the order of their lists of cells.
func (s set) subsets(size int) iter.Seq[set] {
	return func(yield func(set) bool) { s.extend(0, size, yield) }
}

// extend yields chosen with each choice of more cells from s, and reports whether to go on.
func (s set) extend(chosen set, more int, yield func(set) bool) bool {
	if more == 0 {
		return yield(chosen)
	}
	for left := s.size(); left >= more; s, left = s.rest(), left-1 {
		if next := chosen | s.first(); more == 1 && !yield(next) || more > 1 && !s.rest().extend(next, more-1, yield) {
			return false
		}
	}
	return true
}

// A symmetry turns or mirrors the diamond. It holds the images of a set's low half and of its high half.
type symmetry [2][halves]set

func (y *symmetry) of(s set) set { return y[0][s.low()] | y[1][s.high()] }

func symmetries() *[8]symmetry {
	var all [8]symmetry
	diamond := balloon.Diamond()
	for row := range diamond {
		for column, cell := range diamond[row] {
			r, c := row, column
			for i := 0; i < len(all) && cell > 0; i++ { // two reflections, taken in turn, lead through them all
				if r, c = c, r; i%2 == 0 {
					r, c = c, balloon.Side-1-r
				}
				for half := range set(halves) {
					all[i][(cell-1)/halfBits][half] |= (half >> ((cell - 1) % halfBits) & 1) << (diamond[r][c] - 1)
				}
			}
		}
	}
	return &all
}
