package walk

import (
	"context"
	"time"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// Options say how to walk. None of them changes the tally.
type Options struct {
	Threads int
	Memory  int64           // bytes that the whole process should stay within
	Backend *kernel.Backend // nil means the fastest

	From     *Checkpoint         // if set, where to go on from
	Progress func(share float64) // if set, called for each unit; calls never overlap
	Save     func(*Checkpoint)   // if set, called every few seconds and on cancellation; calls never overlap
}

type walker struct {
	field   *kernel.Field
	batches []kernel.Batch
	workers []worker
	room    int64 // states that all layers together may hold
}

// A worker is one goroutine's scratch.
type worker struct {
	reading, filling merger

	toEnd    *pipeline
	counter  counter
	units    []int // played into toEnd, and not yet handed in
	handedIn time.Time
}

// Count plays every ordered draw that is left to a position. It returns
// [ErrMiscount] rather than a tally that does not hold each of them once.
func Count(ctx context.Context, position meteor.Position, options Options) (Tally, error) {
	if from := options.From; from != nil && (from.Depth < 0 || from.Depth > len(position.Batches)) {
		return nil, ErrMiscount
	}
	if options.Backend == nil {
		options.Backend = kernel.Backends()[0]
	}
	workers, room := share(options.Memory, options.Threads)
	w := &walker{kernel.NewField(options.Backend, &position), batchesOf(&position), make([]worker, workers), room}
	ledger := newLedger(options)
	if err := w.walk(ctx, kernel.Start(&position), ledger); err != nil {
		ledger.save(0)
		return nil, err
	}
	tally := ledger.total.tally()
	if tally.Draws() != engine.Draws(position.Pockets, position.Batches.Balls()) {
		return nil, ErrMiscount
	}
	return tally, nil
}

func (w *walker) walk(ctx context.Context, start kernel.State, ledger *ledger) error {
	p, err := w.plan(ctx, start, ledger.options.From)
	defer p.base.drop()
	if err != nil {
		return err
	}
	ledger.depth = p.depth
	units := ledger.done.missing()
	if p.depth == p.base.depth {
		return w.finish(ctx, p.base, units, ledger)
	}
	perSlice := int(max(1, min(Units, p.room*Units/p.size)))
	for ; len(units) > 0 && err == nil; units = units[min(perSlice, len(units)):] {
		var others UnitSet
		for unit := range Units {
			if unit < units[0] || unit > units[min(perSlice, len(units))-1] || ledger.done.has(unit) {
				others.add(unit)
			}
		}
		var slice *layer
		if slice, err = w.build(ctx, p.base, p.depth, min(p.room, p.size), &others); err == nil {
			err = w.finish(ctx, slice, units[:min(perSlice, len(units))], ledger)
		}
		slice.drop()
	}
	return err
}

// build returns the layer at a later depth, less some units. The caller drops it, even after an error.
func (w *walker) build(ctx context.Context, from *layer, depth int, size int64, without *UnitSet) (*layer, error) {
	next := newLayer(depth, size)
	pipelines := make([]*pipeline, len(w.workers))
	for i := range pipelines {
		filling := &w.workers[i].filling
		pipelines[i] = w.pipeline(ctx, from.depth, depth, func(states []kernel.State) {
			for j := range states {
				if h := hash(&states[j]); !without.has(unitOf(h)) && filling.add(&states[j], h) {
					next.take(filling)
				}
			}
		})
	}
	err := pool.Run(ctx, len(w.workers), Units, func(i, unit int) error {
		from.read(unit, &w.workers[i].reading, pipelines[i].add)
		return nil
	})
	if err != nil {
		return next, err
	}
	return next, w.eachWorker(ctx, func(i int) error {
		pipelines[i].flush()
		next.take(&w.workers[i].filling)
		return ctx.Err()
	})
}

// finish plays some units of a layer to the end, and hands them in.
func (w *walker) finish(ctx context.Context, l *layer, units []int, ledger *ledger) error {
	for i := range w.workers {
		if me := &w.workers[i]; me.toEnd == nil {
			me.toEnd, me.handedIn = w.toEnd(ctx, l.depth, &me.counter), time.Now()
		}
	}
	// A pipeline holds states back. Where each is much work, that would put off hand-ins.
	eager := sequences(w.batches[l.depth:]) > 10_000
	err := pool.Run(ctx, len(w.workers), len(units), func(i, n int) error {
		me := &w.workers[i]
		l.read(units[n], &me.reading, me.toEnd.add)
		if eager {
			me.toEnd.flush()
		}
		me.units = append(me.units, units[n])
		ledger.advance(1)
		if time.Since(me.handedIn) < handInEvery {
			return nil
		}
		err := me.handIn(ctx, ledger)
		ledger.save(saveEvery)
		return err
	})
	if err != nil {
		return err
	}
	return w.eachWorker(ctx, func(i int) error { return w.workers[i].handIn(ctx, ledger) })
}

func (w *walker) eachWorker(ctx context.Context, work func(worker int) error) error {
	return pool.Run(ctx, len(w.workers), len(w.workers), func(_, worker int) error { return work(worker) })
}

// handIn gives the worker's units to the ledger, unless a cancellation may have cut them short.
func (me *worker) handIn(ctx context.Context, ledger *ledger) error {
	me.toEnd.flush()
	if err := ctx.Err(); err != nil {
		return err
	}
	ledger.handIn(me.units, &me.counter)
	me.units, me.handedIn = me.units[:0], time.Now()
	return nil
}
