package walk

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/internal/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// A layer holds the states after some batches, each once, shared among the units.
// A unit's states have neighbouring paths, so many of those after them are equal.
type layer struct {
	depth  int // batches played
	units  [Units][]kernel.State
	memory []kernel.State // holds the units, in order and with slack between them
}

func firstLayer(start kernel.State) *layer {
	l := &layer{memory: []kernel.State{start}}
	l.units[0] = l.memory
	return l
}

// bounds returns, for each unit, at most how many states a batch makes of it.
func (l *layer) bounds(batch kernel.Batch) (bounds [Units]int, total int) {
	var moves [engine.Pockets + 1]int // by the count of numbers on the board
	for on := range batch.Pockets + 1 {
		for hits := max(0, batch.Size-(batch.Pockets-on)); hits <= batch.Size; hits++ {
			moves[on] += int(choose(on, hits))
		}
	}
	for unit, states := range &l.units {
		for i := range states {
			bounds[unit] += moves[bits.OnesCount64(states[i].Numbered()&^batch.Landed)]
		}
		if total += bounds[unit]; total > maxStates {
			break
		}
	}
	return bounds, total
}

// next returns the following layer, or nil if the two might not fit in maxStates.
func (w *walker) next(ctx context.Context, l *layer) (*layer, error) {
	bounds, total := l.bounds(w.batches[l.depth])
	if len(l.memory)+total > maxStates {
		return nil, nil
	}
	next := &layer{depth: l.depth + 1, memory: make([]kernel.State, total)}
	free := next.memory
	for unit, bound := range bounds {
		next.units[unit], free = free[:0:bound], free[bound:]
	}
	type builder struct {
		mover *kernel.Mover
		unit  *[]kernel.State
	}
	builders := make([]builder, w.threads)
	err := pool.Run(ctx, w.threads, Units, func(worker, unit int) error {
		b := &builders[worker]
		if bounds[unit] == 0 {
			return nil
		}
		if b.mover == nil {
			b.mover = kernel.NewMover(w.field, w.batches[l.depth], func(states []kernel.State) { *b.unit = append(*b.unit, states...) })
		}
		b.unit = &next.units[unit]
		b.mover.Play(l.units[unit])
		b.mover.Flush()
		return nil
	})
	if err != nil {
		return nil, err
	}
	return next, next.merge(ctx, w.threads)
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

// even shares the states equally among the units, in the order of their paths.
func (l *layer) even() {
	all := l.memory[:0]
	for _, states := range &l.units {
		all = append(all, states...)
	}
	slices.SortFunc(all, func(a, b kernel.State) int { return cmp.Compare(a.Path, b.Path) })
	for unit := range int64(Units) {
		n := int64(len(all))
		l.units[unit] = all[n*unit/Units : n*(unit+1)/Units]
	}
}
