package enumerate

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/lottaodds/lotta/engine/meteor"
	solver "github.com/lottaodds/lotta/enumerate/internal/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
)

// A KernelRun is one count by one kernel, which is a version of the engine's inner loops.
type KernelRun struct {
	Name    string // avx512, avx2, simd or portable
	Threads int
	Time    time.Duration
	// Signature is a hash of the count. It depends on the game alone.
	Signature string
}

// Bench counts game once with each kernel that this machine can run, and returns
// the runs, the fastest first. It uses neither the store nor the workers of options.
func Bench(ctx context.Context, game meteor.Game, options Options) ([]KernelRun, error) {
	position, _ := game.Position()
	threads := walk.ThreadsWithin(options.threads(), options.memory(), &position)
	backends := kernel.Backends()
	runs := make([]KernelRun, len(backends))
	for i, backend := range backends {
		progress := options.part(float64(i)/float64(len(runs)), float64(i+1)/float64(len(runs))).Progress
		start := time.Now()
		tally, err := walk.Count(ctx, position, walk.Options{Threads: threads, Memory: options.memory(), Backend: backend, Progress: progress})
		if err != nil {
			return nil, err
		}
		runs[i] = KernelRun{backend.Name, threads, time.Since(start), solver.Signature(tally)}
	}
	slices.SortStableFunc(runs, func(a, b KernelRun) int { return cmp.Compare(a.Time, b.Time) })
	return runs, nil
}
