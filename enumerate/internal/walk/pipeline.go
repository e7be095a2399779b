package walk

import (
	"context"
	"slices"

	"github.com/lottaodds/lotta/enumerate/internal/kernel"
)

// A pipeline plays the rest of the game on states, depth first, and counts the endings.
type pipeline struct {
	play   func([]kernel.State)
	movers []*kernel.Mover
}

// newPipeline returns one that takes states after depth batches. Once
// ctx ends it drops states, so as to stop soon.
func (w *walker) newPipeline(ctx context.Context, depth int, c *counter) *pipeline {
	p, batches := new(pipeline), w.batches[depth:]
	if last := len(batches) - 1; last >= 0 && batches[last].Single() {
		p.play = kernel.NewLastBall(w.field, batches[last].Pockets, c.add).Play
		batches = batches[:last]
	} else {
		var endings []kernel.Ending
		p.play = func(states []kernel.State) {
			for some := range slices.Chunk(states, 256) {
				endings = endings[:0]
				for i := range some {
					endings = append(endings, w.field.End(&some[i]))
				}
				c.add(endings)
			}
		}
	}
	for _, batch := range slices.Backward(batches) {
		mover := kernel.NewMover(w.field, batch, p.play)
		atOnce := int(max(1, (1<<16)/choose(batch.Pockets, batch.Size))) // a few milliseconds' worth
		p.movers = slices.Insert(p.movers, 0, mover)
		p.play = func(states []kernel.State) {
			for some := range slices.Chunk(states, atOnce) {
				if ctx.Err() == nil {
					mover.Play(some)
				}
			}
		}
	}
	return p
}

// run returns when every ending that follows a part of the states' moves is counted.
func (p *pipeline) run(states []kernel.State, part kernel.Part) {
	if part == kernel.Whole {
		p.play(states)
	} else {
		p.movers[0].PlayPart(states, part)
	}
	for _, mover := range p.movers {
		mover.Flush()
	}
}
