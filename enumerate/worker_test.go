package enumerate

import (
	"context"
	"errors"
	"reflect"
	"sync/atomic"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

var errWorkerLost = errors.New("the worker is lost")

// A mortalWorker fails once it has played the tasks that it has left.
type mortalWorker struct {
	Worker
	left atomic.Int64
}

func failingAfter(tasks int64) *mortalWorker {
	w := &mortalWorker{Worker: NewWorker()}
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
	game := meteortest.Example(t, "standard", engine.Batches{3, 1, 1, 1})
	want, err := Meteor(t.Context(), game, Options{})
	if err != nil {
		t.Fatal(err)
	}
	store := new(oneRecord)
	_, err = Meteor(t.Context(), game, Options{Store: store, Workers: []Worker{failingAfter(2)}})
	if !errors.Is(err, errWorkerLost) || decodeCheckpoint(store.Data) == nil {
		t.Fatalf("a lost worker gave %v, and left %d bytes in the store", err, len(store.Data))
	}
	warn := func(m engine.Message) { t.Error(m) }
	got, err := Meteor(t.Context(), game, Options{Store: store, Warn: warn, Workers: []Worker{NewWorker(), NewWorker()}})
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the odds by workers differ from those by threads (%v)", err)
	}
}

func TestShortCountsLeaveWorkersAlone(t *testing.T) {
	game := meteortest.Example(t, "standard", nil, 24, 10, 1)
	if _, err := Meteor(t.Context(), game, Options{Workers: []Worker{failingAfter(0)}}); err != nil {
		t.Error(err)
	}
}
