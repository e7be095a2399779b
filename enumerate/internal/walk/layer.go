package walk

import (
	"sync"
	"unsafe"

	"github.com/lottaodds/lotta/enumerate/internal/kernel"
)

// Units is the number of parts into which a walk is split.
const (
	Units    = 1 << unitBits
	unitBits = 12
)

// stateBytes is what a state takes in a layer, with its share of its run's index.
const stateBytes = int64(unsafe.Sizeof(kernel.State{})) + 2*Units/mergerSize

// A layer holds the states after some number of batches. Workers fill it with runs
// that are sorted by unit. Equal states share a unit, so they meet when it is read.
type layer struct {
	depth   int // batches played
	release func()

	mu   sync.Mutex
	free []kernel.State
	runs []*run
}

// A run is what one merger held.
type run struct {
	states []kernel.State
	starts [Units + 1]uint16
}

// newLayer returns an empty layer with memory set aside for about so many states.
func newLayer(depth int, states int64) *layer {
	l := &layer{depth: depth}
	l.free, l.release = reserve(int(states))
	return l
}

// take moves a merger's states into the layer. It is safe for concurrent use.
func (l *layer) take(m *merger) {
	n := len(m.states)
	if n == 0 {
		return
	}
	r := new(run)
	l.mu.Lock()
	if len(l.free) < n { // a slice of a layer can be a little over its share
		l.free = make([]kernel.State, n)
	}
	r.states, l.free = l.free[:n], l.free[n:]
	l.runs = append(l.runs, r)
	l.mu.Unlock()

	for _, hash := range m.hashes {
		r.starts[unitOf(hash)]++
	}
	for unit := range Units {
		r.starts[unit+1] += r.starts[unit]
	}
	for i, hash := range m.hashes { // each unit fills from its end, down to its start
		at := &r.starts[unitOf(hash)]
		*at--
		r.states[*at] = m.states[i]
	}
	m.reset()
}

// read yields a unit's states, merged. The slice is the merger's.
func (l *layer) read(unit int, m *merger, yield func([]kernel.State)) {
	for _, r := range l.runs {
		states := r.states[r.starts[unit]:r.starts[unit+1]]
		for i := range states {
			if m.add(&states[i], hash(&states[i])) {
				yield(m.states)
				m.reset()
			}
		}
	}
	yield(m.states)
	m.reset()
}

// drop gives the layer's memory back.
func (l *layer) drop() {
	l.free, l.runs = nil, nil
	l.release()
}
