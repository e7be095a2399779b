package coupon

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// An automaton reads, item by item, how many copies each is short of, and ends
// in the fewest copies that would finish the set. Its endings are 0 to tickets,
// and one more for any greater number.
//
// A chance is carried along each edge, times that of the edge's shortfall. An
// edge leads to an ending as soon as the items not yet read cannot matter.
type automaton struct {
	tickets int
	layers  []layer // one for each item
	edges   int
	widest  int // the most states between two layers
}

type layer struct {
	kind   int
	edges  []edge
	states int // that the edges lead to
}

type edge struct {
	from, short int32 // short is tickets+1 for any greater shortfall
	to          int32 // a state of the next layer, or ^ending
}

// A state is what must be remembered of the items read so far. Once too few are
// left to choose from, each new item forces the cheapest candidate into the set.
type state struct {
	spent      int    // the copies that the chosen items are short of
	free       int    // candidates that are complete
	shortfalls string // the shortfalls of the other candidates, as ascending runes
}

// compile returns the automaton that tells endings apart from 0 to tickets.
func (s *Set) compile(tickets int) (*automaton, error) {
	a := &automaton{tickets: tickets, widest: 1}
	states, left := []state{{}}, s.items
	for index, kind := range s.kinds {
		for range kind.items {
			left--
			next := layer{kind: index}
			next.edges, states = a.branch(states, kind.lacks, s.need, left)
			next.states, a.widest = len(states), max(a.widest, len(states))
			a.layers = append(a.layers, next)
			if a.edges += len(next.edges); a.edges > maxEdges {
				return nil, TooLarge(engine.Say("its items, copies and tickets combine in more than %d ways", maxEdges))
			}
		}
	}
	return a, nil
}

// branch reads one item; left is the number of items after it. It stops early if
// the automaton grows past its limit.
func (a *automaton) branch(states []state, lacks, need, left int) (edges []edge, next []state) {
	edges = make([]edge, 0, min(len(states)*(min(lacks, a.tickets+1)+1), maxEdges))
	index := make(map[state]int32, len(states))
	for from := 0; from < len(states) && a.edges+len(edges) <= maxEdges; from++ {
		for short := range min(lacks, a.tickets+1) + 1 {
			after, ending := states[from].read(short, min(need, left), left < need, a.tickets)
			to, known := index[after]
			switch {
			case ending >= 0:
				to = ^int32(ending)
			case !known:
				to = int32(len(next))
				index[after], next = to, append(next, after)
			}
			edges = append(edges, edge{int32(from), int32(short), to})
		}
	}
	return edges, next
}

// read adds a candidate, chooses the cheapest if it must, and keeps those that
// could still fill one of the open places. The ending is -1 while it is unknown.
func (s state) read(short, places int, choose bool, tickets int) (after state, ending int) {
	shortfalls := []rune(s.shortfalls)
	if short == 0 {
		s.free++
	} else {
		at, _ := slices.BinarySearch(shortfalls, rune(short))
		shortfalls = slices.Insert(shortfalls, at, rune(short))
	}
	switch {
	case choose && s.free > 0:
		s.free--
	case choose:
		s.spent, shortfalls = s.spent+int(shortfalls[0]), shortfalls[1:]
	}
	if s.spent > tickets {
		return state{}, tickets + 1
	}
	if s.free >= places {
		return state{}, s.spent
	}
	kept, cost := 0, s.spent
	for ; kept < min(len(shortfalls), places-s.free) && cost+int(shortfalls[kept]) <= tickets; kept++ {
		cost += int(shortfalls[kept])
	}
	s.shortfalls = string(shortfalls[:kept])
	return s, -1
}
