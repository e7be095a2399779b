package enumerate

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
	"github.com/lottaodds/lotta/enumerate/worker"
)

// The bounds of one piece of work.
const (
	DefaultMemory = 1 << 30        // of [Options.Memory], in bytes
	MinMemory     = 128 << 20      // likewise
	MaxTrials     = 10_000_000_000 // of a [Sampling]
)

// Options say how work is done. None of them changes a result.
type Options struct {
	Threads int   // 0 means one for each core
	Memory  int64 // bytes to stay within; 0 means DefaultMemory, and less than MinMemory means MinMemory
	Store   Store // where results and checkpoints are kept; nil means nowhere

	// Progress, if set, is told the share of the work that is done, from 0 to 1.
	// The first call gives the share at which this run starts. Calls come often,
	// one at a time and from any goroutine, and must return quickly.
	Progress func(share float64)
	// Note, if set, hears what a user may like to know, such as that work was resumed.
	Note func(engine.Message)
	// Warn, if set, hears of trouble that does not affect the result, such as a full disk.
	Warn func(engine.Message)

	// Workers, if set, stand in for threads in the counts that package worker names.
	Workers []worker.Worker
}

func (o Options) threads() int { return pool.Threads(o.Threads) }

func (o Options) memory() int64 {
	if o.Memory == 0 {
		return DefaultMemory
	}
	return max(o.Memory, MinMemory)
}

// part returns options whose progress fills one stretch of the whole.
func (o Options) part(from, to float64) Options {
	o.Progress = sample.Part(o.Progress, from, to)
	return o
}

func tell(listener func(engine.Message), message engine.Message) {
	if listener != nil {
		listener(message)
	}
}
