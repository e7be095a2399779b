package walk

import (
	"context"
	"math/bits"
	"sync/atomic"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

const (
	// Memory that is not for layers: the rest of the process, and each worker's scratch.
	processBytes = 48 << 20
	workerBytes  = 8 << 20

	// maxMoves bounds the moves that build a layer, which a kill would lose.
	maxMoves = 80_000_000
	// Building a layer costs about as much, for each state, as playing this many
	// sequences after it would save by merging.
	sequencesPerBuild = 24
)

// share divides memory between workers, who get at most half of it, and layers.
func share(memory int64, threads int) (workers int, layerStates int64) {
	memory -= processBytes
	workers = int(max(1, min(int64(threads), memory/2/workerBytes)))
	return workers, max(1, (memory-int64(workers)*workerBytes)/stateBytes)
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

// A plan says where a walk's units come from.
type plan struct {
	base  *layer // the deepest layer that is kept whole
	room  int64  // states that fit beside it
	depth int    // of the units; if that is past base, their layer is built a slice at a time
	size  int64  // at most the number of states at that depth
}

// plan builds whole layers while they fit and pay. A walk that is resumed has to
// reach the depth of its checkpoint, whatever that costs. The caller drops the base.
func (w *walker) plan(ctx context.Context, start kernel.State, from *Checkpoint) (plan, error) {
	p := plan{base: newLayer(0, 1), room: w.room}
	first := &w.workers[0].filling
	first.add(&start, hash(&start))
	p.base.take(first)
	for {
		p.depth = p.base.depth
		// The payoff is how many times over the next layer could be built and still pay.
		var payoff int64
		if p.depth < len(w.batches) {
			payoff = int64(sequences(w.batches[p.depth+1:]) / sequencesPerBuild)
		}
		if from == nil && payoff == 0 || from != nil && from.Depth == p.depth {
			return p, nil
		}
		size, err := w.bound(ctx, p.base, p.depth+1)
		if err != nil {
			return p, err
		}
		// A whole layer must leave room for slices of the next.
		if size > min(p.room, w.room*2/3, maxMoves) {
			if from != nil {
				p.depth = from.Depth
				p.size, err = w.bound(ctx, p.base, from.Depth)
			} else if size <= maxMoves && size/p.room < payoff {
				p.depth, p.size = p.depth+1, size
			}
			return p, err
		}
		next, err := w.build(ctx, p.base, p.depth+1, size, new(UnitSet))
		p.base.drop()
		p.base, p.room = next, w.room-size
		if err != nil {
			return p, err
		}
	}
}

// bound returns a number that the states between a layer and a later depth cannot exceed.
func (w *walker) bound(ctx context.Context, l *layer, depth int) (int64, error) {
	// By the count of numbers on a board, the moves that can follow.
	var moves [engine.Pockets + 1]uint64
	for numbers := range moves {
		moves[numbers] = 1
		for _, batch := range w.batches[l.depth:depth] {
			on, sets := min(numbers, batch.Pockets), uint64(0)
			for hits := range batch.Size + 1 {
				if l.depth+1 < depth || batch.Size-hits <= batch.Pockets-on {
					sets += choose(on, hits)
				}
			}
			moves[numbers] *= min(sets, choose(batch.Pockets, batch.Size))
		}
	}
	var total atomic.Uint64
	err := pool.Run(ctx, len(w.workers), Units, func(worker, unit int) error {
		l.read(unit, &w.workers[worker].reading, func(states []kernel.State) {
			var sum uint64
			for i := range states {
				sum += moves[bits.OnesCount64(states[i].Numbered()&^w.batches[l.depth].Landed)]
			}
			total.Add(sum)
		})
		return nil
	})
	return int64(total.Load()), err
}
