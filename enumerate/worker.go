package enumerate

import (
	"context"

	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
)

// A Worker plays parts of a count somewhere that shares no memory with the caller,
// such as a browser's Web Worker. It carries each task to the [NewWorker] there, and
// the result back. Both are opaque, and hold only between copies of one build.
//
// A count calls Play from up to two goroutines at once, so that the worker never
// waits for its next task. Play should return soon after ctx ends. An error ends
// the count, after a checkpoint is saved.
type Worker interface {
	Play(ctx context.Context, task []byte) (result []byte, err error)
}

// NewWorker returns a worker that plays tasks in this process, one at a time. It
// keeps some 10 MiB of scratch memory from one task to the next.
func NewWorker() Worker { return new(walk.Server) }

// delegatedFrom is the fewest sequences that are worth starting workers for. Fewer
// take WebAssembly less than the tenth of a second that a Web Worker needs to start.
const delegatedFrom = 5e6

// workersFor returns the workers to use for a piece of work that has sequences left.
func (o Options) workersFor(sequences float64) (workers []walk.Worker) {
	if sequences >= delegatedFrom {
		for _, worker := range o.Workers {
			workers = append(workers, worker)
		}
	}
	return workers
}
