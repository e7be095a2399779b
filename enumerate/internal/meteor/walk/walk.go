package walk

import (
	"context"
	"slices"
	"time"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// Options say how to walk. None of them changes the tally.
type Options struct {
	Threads int
	Memory  int64           // bytes that the whole process should stay within
	Backend *kernel.Backend // nil means the fastest
	Workers []Worker        // if set, these play the units instead of threads, unless the walk is very short

	From     *Checkpoint         // if set, where to go on from
	Progress func(share float64) // if set, called for each unit; calls never overlap
	Save     func(*Checkpoint)   // if set, called every few seconds and on cancellation; calls never overlap
}

type walker struct {
	position *meteor.Position
	field    *kernel.Field
	batches  []kernel.Batch
	threads  int
}

func newWalker(backend *kernel.Backend, position *meteor.Position, threads int) *walker {
	return &walker{position, kernel.NewField(backend, position), batchesOf(position), threads}
}

// Count plays every ordered draw that is left to a position. It returns
// [ErrMiscount] rather than a tally that does not hold each of them once.
func Count(ctx context.Context, position meteor.Position, options Options) (Tally, error) {
	if options.Backend == nil {
		options.Backend = kernel.Backends()[0]
	}
	w := newWalker(options.Backend, &position, ThreadsWithin(options.Threads, options.Memory, &position))
	ledger := newLedger(options)
	base, err := w.base(ctx, kernel.Start(&position))
	if err != nil {
		return nil, err
	}
	if options.From != nil && options.From.Depth != base.depth {
		return nil, ErrMiscount
	}
	ledger.depth = base.depth
	if len(options.Workers) > 0 && sequences(w.batches) >= shortWalk {
		err = w.delegate(ctx, base, ledger, options.Workers)
	} else {
		err = w.finish(ctx, base, ledger)
	}
	if err != nil {
		ledger.save(0)
		return nil, err
	}
	tally := ledger.total.tally()
	if tally.Draws() != engine.Draws(position.Pockets, position.Batches.Balls()) {
		return nil, ErrMiscount
	}
	return tally, nil
}

// finish plays to the end the units that the ledger lacks, and commits them.
func (w *walker) finish(ctx context.Context, base *layer, ledger *ledger) error {
	units := ledger.done.missing()
	threads := slices.Repeat([]thread{{committed: time.Now()}}, w.threads)
	err := pool.Run(ctx, w.threads, len(units), func(i, n int) error {
		me := &threads[i]
		if states := base.units[units[n]]; len(states) > 0 {
			if me.pipeline == nil {
				me.pipeline = w.newPipeline(base.depth)
			}
			if err := me.pipeline.run(ctx, states, base.part(units[n])); err != nil {
				me.interrupted = true
				return err
			}
		}
		me.units = append(me.units, units[n])
		ledger.advance(1)
		if time.Since(me.committed) > commitEvery {
			me.commit(ledger)
			ledger.save(saveEvery)
		}
		return nil
	})
	for i := range threads {
		if me := &threads[i]; !me.interrupted {
			me.commit(ledger)
		}
	}
	return err
}

// A thread is one goroutine's share of a walk.
type thread struct {
	pipeline    *pipeline // made when first needed, as it is large
	units       []int     // played, and not yet committed
	committed   time.Time
	interrupted bool // the pipeline's counter may hold part of a unit
}

func (me *thread) commit(ledger *ledger) {
	var endings []kernel.Ending
	if me.pipeline != nil {
		endings = me.pipeline.counter.drain()
	}
	ledger.commit(me.units, endings)
	me.units, me.committed = me.units[:0], time.Now()
}
