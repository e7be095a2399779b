package meteor

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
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

	Cards int // if set, the first so many games are a sweep, and notes speak of its cards
}

// A Store is an enumerate.Store.
type Store interface {
	Load(ctx context.Context, keys [][]byte) []Record
	Save(ctx context.Context, records []Record)
}

// A count is the work on some games.
type count struct {
	Options
	games []*meteor.Game
	keep  func(game int, result Result) error
}

// A task is one of the distinct positions that were asked for.
type task struct {
	games    []int // those that it answers
	key      []byte
	size     float64 // in sequences of batches
	storable bool
	from     *walk.Checkpoint
	done     bool
}

// Count hands the result of each game to keep: first those that are in the store, and then the others, by walks
// that go on from their checkpoints and are stored in turn. Equal positions share a walk. It holds one tally at a time.
func Count(ctx context.Context, games []*meteor.Game, o Options, keep func(game int, result Result) error) error {
	c := count{o, games, keep}
	tasks := c.tasks()
	if err := c.lookUp(ctx, tasks); err != nil {
		return err
	}
	return c.walkAll(ctx, tasks)
}

// CountOne is [Count] for one game.
func CountOne(ctx context.Context, game meteor.Game, o Options) (result Result, err error) {
	err = Count(ctx, []*meteor.Game{&game}, o, func(_ int, r Result) error {
		result = r
		return nil
	})
	return result, err
}

func (c count) tasks() (tasks []*task) {
	known := map[string]*task{}
	for i, game := range c.games {
		position, _ := game.Position()
		key := position.Key()
		t := known[string(key)]
		if t == nil {
			t = &task{key: key, size: float64(walk.Sequences(&position)), storable: c.storeFor(&position) != nil}
			known[string(key)], tasks = t, append(tasks, t)
		}
		t.games = append(t.games, i)
	}
	return tasks
}

// storeFor returns nil for a position that is not worth keeping.
func (o Options) storeFor(position *meteor.Position) Store {
	if position.Pockets < engine.Pockets && walk.Sequences(position) < storedFrom {
		return nil
	}
	return o.Store
}

// A look-up costs more than a small game, and more the larger the store, so
// positions are looked up in groups. A result has at most one outcome, of about 12
// bytes, for each sequence of batches, and seldom more than manyOutcomes.
const (
	manyOutcomes   = 1 << 16
	groupOutcomes  = 16 * manyOutcomes
	groupPositions = 1024
)

// lookUp finishes the tasks whose results are stored, and gives the others their checkpoints.
func (c count) lookUp(ctx context.Context, tasks []*task) error {
	tasks = slices.DeleteFunc(slices.Clone(tasks), func(t *task) bool { return !t.storable })
	for len(tasks) > 0 {
		var keys [][]byte
		for outcomes := 0.0; len(keys) < min(len(tasks), groupPositions) && outcomes < groupOutcomes; {
			t := tasks[len(keys)]
			keys, outcomes = append(keys, t.key), outcomes+min(t.size, manyOutcomes)
		}
		for i, record := range c.Store.Load(ctx, keys) {
			t := tasks[i]
			if !record.Finished {
				t.from = decodeCheckpoint(record.Data)
				continue
			}
			position, _ := c.games[t.games[0]].Position()
			if tally := decodeTally(record.Data); tally.Draws() != engine.Draws(position.Pockets, position.Batches.Balls()) {
				tell(c.Warn, engine.Say("a stored result is damaged, so it is computed again"))
			} else if err := cmp.Or(c.finish(t, tally), ctx.Err()); err != nil {
				return err
			}
		}
		tasks = tasks[len(keys):]
	}
	return nil
}

func (c count) finish(t *task, tally walk.Tally) error {
	t.done = true
	for _, i := range t.games {
		_, mirrored := c.games[i].Position()
		if err := c.keep(i, Result{*c.games[i], tally, mirrored}); err != nil {
			return err
		}
	}
	return nil
}

// walkAll does the tasks that are not done, as one piece of work.
func (c count) walkAll(ctx context.Context, tasks []*task) error {
	var done, all float64
	for _, t := range tasks {
		done, all = done+t.size*t.share(), all+t.size
	}
	c.tellOfStore(tasks, done/all)
	if all-done < delegatedFrom {
		c.Workers = nil
	}
	for _, t := range slices.DeleteFunc(tasks, func(t *task) bool { return t.done }) {
		others := done - t.size*t.share()
		done = others + t.size
		progress := sample.Part(c.Progress, others/all, done/all)
		err := c.walk(ctx, t, progress)
		if errors.Is(err, walk.ErrMiscount) && t.from != nil {
			tell(c.Warn, engine.Say("the checkpoint does not add up, so the count starts again"))
			t.from = nil
			err = c.walk(ctx, t, progress)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// tellOfStore says what the store has saved, if anything.
func (c count) tellOfStore(tasks []*task, share float64) {
	finished, resumed, cards := true, false, 0
	for _, t := range tasks {
		finished, resumed = finished && t.done, resumed || t.from != nil
		if t.done {
			swept, _ := slices.BinarySearch(t.games, c.Cards)
			cards += swept
		}
	}
	switch {
	case cards > 0 && cards == c.Cards:
		tell(c.Note, engine.Say("Every result comes from the store."))
	case cards > 0 || resumed && c.Cards > 0:
		tell(c.Note, engine.Say("Resuming: the store has the results of %d of the %d cards.", cards, c.Cards))
	case finished && len(tasks) > 0:
		tell(c.Note, engine.Say("This result comes from the store."))
	case resumed:
		tell(c.Note, engine.Say("Resuming from a checkpoint: %d%% is done.", int(100*share)))
	}
}

func (t *task) share() float64 {
	switch {
	case t.done:
		return 1
	case t.from != nil:
		return t.from.Share()
	}
	return 0
}

func (c count) walk(ctx context.Context, t *task, progress func(share float64)) error {
	options := walk.Options{Threads: c.Threads, Memory: c.Memory, Workers: c.Workers, From: t.from, Progress: progress}
	if t.storable {
		options.Save = func(at *walk.Checkpoint) { save(ctx, c.Store, Record{Key: t.key, Data: encodeCheckpoint(at)}) }
	}
	position, _ := c.games[t.games[0]].Position()
	tally, err := walk.Count(ctx, position, options)
	if err != nil {
		return err
	}
	if t.storable {
		save(ctx, c.Store, Record{Key: t.key, Data: encodeTally(tally), Finished: true})
	}
	return c.finish(t, tally)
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
