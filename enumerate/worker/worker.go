// Package worker spreads a long count of Meteor Bomber or Chain Bomber over places that share no
// memory, such as a browser's Web Workers. Where there are threads, a count needs none of it.
package worker

import (
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
)

// A Worker has one method, Play(ctx, task []byte) (result []byte, err error). It carries each task
// to the [New] worker at its own place, and the result back. Both are opaque, and hold only
// between copies of one build.
//
// A count calls Play from up to two goroutines at once, so that the worker never
// waits for its next task. Play should return soon after ctx ends. An error ends
// the count, after a checkpoint is saved.
type Worker = walk.Worker

// New returns a worker that plays tasks in this process, one at a time. It
// keeps some 10 MiB of scratch memory from one task to the next.
func New() Worker { return new(walk.Server) }
