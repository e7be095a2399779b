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
	resultPrefix     = "r"
	checkpointPrefix = "c"
	requestPrefix    = "j"
	progressPrefix   = "p"
)

// A Store is the store in one folder. It is safe for concurrent use.
type Store struct {
	folder string
	vault  *vault.Vault
	warn   func(engine.Message)
	warned sync.Map // the formats of the warnings that warnOnce has given
}

// New returns the store in a folder, which need not exist and may hold other
// files. Nothing is created until something is saved. Unless warn is nil, it
// is called, from any goroutine, with the errors that no method returns.
func New(folder string, warn func(engine.Message)) *Store {
	return &Store{folder: folder, vault: vault.New(folder), warn: warn}
}

// Load implements [enumerate.Store].
func (s *Store) Load(ctx context.Context, keys [][]byte) []enumerate.Record {
	return s.load(ctx, keys, func(*vault.Reader) error { return nil })
}

// Save implements [enumerate.Store]. The records are on the disk when it returns.
func (s *Store) Save(ctx context.Context, records []enumerate.Record) {
	s.warnOnce(s.save(ctx, records, 0, func(*vault.Writer) error { return nil }))
}

// load reads the records of keys, and calls extra before the database is closed.
func (s *Store) load(ctx context.Context, keys [][]byte, extra func(*vault.Reader) error) []enumerate.Record {
	records := make([]enumerate.Record, len(keys))
	for i, key := range keys {
		records[i].Key = key
	}
	s.warnOnce(s.view(ctx, func(r *vault.Reader) (err error) {
		for i := range records {
			record, name := &records[i], checkpointPrefix+string(keys[i])
			if record.Finished = r.Has(resultPrefix + string(keys[i])); record.Finished {
				name = resultPrefix + string(keys[i])
			}
			if record.Data, err = r.Get(name); err != nil {
				record.Finished = false
				return err
			}
		}
		return extra(r)
	}))
	return records
}

// save writes records, and lets extra put up to size more bytes in the same update.
func (s *Store) save(ctx context.Context, records []enumerate.Record, size int, extra func(*vault.Writer) error) error {
	for _, record := range records {
		size += len(record.Key) + len(record.Data)
	}
	freed := false
	err := s.withRepair(ctx, func() error {
		return s.vault.Update(ctx, size, func(w *vault.Writer) error {
			for _, record := range records {
				freed = freed || record.Finished && w.Has(checkpointPrefix+string(record.Key))
				if err := put(w, record); err != nil {
					return err
				}
			}
			return extra(w)
		})
	})
	if err == nil && freed {
		// The records are safe whatever comes of this, and a later update compacts too.
		_ = s.vault.Compact(ctx)
	}
	return err
}

func put(w *vault.Writer, record enumerate.Record) error {
	result, checkpoint := resultPrefix+string(record.Key), checkpointPrefix+string(record.Key)
	switch {
	case record.Finished:
		return errors.Join(w.Put(result, record.Data, vault.Permanent), w.Delete(checkpoint))
	case w.Has(result):
		return nil
	}
	return w.Put(checkpoint, record.Data, vault.Temporary)
}

func (s *Store) view(ctx context.Context, read func(*vault.Reader) error) error {
	return s.withRepair(ctx, func() error { return s.vault.View(ctx, read) })
}

// withRepair runs operation. If that meets damage, it rebuilds the store and runs it again.
func (s *Store) withRepair(ctx context.Context, operation func() error) error {
	err := operation()
	if _, damaged := errors.AsType[*vault.DamageError](err); !damaged {
		return err
	}
	if s.vault.Rebuild(ctx, func(string) bool { return true }) != nil {
		return errors.Join(ctx.Err(), err)
	}
	s.notify(engine.Say("the store in %s was damaged and has been mended; whatever was lost is computed again", s.folder))
	return operation()
}
