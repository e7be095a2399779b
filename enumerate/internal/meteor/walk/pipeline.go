package walk

import (
	"context"
	"slices"

	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
)

// A pipeline plays the rest of the game on states, depth first, and counts the endings.
type pipeline struct {
	play    func([]kernel.State)
	movers  []*kernel.Mover
	counter counter
	stopped func() error // once this fails, states are dropped, so as to stop soon
}

// newPipeline returns one that takes states after depth batches.
func (w *walker) newPipeline(depth int) *pipeline {
	p, batches := new(pipeline), w.batches[depth:]
	if last := len(batches) - 1; last >= 0 && batches[last].Single() {
		p.play = kernel.NewLastBall(w.field, batches[last].Pockets, p.counter.add).Play
		batches = batches[:last]
	} else {
		var endings []kernel.Ending
		p.play = func(states []kernel.State) {
			for some := range slices.Chunk(states, 256) {
				endings = endings[:0]
				for i := range some {
					endings = append(endings, w.field.End(&some[i]))
				}
				p.counter.add(endings)
			}
		}
	}
	for _, batch := range slices.Backward(batches) {
		mover := kernel.NewMover(w.field, batch, p.play)
		atOnce := int(max(1, (1<<16)/choose(batch.Pockets, batch.Size))) // a few milliseconds' worth
		p.movers = slices.Insert(p.movers, 0, mover)
		p.play = func(states []kernel.State) {
			for some := range slices.Chunk(states, atOnce) {
				if p.stopped() == nil {
					mover.Play(some)
				}
			}
		}
	}
	return p
}

// run returns when every ending that follows a part of the states' moves is counted.
// After an error, only some of them are.
func (p *pipeline) run(ctx context.Context, states []kernel.State, part kernel.Part) error {
	p.stopped = ctx.Err
	if part == kernel.Whole {
		p.play(states)
	} else {
		p.movers[0].PlayPart(states, part)
	}
	for _, mover := range p.movers {
		mover.Flush()
	}
	return ctx.Err()
}
