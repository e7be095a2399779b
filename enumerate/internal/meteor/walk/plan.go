package walk

import (
	"context"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
)

// What goes into the units depends on these, so a change needs a new [Layout].
const (
	// Units is the number of parts into which a walk is split.
	Units    = 1 << unitBits
	unitBits = 12
	// maxStates bounds the layers in memory, so that they fit in the least that a user may allow.
	maxStates = 1_100_000
	// shortWalk is the number of sequences below which a walk is over before layers would pay.
	shortWalk = 50_000
	// A unit that takes seconds would put off checkpoints. So units are made even past
	// longWalk sequences in all, and a state is shared past longState sequences after it.
	longWalk, longState = 1e10, 1e7
)

// ThreadsWithin returns how many of threads a walk of p may use within memory
// bytes, beside its layers and the rest of the process. It is at least 1.
func ThreadsWithin(threads int, memory int64, p *meteor.Position) int {
	const fixed, perThread, perBatch = 104 << 20, 4 << 20, 3 << 20
	return int(max(1, min(int64(threads), Units, (memory-fixed)/(perThread+perBatch*int64(max(1, len(p.Batches)-3))))))
}

// base returns the last layer that is merged as a whole.
func (w *walker) base(ctx context.Context, start kernel.State) (*layer, error) {
	l := firstLayer(start)
	if sequences(w.batches) < shortWalk {
		return l, nil
	}
	// With only one ball after it, a layer costs more to merge than that saves.
	for l.depth < len(w.batches) && sequences(w.batches[l.depth+1:]) > engine.Pockets {
		next, err := w.next(ctx, l)
		if err != nil {
			return nil, err
		}
		if next == nil {
			break
		}
		if l = next; l.filled() < Units/4 {
			l.balance()
		}
	}
	if rest := w.batches[l.depth:]; sequences(w.batches) > longWalk || sequences(rest) > longState {
		// If the states are few, the next batch was too big for a layer, and is shared instead.
		if states := l.balance(); len(states) <= Units/2 && sequences(rest) > longState && !rest[0].Single() {
			l.spread(states)
		}
	}
	return l, nil
}

// Sequences returns the number of ways in which the position's batches can be
// drawn, when the order within a batch is ignored. It is a measure of a walk's size.
func Sequences(p *meteor.Position) uint64 { return sequences(batchesOf(p)) }

func sequences(batches []kernel.Batch) uint64 {
	n := uint64(1)
	for _, batch := range batches {
		n *= choose(batch.Pockets, batch.Size)
	}
	return n
}

func choose(n, k int) uint64 { return engine.Draws(n, k) / engine.Draws(k, k) }

func batchesOf(p *meteor.Position) []kernel.Batch {
	batches := make([]kernel.Batch, len(p.Batches))
	pockets, landed := p.Pockets, p.Landed
	for i, size := range p.Batches {
		batches[i] = kernel.Batch{Pockets: pockets, Size: size, Landed: landed}
		pockets, landed = pockets-size, 0
	}
	return batches
}
