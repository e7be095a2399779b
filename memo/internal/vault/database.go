package vault

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
)

const (
	memTableSize = 2 << 20
	tableSize    = 3 << 20
	longestFile  = 2 * memTableSize // the log of a memtable
	maxUnmerged  = 8                // every update adds a table; this many are merged into one

	// On Windows, Badger does not sync its tables, the files that it maps take up
	// their whole length on the disk, and a file that is open cannot be removed.
	windows = runtime.GOOS == "windows"
)

func badgerOptions(folder string) badger.Options {
	o := badger.DefaultOptions(folder)
	o.Logger, o.MetricsEnabled, o.DetectConflicts = nil, false, false
	o.BypassLockGuard = true // the vault has its own lock, which can be waited for
	o.Compression, o.BlockCacheSize = options.None, 0
	o.ChecksumVerificationMode = options.OnBlockRead
	o.MemTableSize, o.NumMemtables = memTableSize, 2
	o.BaseTableSize = 4 * chunkSize                           // short of a merge, this only sizes a buffer that can grow
	o.ValueThreshold, o.ValueLogFileSize = 2*chunkSize, 1<<20 // so the value log stays empty
	// Background merges would not get to start. With two levels, the one merge
	// that Badger can do on closing is all that is ever needed.
	o.NumCompactors, o.MaxLevels, o.NumLevelZeroTablesStall = 0, 2, math.MaxInt32
	return o
}

func withCompaction(o badger.Options) badger.Options {
	return o.WithCompactL0OnClose(true).WithBaseTableSize(tableSize)
}

func view(folder string, read func(*Reader) error) error {
	found, err := inspect(folder, false)
	if err != nil || found.tables == 0 {
		return err
	}
	return withDatabase(badgerOptions(folder).WithReadOnly(true), func(db *badger.DB) error {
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
	o, room := badgerOptions(folder), 2*int64(size)
	if found.unmerged >= maxUnmerged && !anyHeld(folder, found.mergeable) {
		o, room = withCompaction(o), room+found.mergeBytes
	}
	if err := checkSpace(folder, room); err != nil {
		return err
	}
	return withDatabase(o, func(db *badger.DB) error {
		writer := newWriter(db)
		defer writer.txn.Discard()
		defer writer.batch.Cancel()
		if err := write(writer); err != nil {
			return err
		}
		return writer.batch.Flush()
	})
}

// compact merges the unmerged tables now, unless another program holds one.
func compact(folder string) error {
	found, err := inspect(folder, false)
	if err != nil || found.unmerged == 0 || anyHeld(folder, found.mergeable) {
		return err
	}
	if err := checkSpace(folder, found.mergeBytes); err != nil {
		return err
	}
	return withDatabase(withCompaction(badgerOptions(folder)), func(*badger.DB) error { return nil })
}

// withDatabase opens the database for one use. The middle of an old table is not
// tested beforehand, but only use reads it, so a panic there can be caught.
func withDatabase(o badger.Options, use func(*badger.DB) error) (err error) {
	oldTables, err := listKinds(o.Dir, table)
	if err != nil {
		return err
	}
	db, err := badger.OpenManaged(o)
	if err != nil {
		return badgerError{err}
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errDamagedRecord
		}
		db.SetDiscardTs(db.MaxVersion())
		if closing := db.Close(); closing != nil {
			err = cmp.Or[error](err, badgerError{closing})
		} else if err == nil && !o.ReadOnly {
			err = settle(o.Dir, oldTables)
		}
	}()
	return use(db)
}

// settle ends a write: it syncs the tables that are not among oldTables, if
// Badger has not, and removes what Badger has left.
func settle(folder string, oldTables []string) error {
	listed, err := readManifest(folder)
	if err != nil {
		return err
	}
	for name := range listed {
		if windows && !slices.Contains(oldTables, name) {
			if err := syncFile(filepath.Join(folder, name)); err != nil {
				return err
			}
		}
	}
	// The write has happened. What another program holds now, the next inspect removes.
	_ = removeLeftovers(folder, listed)
	return nil
}

// A badgerError is an error of Badger's, whose text tells every step that led to it.
type badgerError struct{ error }

func (e badgerError) Unwrap() error { return e.error }

// Error returns the cause alone, which ends the first line.
func (e badgerError) Error() string {
	line, _, _ := strings.Cut(e.error.Error(), "\n")
	steps := strings.Split(line, ": ")
	return steps[len(steps)-1]
}
