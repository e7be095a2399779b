package walk

import (
	"context"

	"github.com/lottaodds/lotta/enumerate/internal/kernel"
)

// A pipeline plays some batches one after the other, depth first.
type pipeline struct {
	add     func([]kernel.State)
	flushes []func() // of its stages, the last first
}

func (p *pipeline) flush() {
	for i := len(p.flushes) - 1; i >= 0; i-- {
		p.flushes[i]()
	}
}

// pipeline returns one that takes states after from batches, and gives those after
// to batches to sink. Once the context ends it drops states, so as to stop soon.
func (w *walker) pipeline(ctx context.Context, from, to int, sink func([]kernel.State)) *pipeline {
	p := &pipeline{add: sink}
	for depth := to - 1; depth >= from; depth-- {
		mover := kernel.NewMover(w.field, w.batches[depth], p.add)
		p.flushes = append(p.flushes, mover.Flush)
		p.add = func(states []kernel.State) {
			for i := 0; i < len(states) && ctx.Err() == nil; i++ {
				mover.Add(states[i : i+1])
			}
		}
	}
	return p
}

// toEnd returns a pipeline that plays all the batches after so many, and counts the endings.
func (w *walker) toEnd(ctx context.Context, from int, c *counter) *pipeline {
	end := len(w.batches)
	if from < end && w.batches[end-1].Single() {
		last := kernel.NewLastBall(w.field, w.batches[end-1].Pockets, c.add)
		p := w.pipeline(ctx, from, end-1, last.Add)
		p.flushes = append([]func(){last.Flush}, p.flushes...)
		return p
	}
	var endings []kernel.Ending
	return w.pipeline(ctx, from, end, func(states []kernel.State) {
		endings = endings[:0]
		for i := range states {
			endings = append(endings, w.field.End(&states[i]))
		}
		c.add(endings)
	})
}
