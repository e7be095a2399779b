package worker_test

import (
	"context"
	"errors"
	"reflect"
	"sync/atomic"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
	"github.com/lottaodds/lotta/enumerate/worker"
)

// oneRecord is a store for one position.
type oneRecord struct{ enumerate.Record }

func (s *oneRecord) Load(context.Context, [][]byte) []enumerate.Record {
	return []enumerate.Record{s.Record}
}
func (s *oneRecord) Save(_ context.Context, records []enumerate.Record) { s.Record = records[0] }

var errWorkerLost = errors.New("the worker is lost")

// A mortalWorker fails once it has played the tasks that it has left.
type mortalWorker struct {
	worker.Worker
	left atomic.Int64
}

func failingAfter(tasks int64) *mortalWorker {
	w := &mortalWorker{Worker: worker.New()}
	w.left.Store(tasks)
	return w
}

func (w *mortalWorker) Play(ctx context.Context, task []byte) ([]byte, error) {
	if w.left.Add(-1) < 0 {
		return nil, errWorkerLost
	}
	return w.Worker.Play(ctx, task)
}

func TestWorkersResumeAfterOneFails(t *testing.T) {
	t.Parallel()
	game := meteortest.Example(t, "standard", engine.Batches{3, 1, 1, 1})
	want, err := enumerate.Meteor(t.Context(), game, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	store := new(oneRecord)
	_, err = enumerate.Meteor(t.Context(), game, enumerate.Options{Store: store, Workers: []worker.Worker{failingAfter(2)}})
	if !errors.Is(err, errWorkerLost) || store.Data == nil || store.Finished {
		t.Fatalf("a lost worker gave %v, and left %d bytes in the store", err, len(store.Data))
	}
	resumed := false
	note := func(engine.Message) { resumed = true }
	warn := func(m engine.Message) { t.Error(m) }
	got, err := enumerate.Meteor(t.Context(), game, enumerate.Options{Store: store, Note: note, Warn: warn, Workers: []worker.Worker{worker.New(), worker.New()}})
	if err != nil || !resumed || !reflect.DeepEqual(got, want) {
		t.Errorf("the odds by workers differ from those by threads (%v; resumed: %t)", err, resumed)
	}
}

func TestShortCountsLeaveWorkersAlone(t *testing.T) {
	t.Parallel()
	game := meteortest.Example(t, "standard", nil, 24, 10, 1)
	if _, err := enumerate.Meteor(t.Context(), game, enumerate.Options{Workers: []worker.Worker{failingAfter(0)}}); err != nil {
		t.Error(err)
	}
}
