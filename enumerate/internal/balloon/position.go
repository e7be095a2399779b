// Package balloon solves Bingo Balloon.
//
// What a placing is worth depends only on the cells that are then filled, and on how many of its
// FREEs are on cells that were hit. So each set of filled cells is finished once, up to symmetry,
// and offered to every five hits within it. That gives best play for all cards at once.
package balloon

import (
	"cmp"
	"slices"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/balloon"
)

const (
	lastBalls = engine.Balls - balloon.PlaceAfter
	// Endings is the number of sets of cells that the last three balls can hit.
	Endings = 20 * 19 * 18 / 6
	// shortLines are the lines of three, which come first.
	shortLines = 10
)

// A scorer gives the pay of filled cells. It takes sets of lines, which have a bit for each of [balloon.Lines].
type scorer struct {
	low, high [halves]uint32 // the lines that lack no cell in that half
	short     [1 << shortLines]uint16
	long      [1 << 14]uint16
}

var standard = sync.OnceValue(func() *scorer { return newScorer(&balloon.Standard) })

func newScorer(table *balloon.PayTable) *scorer {
	s := &scorer{}
	for i, line := range balloon.Lines {
		cells := setOf(line)
		for half := range set(halves) {
			if cells.low()&^half == 0 {
				s.low[half] |= 1 << i
			}
			if cells.high()&^half == 0 {
				s.high[half] |= 1 << i
			}
		}
	}
	var lines [][]int
	fill := func(pays []uint16, among [][]int) {
		for made := range pays {
			lines = lines[:0]
			for i, line := range among {
				if made>>i&1 == 1 {
					lines = append(lines, line)
				}
			}
			pays[made] = uint16(table.For(lines))
		}
	}
	fill(s.short[:], balloon.Lines[:shortLines])
	fill(s.long[:], balloon.Lines[shortLines:])
	return s
}

func (s *scorer) pay(filled set) int64 {
	lines := s.low[filled.low()] & s.high[filled.high()]
	return int64(s.short[lines%(1<<shortLines)]) + int64(s.long[lines>>shortLines%uint32(len(s.long))])
}

// sums holds the pay of some filled cells with 0, 1, 2 and 3 more, each summed over every choice of those.
type sums [lastBalls + 1]int64

func (s *scorer) finish(filled set) sums {
	var one, two, three int64
	for a := everyCell &^ filled; a != 0; a = a.rest() {
		one += s.pay(filled | a.first())
		for b := a.rest(); b != 0; b = b.rest() {
			both := filled | a.first() | b.first()
			two += s.pay(both)
			for c := b.rest(); c != 0; c = c.rest() {
				three += s.pay(both | c.first())
			}
		}
	}
	return sums{s.pay(filled), one, two, three}
}

// worth returns the pay over all endings, when FREEs fill some open cells and others are on cells that were hit.
func (t sums) worth(onOpen, onHit int) (pay int64) {
	ways := 1 // for so many of the last balls to land on FREEs
	for landed := range lastBalls + 1 {
		pay += int64(ways*(1+onHit+landed)) * t[lastBalls-landed]
		ways = ways * (onOpen - landed) / (landed + 1)
	}
	return pay
}

// A Placing is the cells of all the FREEs, and its pay summed over the [Endings].
type Placing struct {
	Cells []int
	Pay   int64
}

// Placings returns those that have FREEs on the cells of with, the best first, for a valid game with five hits.
// It makes no difference which of the hit cells take FREEs, so the lowest stand for any.
func Placings(game balloon.Game, with []int) (all []Placing) {
	scorer, hit, wanted, frees := standard(), setOf(game.Hit), setOf(with), game.FreesFor(game.Hit)
	for onHit := wanted & hit; onHit.size()+(wanted&^hit).size() <= frees; onHit |= (hit &^ onHit).first() {
		for more := range (everyCell &^ hit &^ wanted).subsets(frees - (onHit | wanted).size()) {
			cells := onHit | wanted | more
			all = append(all, Placing{cells.cells(), scorer.finish(hit|cells).worth(frees-onHit.size(), onHit.size())})
		}
	}
	slices.SortStableFunc(all, func(a, b Placing) int { return cmp.Compare(b.Pay, a.Pay) })
	return all
}
