package sunshine

import (
	"iter"
	"slices"

	"github.com/lottaodds/lotta/engine/sunshine"
)

// A pattern is some animas on the loop: the squares with two in its high half, and those with one in its low.
type pattern uint32

func newPattern(twos, ones set) pattern { return pattern(twos)<<squares | pattern(ones) }

func patternOf(layout sunshine.Layout) (p pattern) {
	for square, animas := range layout {
		if animas > 0 {
			p |= 1 << (square + squares*int(animas-1))
		}
	}
	return p
}

func (p pattern) twos() set     { return set(p >> squares) }
func (p pattern) ones() set     { return set(p) }
func (p pattern) occupied() set { return p.twos() | p.ones() }

// A class holds the patterns with the same numbers of twos and of ones, which lie together in a [space].
type class struct {
	twos, ones int
	start, end int
	drops      [2*squares + 1]int // where those that lose each bit start, and where the last end
}

// A drop leads from a pattern to the same without one of its bits.
type drop struct{ from, to int32 }

// A space lists some patterns, with all their parts.
type space struct {
	patterns []pattern
	drops    []drop
	classes  [squares + 1][squares + 1]class // by twos, then ones
}

// spaceSize returns the number of patterns of [space.list].
func spaceSize(board pattern, added int) (size int64) {
	twos, ones := board.twos().size(), board.ones().size()
	for kept := range twos + 1 {
		for fresh := range added + 1 {
			size += int64(choose(twos, kept) * choose(squares-kept-ones, fresh))
		}
	}
	return size << ones
}

// list makes s the patterns of a board that has gained up to added animas, in the memory that s has.
func (s *space) list(board pattern, added int) {
	var lists [squares + 1][squares + 1][]pattern
	for twos := range board.twos().subsets() {
		for ones := range (^twos).subsets() {
			if (ones &^ board.ones()).size() <= added {
				list := &lists[twos.size()][ones.size()]
				*list = append(*list, newPattern(twos, ones))
			}
		}
	}
	s.patterns = slices.Grow(s.patterns[:0], int(spaceSize(board, added)))
	drops := 0
	for twos := range lists {
		for ones, list := range lists[twos] {
			s.classes[twos][ones] = class{twos: twos, ones: ones, start: len(s.patterns), end: len(s.patterns) + len(list)}
			s.patterns, drops = append(s.patterns, list...), drops+len(list)*(twos+ones)
		}
	}
	s.drops = slices.Grow(s.drops[:0], drops)
	for c := range s.classesUpTo(squares) {
		for bit := range 2 * squares {
			c.drops[bit] = len(s.drops)
			s.addDrops(c, 1<<bit)
		}
		c.drops[2*squares] = len(s.drops)
	}
}

// addDrops relies on a class being in rising order, which the loss of one bit keeps.
func (s *space) addDrops(c *class, bit pattern) {
	to := -1
	for from := c.start; from < c.end; from++ {
		if p := s.patterns[from]; p&bit != 0 {
			if to < 0 {
				to = s.index(p - bit)
			}
			for s.patterns[to] != p-bit {
				to++
			}
			s.drops = append(s.drops, drop{int32(from), int32(to)})
		}
	}
}

// index returns the place of a pattern that the space has.
func (s *space) index(p pattern) int {
	c := &s.classes[p.twos().size()][p.ones().size()]
	i, _ := slices.BinarySearch(s.patterns[c.start:c.end], p)
	return c.start + i
}

// narrow makes s the part of whole that places keeps, in the memory that s has. places gives
// each pattern's new place, in the same order, or −1; every part of a kept pattern must be kept.
func (s *space) narrow(whole *space, places []int32) {
	s.patterns, s.drops = s.patterns[:0], s.drops[:0]
	for from := range whole.classesUpTo(squares) {
		c := &s.classes[from.twos][from.ones]
		c.twos, c.ones, c.start = from.twos, from.ones, len(s.patterns)
		for i := from.start; i < from.end; i++ {
			if places[i] >= 0 {
				s.patterns = append(s.patterns, whole.patterns[i])
			}
		}
		c.end = len(s.patterns)
		for bit := range 2 * squares {
			c.drops[bit] = len(s.drops)
			for _, d := range whole.dropsOf(from, bit) {
				if place := places[d.from]; place >= 0 {
					s.drops = append(s.drops, drop{place, places[d.to]})
				}
			}
		}
		c.drops[2*squares] = len(s.drops)
	}
}

func (s *space) dropsOf(c *class, bit int) []drop { return s.drops[c.drops[bit]:c.drops[bit+1]] }

// classesUpTo yields the classes of at most occupied squares, in the order of their patterns.
func (s *space) classesUpTo(occupied int) iter.Seq[*class] {
	return func(yield func(*class) bool) {
		for twos := range occupied + 1 {
			for ones := range occupied - twos + 1 {
				if !yield(&s.classes[twos][ones]) {
					return
				}
			}
		}
	}
}

// dropsUpTo yields the drops from those classes, one bit after another, as a sum over supersets needs them.
func (s *space) dropsUpTo(occupied int) iter.Seq[[]drop] {
	return func(yield func([]drop) bool) {
		for bit := range 2 * squares {
			for c := range s.classesUpTo(occupied) {
				if !yield(s.dropsOf(c, bit)) {
					return
				}
			}
		}
	}
}
