package meteor

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
)

const (
	// storedFrom is the fewest sequences left for which a game under way is stored, as
	// a real one is up to its third ball. A smaller walk is as fast as a look-up.
	storedFrom = 1 << 20
	// delegatedFrom is the fewest sequences that are worth starting workers for. Fewer
	// take WebAssembly less than the tenth of a second that a Web Worker needs to start.
	delegatedFrom = 5e6
	// saveGrace is how long a save may go on after the work has been cancelled.
	saveGrace = 500 * time.Millisecond
)

// Options are those of package enumerate, with the threads and the memory filled in.
type Options struct {
	Threads    int
	Memory     int64
	Store      Store
	Workers    []walk.Worker
	Progress   func(share float64)
	Note, Warn func(engine.Message)
}

// A Store is an enumerate.Store.
type Store interface {
	Load(ctx context.Context, keys [][]byte) []Record
	Save(ctx context.Context, records []Record)
}

// A task is one of the distinct positions that were asked for.
type task struct {
	position meteor.Position
	key      []byte
	size     float64
	store    Store // nil if the position is not kept

	from  *walk.Checkpoint
	tally walk.Tally // nil until the task is done
}

// Count returns the result of each game: from the store, or else by a walk
// that goes on from its checkpoint and is stored in turn. Equal positions share a tally.
func Count(ctx context.Context, games []meteor.Game, o Options) ([]Result, error) {
	var tasks []*task
	results, taskOf := make([]Result, len(games)), make([]int, len(games))
	for i, game := range games {
		position, mirrored := game.Position()
		results[i] = Result{Game: game, mirrored: mirrored}
		t := &task{position: position, key: position.Key(), size: float64(walk.Sequences(&position)), store: o.storeFor(&position)}
		if taskOf[i] = slices.IndexFunc(tasks, func(u *task) bool { return slices.Equal(t.key, u.key) }); taskOf[i] < 0 {
			taskOf[i], tasks = len(tasks), append(tasks, t)
		}
	}
	o.lookUp(ctx, tasks)
	if err := o.walkAll(ctx, tasks); err != nil {
		return nil, err
	}
	for i := range results {
		results[i].tally = tasks[taskOf[i]].tally
	}
	return results, nil
}

// storeFor returns nil for a position that is not worth keeping.
func (o Options) storeFor(position *meteor.Position) Store {
	if position.Pockets < engine.Pockets && walk.Sequences(position) < storedFrom {
		return nil
	}
	return o.Store
}

// lookUp gives the tasks what the store has for them.
func (o Options) lookUp(ctx context.Context, tasks []*task) {
	tasks = slices.DeleteFunc(slices.Clone(tasks), func(t *task) bool { return t.store == nil })
	if len(tasks) == 0 {
		return
	}
	keys := make([][]byte, len(tasks))
	for i, t := range tasks {
		keys[i] = t.key
	}
	for i, record := range o.Store.Load(ctx, keys) {
		t := tasks[i]
		if !record.Finished {
			t.from = decodeCheckpoint(record.Data)
		} else if tally := decodeTally(record.Data); tally.Draws() == engine.Draws(t.position.Pockets, t.position.Batches.Balls()) {
			t.tally = tally
		} else {
			tell(o.Warn, engine.Say("a stored result is damaged, so it is computed again"))
		}
	}
}

// walkAll does the tasks that are not done, as one piece of work.
func (o Options) walkAll(ctx context.Context, tasks []*task) error {
	var done, all float64
	for _, t := range tasks {
		done, all = done+t.size*t.share(), all+t.size
	}
	tasks = slices.DeleteFunc(slices.Clone(tasks), func(t *task) bool { return t.tally != nil })
	if len(tasks) == 0 {
		tell(o.Note, engine.Say("This result comes from the store."))
	} else if slices.ContainsFunc(tasks, func(t *task) bool { return t.from != nil }) {
		tell(o.Note, engine.Say("Resuming from a checkpoint: %d%% is done.", int(100*done/all)))
	}
	if all-done < delegatedFrom {
		o.Workers = nil
	}
	for _, t := range tasks {
		others := done - t.size*t.share()
		options := walk.Options{Threads: o.Threads, Memory: o.Memory, Workers: o.Workers, From: t.from}
		if o.Progress != nil {
			options.Progress = func(share float64) { o.Progress((others + t.size*share) / all) }
		}
		err := t.walk(ctx, options)
		if errors.Is(err, walk.ErrMiscount) && t.from != nil {
			tell(o.Warn, engine.Say("the checkpoint does not add up, so the count starts again"))
			options.From = nil
			err = t.walk(ctx, options)
		}
		if err != nil {
			return err
		}
		done = others + t.size
	}
	return nil
}

func (t *task) share() float64 {
	switch {
	case t.tally != nil:
		return 1
	case t.from != nil:
		return t.from.Share()
	}
	return 0
}

func (t *task) walk(ctx context.Context, options walk.Options) (err error) {
	if t.store == nil {
		t.tally, err = walk.Count(ctx, t.position, options)
		return err
	}
	options.Save = func(c *walk.Checkpoint) { save(ctx, t.store, Record{Key: t.key, Data: encodeCheckpoint(c)}) }
	if t.tally, err = walk.Count(ctx, t.position, options); err == nil {
		save(ctx, t.store, Record{Key: t.key, Data: encodeTally(t.tally), Finished: true})
	}
	return err
}

// save goes on for saveGrace after the work has been cancelled.
func save(ctx context.Context, store Store, record Record) {
	saving, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(saveGrace, giveUp) })()
	store.Save(saving, []Record{record})
}

func tell(listener func(engine.Message), message engine.Message) {
	if listener != nil {
		listener(message)
	}
}
