// Package pool shares numbered units of work among goroutines.
package pool

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Run calls work once for each unit from 0 to units-1, starting them in that
// order. Calls with the same worker, which is below threads, never overlap, so
// a worker's scratch needs no lock. The first error, or the end of the context,
// stops further units from starting and is returned.
//
// Under JavaScript, Run lets the event loop turn between units, and so must not
// be called on the goroutine of an event handler.
func Run(ctx context.Context, threads, units int, work func(worker, unit int) error) error {
	group, running := errgroup.WithContext(ctx)
	var next atomic.Int64
	for worker := range min(threads, units) {
		group.Go(func() error {
			for Err(running) == nil {
				unit := int(next.Add(1)) - 1
				if unit >= units {
					return nil
				}
				if err := work(worker, unit); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// Err returns ctx.Err() for a long loop. Under JavaScript it first lets the event loop turn, as
// [Run] does: no cancel could arrive otherwise, and iOS cannot end a worker that is in a loop.
func Err(ctx context.Context) error {
	yield()
	return ctx.Err()
}

// Threads returns the number of threads that were asked for, or one for each core if none were.
func Threads(asked int) int {
	if asked < 1 {
		return runtime.GOMAXPROCS(0)
	}
	return asked
}
