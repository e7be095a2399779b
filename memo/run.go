package memo

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo/internal/vault"
)

// A run holds back what it has to write for at least minDelay. A job that ends
// sooner is never listed, and a job's last result shares an update with its end.
// Writes slow down as the store grows, so the delay is a multiple of the last one's time.
const (
	minDelay      = 100 * time.Millisecond
	maxDelay      = time.Second
	delayPerWrite = 10
)

// A Run is one attempt at a job: an [enumerate.Store] that also keeps the job listed.
// It writes in the background, so that the work never waits for the disk, and
// so it must end with [Run.Finish] or [Run.Suspend]. A run whose work never
// looks in the store does not open it.
type Run struct {
	store   *Store
	id      string
	request []byte

	wake chan struct{}
	stop func() // ends the background writer, and waits for it

	mu         sync.Mutex
	pending    map[string]*enumerate.Record // saved, and not yet on the disk
	share      float64                      // of the job that is done
	savedShare float64                      // of the job that was done at the last save
	started    bool                         // some position needed work
	listed     bool                         // the store has the job, from this run or an earlier one
	written    bool                         // the store has this run's request
}

// Begin starts a run of the job with an ID of the caller's choice. The request
// is whatever the caller needs in order to take the job up again.
func (s *Store) Begin(id string, request []byte) *Run {
	ctx, cancel := context.WithCancel(context.Background())
	var writer sync.WaitGroup
	r := &Run{
		store: s, id: id, request: request,
		wake:    make(chan struct{}, 1),
		stop:    func() { cancel(); writer.Wait() },
		pending: map[string]*enumerate.Record{},
	}
	writer.Go(func() {
		for delay := minDelay; wait(ctx, r.wake) && wait(ctx, time.After(delay)); {
			began := time.Now()
			r.write(ctx, false)
			delay = min(max(delayPerWrite*time.Since(began), minDelay), maxDelay)
		}
	})
	return r
}

func wait[T any](ctx context.Context, signal <-chan T) bool {
	select {
	case <-signal:
		return true
	case <-ctx.Done():
		return false
	}
}

// Load implements [enumerate.Store].
func (r *Run) Load(ctx context.Context, keys [][]byte) []enumerate.Record {
	r.mu.Lock()
	pending := make([]*enumerate.Record, len(keys))
	for i, key := range keys {
		pending[i] = r.pending[string(key)]
	}
	r.mu.Unlock()
	listed, savedShare := false, 0.0
	records := r.store.load(ctx, keys, func(reader *vault.Reader) error {
		progress, err := reader.Get(progressPrefix + r.id)
		savedShare, _ = decodeProgress(progress)
		listed = reader.Has(requestPrefix + r.id)
		return err
	})

	r.mu.Lock()
	defer r.mu.Unlock()
	r.listed, r.savedShare = r.listed || listed, max(r.savedShare, savedShare)
	for i, newer := range pending {
		if newer != nil && (newer.Finished || !records[i].Finished) {
			records[i] = *newer
		}
		if !records[i].Finished && !r.started {
			r.wakeWriter()
		}
	}
	return records
}

// Save implements [enumerate.Store]. It keeps the records' slices.
func (r *Run) Save(_ context.Context, records []enumerate.Record) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, record := range records {
		if old := r.pending[string(record.Key)]; record.Finished || old == nil || !old.Finished {
			r.pending[string(record.Key)] = &record
		}
	}
	r.savedShare = r.share
	r.wakeWriter()
}

func (r *Run) wakeWriter() {
	r.started = true
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// Progress sets the share of the job that is done. It is kept with the next save.
func (r *Run) Progress(share float64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.share = share
}

// Finish writes what is left to write and takes the job off the list.
func (r *Run) Finish(ctx context.Context) {
	r.stop()
	if r.listed || len(r.pending) > 0 {
		r.write(ctx, true)
	}
}

// Suspend writes what is left to write, and reports whether the job is listed.
func (r *Run) Suspend(ctx context.Context) bool {
	r.stop()
	if r.started {
		r.write(ctx, false)
	}
	return r.listed
}

func (r *Run) write(ctx context.Context, finished bool) {
	r.mu.Lock()
	batch, progress := slices.Collect(maps.Values(r.pending)), encodeProgress(r.savedShare, time.Now())
	r.mu.Unlock()
	records := make([]enumerate.Record, len(batch))
	for i, record := range batch {
		records[i] = *record
	}
	err := r.store.save(ctx, records, len(r.request), func(w *vault.Writer) error {
		if finished {
			return errors.Join(w.Delete(requestPrefix+r.id), w.Delete(progressPrefix+r.id))
		}
		if !r.written || !w.Has(requestPrefix+r.id) {
			if err := w.Put(requestPrefix+r.id, r.request, vault.Temporary); err != nil {
				return err
			}
		}
		return w.Put(progressPrefix+r.id, progress, vault.Temporary)
	})
	r.store.warnOnce(err)

	r.mu.Lock()
	defer r.mu.Unlock()
	if err == nil {
		r.listed, r.written = true, true
	} else if ctx.Err() != nil {
		return // the run's last write takes these too
	}
	for _, record := range batch {
		if r.pending[string(record.Key)] == record {
			delete(r.pending, string(record.Key))
		}
	}
}
