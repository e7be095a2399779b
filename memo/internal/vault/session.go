package vault

import (
	"errors"
	"math"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
)

const (
	memTable  = 2 << 20
	tableSize = 3 << 20
	maxLoose  = 8 // every update adds a table; so many are merged into one

	// On Windows, Badger does not support opening only to read, and the files
	// that it maps take up their whole length on the disk.
	windows = runtime.GOOS == "windows"
)

func settings(folder string) badger.Options {
	o := badger.DefaultOptions(folder)
	o.Logger, o.MetricsEnabled, o.DetectConflicts = nil, false, false
	o.BypassLockGuard = true // the vault has its own lock, which can be waited for
	o.Compression, o.BlockCacheSize = options.None, 0
	o.ChecksumVerificationMode = options.OnBlockRead
	o.MemTableSize, o.NumMemtables = memTable, 2
	o.BaseTableSize = 4 * chunkSize                           // short of a merge, this only sizes a buffer that can grow
	o.ValueThreshold, o.ValueLogFileSize = 2*chunkSize, 1<<20 // so the value log stays empty
	// Background merges would not get to start. With two levels, the one merge
	// that Badger can do on closing is all that is ever needed.
	o.NumCompactors, o.MaxLevels, o.NumLevelZeroTablesStall = 0, 2, math.MaxInt32
	return o
}

func merging(o badger.Options) badger.Options {
	return o.WithCompactL0OnClose(true).WithBaseTableSize(tableSize)
}

func view(folder string, read func(*Reader) error) error {
	found, err := inspect(folder, false)
	if err != nil || found.tables == 0 {
		return err
	}
	if windows {
		if err := reserve(folder, 0); err != nil {
			return err
		}
	}
	return session(settings(folder).WithReadOnly(!windows), func(db *badger.DB) error {
		reader := newReader(db)
		defer reader.txn.Discard()
		return read(reader)
	})
}

func update(folder string, size int, write func(*Writer) error) error {
	found, err := inspect(folder, false)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	// What is put goes to a log and then to a table, and may be merged after that.
	o, room := settings(folder), 2*int64(size)
	if found.loose >= maxLoose {
		o, room = merging(o), room+found.live
	}
	if err := reserve(folder, room); err != nil {
		return err
	}
	return session(o, func(db *badger.DB) error {
		writer := newWriter(db)
		defer writer.txn.Discard()
		defer writer.batch.Cancel()
		if err := write(writer); err != nil {
			return err
		}
		return writer.batch.Flush()
	})
}

// tidy merges the loose tables at once.
func tidy(folder string) error {
	found, err := inspect(folder, false)
	if err != nil || found.loose == 0 {
		return err
	}
	if err := reserve(folder, found.live); err != nil {
		return err
	}
	return session(merging(settings(folder)), func(*badger.DB) error { return nil })
}

// session opens the database for one use. The middle of an old table is not
// tested beforehand, but only use reads it, so a panic there can be caught.
func session(o badger.Options, use func(*badger.DB) error) (err error) {
	db, err := badger.OpenManaged(o)
	if err != nil {
		return err
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errRecord
		}
		db.SetDiscardTs(db.MaxVersion())
		if closing := db.Close(); closing != nil {
			err = errors.Join(err, closing)
		} else if err == nil {
			err = sweep(o.Dir, scratch)
		}
	}()
	return use(db)
}
