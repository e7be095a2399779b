package walk

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// A layer holds the states after some batches, each once, shared among the units.
// A unit's states have neighbouring paths, so their successors are often equal.
type layer struct {
	depth  int // batches played
	units  [Units][]kernel.State
	parts  int            // if set, the number of units in a row that share the moves of one state
	memory []kernel.State // holds the units, in order and with slack between them
}

func firstLayer(start kernel.State) *layer {
	l := &layer{memory: []kernel.State{start}}
	l.units[0] = l.memory
	return l
}

// moves counts the moves of a batch by how many numbers a board has, before any pruning but that of misses.
type moves struct {
	landed uint64
	counts [engine.Pockets + 1]int
}

func movesOf(batch kernel.Batch) *moves {
	m := &moves{landed: batch.Landed}
	for on := range batch.Pockets + 1 {
		for hits := max(0, batch.Size-(batch.Pockets-on)); hits <= batch.Size; hits++ {
			m.counts[on] += int(choose(on, hits))
		}
	}
	return m
}

func (m *moves) from(states []kernel.State) (n int) {
	for i := range states {
		n += m.counts[bits.OnesCount64(states[i].Numbered()&^m.landed)]
	}
	return n
}

// next returns the following layer, or nil if the two might not fit in maxStates.
func (w *walker) next(ctx context.Context, l *layer) (*layer, error) {
	var starts [Units + 1]int // of each unit's room in the next layer
	moves := movesOf(w.batches[l.depth])
	for unit, states := range &l.units {
		if starts[unit+1] = starts[unit] + moves.from(states); len(l.memory)+starts[unit+1] > maxStates {
			return nil, nil
		}
	}
	next := &layer{depth: l.depth + 1, memory: make([]kernel.State, starts[Units])}
	type builder struct {
		mover  *kernel.Mover
		states []kernel.State
	}
	builders, censuses := make([]builder, w.threads), make([]census, w.threads)
	err := pool.Run(ctx, w.threads, Units, func(thread, unit int) error {
		if len(l.units[unit]) == 0 {
			return nil
		}
		b := &builders[thread]
		if b.mover == nil {
			b.mover = kernel.NewMover(w.field, w.batches[l.depth], func(states []kernel.State) { b.states = append(b.states, states...) })
		}
		b.states = next.memory[starts[unit]:starts[unit]:starts[unit+1]]
		b.mover.Play(l.units[unit])
		b.mover.Flush()
		next.units[unit] = b.states
		censuses[thread].add(b.states, starts[unit])
		return nil
	})
	if err != nil {
		return nil, err
	}
	return next, next.merge(ctx, censuses)
}

// filled returns how many units have states.
func (l *layer) filled() (n int) {
	for _, states := range &l.units {
		if len(states) > 0 {
			n++
		}
	}
	return n
}

// balance shares the states equally among the units, in the order of their paths, and returns them.
func (l *layer) balance() []kernel.State {
	all := l.memory[:0]
	for _, states := range &l.units {
		all = append(all, states...)
	}
	slices.SortFunc(all, func(a, b kernel.State) int { return cmp.Compare(a.Path, b.Path) })
	for unit := range int64(Units) {
		n := int64(len(all))
		l.units[unit] = all[n*unit/Units : n*(unit+1)/Units]
	}
	return all
}

// spread gives each of a few states to several units.
func (l *layer) spread(states []kernel.State) {
	l.units, l.parts = [Units][]kernel.State{}, Units/len(states)
	for unit := range l.parts * len(states) {
		l.units[unit] = states[unit/l.parts:][:1]
	}
}

// part returns which of its states' moves a unit plays.
func (l *layer) part(unit int) kernel.Part {
	if l.parts == 0 {
		return kernel.Whole
	}
	return kernel.Part{I: unit % l.parts, N: l.parts}
}
