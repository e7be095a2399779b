package memo

import (
	"context"
	"errors"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo/internal/vault"
)

// A record's name is one of these, and then a position's key or a job's ID.
const (
	resultOf     = "r"
	checkpointOf = "c"
	requestOf    = "j"
	progressOf   = "p"
)

// A Store is the store in one folder. It is safe for concurrent use.
type Store struct {
	folder string
	vault  *vault.Vault
	warn   func(engine.Message)
	warned sync.Map // the formats of lasting troubles, each of which is told once
}

// New returns the store in a folder, which need not exist and may hold other
// files. Nothing is created until something is saved. Unless warn is nil, it
// hears of the trouble that no method returns, from any goroutine.
func New(folder string, warn func(engine.Message)) *Store {
	return &Store{folder: folder, vault: vault.New(folder), warn: warn}
}

// Load implements [enumerate.Store].
func (s *Store) Load(ctx context.Context, keys [][]byte) []enumerate.Record {
	return s.load(ctx, keys, func(*vault.Reader) error { return nil })
}

// Save implements [enumerate.Store]. The records are on the disk when it returns.
func (s *Store) Save(ctx context.Context, records []enumerate.Record) {
	s.report(s.save(ctx, records, 0, func(*vault.Writer) error { return nil }))
}

// load lets also look at the store in the same opening.
func (s *Store) load(ctx context.Context, keys [][]byte, also func(*vault.Reader) error) []enumerate.Record {
	records := make([]enumerate.Record, len(keys))
	for i, key := range keys {
		records[i].Key = key
	}
	s.report(s.view(ctx, func(r *vault.Reader) (err error) {
		for i := range records {
			record, name := &records[i], checkpointOf+string(keys[i])
			if record.Finished = r.Has(resultOf + string(keys[i])); record.Finished {
				name = resultOf + string(keys[i])
			}
			if record.Data, err = r.Get(name); err != nil {
				record.Finished = false
				return err
			}
		}
		return also(r)
	}))
	return records
}

// save lets also put up to size more bytes in the same update.
func (s *Store) save(ctx context.Context, records []enumerate.Record, size int, also func(*vault.Writer) error) error {
	for _, record := range records {
		size += len(record.Key) + len(record.Data)
	}
	freed := false
	err := s.mending(ctx, func() error {
		return s.vault.Update(ctx, size, func(w *vault.Writer) error {
			for _, record := range records {
				freed = freed || record.Finished && w.Has(checkpointOf+string(record.Key))
				if err := put(w, record); err != nil {
					return err
				}
			}
			return also(w)
		})
	})
	if err == nil && freed {
		// The records are safe whatever comes of this, and a later update tidies too.
		_ = s.vault.Tidy(ctx)
	}
	return err
}

func put(w *vault.Writer, record enumerate.Record) error {
	result, checkpoint := resultOf+string(record.Key), checkpointOf+string(record.Key)
	switch {
	case record.Finished:
		return errors.Join(w.Put(result, record.Data, vault.Lasting), w.Delete(checkpoint))
	case w.Has(result):
		return nil
	}
	return w.Put(checkpoint, record.Data, vault.Passing)
}

func (s *Store) view(ctx context.Context, read func(*vault.Reader) error) error {
	return s.mending(ctx, func() error { return s.vault.View(ctx, read) })
}

// mending does an operation. If that meets damage, it mends the store and does it again.
func (s *Store) mending(ctx context.Context, operation func() error) error {
	err := operation()
	if _, damaged := errors.AsType[*vault.Damage](err); !damaged {
		return err
	}
	if s.vault.Rebuild(ctx, func(string) bool { return true }) != nil {
		return errors.Join(ctx.Err(), err)
	}
	s.tell(engine.Say("the store in %s was damaged and has been mended; whatever was lost is computed again", s.folder))
	return operation()
}
