package walk

import (
	"context"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// CountEach counts many small positions, each whole on one thread or worker, and calls done from any goroutine
// with its endings, in no order. Positions with the same rules, chests and batches should stand together.
func CountEach(ctx context.Context, positions []meteor.Position, options Options, done func(i int, endings Tally)) error {
	if len(positions) == 0 {
		return nil
	}
	workers, callers := options.Workers, callsPerWorker*len(options.Workers)
	if callers == 0 {
		for callers = ThreadsWithin(options.Threads, options.Memory, &positions[0]); len(workers) < callers; {
			workers = append(workers, new(Server))
		}
	}
	return pool.Run(ctx, callers, len(positions), func(caller, i int) error {
		var task message
		position := &positions[i]
		task.putSetting(new(settingOf(position, 0)))
		task.putUnit([]kernel.State{kernel.Start(position)}, kernel.Whole)
		data, err := workers[caller%len(workers)].Play(ctx, task.seal(taskKind))
		if err != nil {
			return err
		}
		result, err := unseal(resultKind, data)
		if err != nil {
			return err
		}
		endings := Tally(result.takeEndings())
		if endings.Draws() != engine.Draws(position.Pockets, position.Batches.Balls()) {
			return ErrMiscount
		}
		done(i, endings)
		return nil
	})
}
