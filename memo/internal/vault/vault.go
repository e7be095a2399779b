// Package vault keeps named records in Badger, and guards Badger from what would crash it.
//
// Badger ends the process on many kinds of damage and on a full disk, and it
// expects to stay open long enough to compact in the background. A vault opens
// it for one operation at a time, under a lock, after testing every byte that
// it could trip over and after making sure of room for all that it will write.
//
// Values stay in the tables, and every operation ends by closing the database.
// So the manifest and the tables it lists are all that lasts: an operation has
// happened once its table is listed, and Badger's logs are only scratch.
package vault

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// Format is the version of all that this package and its users write.
const Format = 1

const (
	folderName = "lotta-format-%d"
	lockFile   = "lock"
)

// The errors of a vault, besides those of the file system and a [*DamageError].
var (
	ErrNewer     = errors.New("from a newer version")
	ErrBusy      = errors.New("held by another process")
	ErrFull      = errors.New("no room")
	ErrFileLimit = errors.New("the limit on a file's size is too low")
)

// A DamageError names a file, or a record, that is not as it was written.
type DamageError struct{ Where string }

func (d *DamageError) Error() string { return d.Where + " is damaged" }

// An operation takes milliseconds, so a process that holds the lock for longer
// than lockTimeout has probably been suspended. After one such wait, later ones
// use shortLockTimeout until the lock is had again.
const (
	lockTimeout      = 5 * time.Second
	shortLockTimeout = 50 * time.Millisecond
	lockRetry        = 2 * time.Millisecond
)

// A Vault is safe for use by many goroutines and many processes.
type Vault struct {
	parent, home string
	timedOut     atomic.Bool // the last wait for the lock timed out
}

// New returns the vault in a folder, which may hold other things too. It
// touches nothing, and the vault is created by its first update.
func New(folder string) *Vault {
	return &Vault{parent: folder, home: filepath.Join(folder, fmt.Sprintf(folderName, Format))}
}

func (v *Vault) path(name string) string { return filepath.Join(v.home, name) }

// View calls read, unless the vault does not exist yet.
func (v *Vault) View(ctx context.Context, read func(*Reader) error) error {
	return v.ifExists(ctx, func() error { return view(v.path(currentFolder), read) })
}

// Update lets write make changes, which are on the disk when it returns nil.
// Size is the most that write puts, in bytes.
func (v *Vault) Update(ctx context.Context, size int, write func(*Writer) error) error {
	if err := v.checkFormat(); err != nil {
		return err
	}
	if err := os.MkdirAll(v.home, 0o777); err != nil {
		return err
	}
	return v.locked(ctx, func() error { return update(v.path(currentFolder), size, write) })
}

// Compact gives back the disk space of [Temporary] records that were replaced or
// deleted, which otherwise happens every few updates.
func (v *Vault) Compact(ctx context.Context) error {
	return v.ifExists(ctx, func() error { return compact(v.path(currentFolder)) })
}

// Verify tests every byte in the vault.
func (v *Vault) Verify(ctx context.Context) error {
	return v.ifExists(ctx, func() error {
		_, err := inspect(v.path(currentFolder), true)
		return err
	})
}

// Clear removes every record. It needs no room, and no file to be intact.
func (v *Vault) Clear(ctx context.Context) error {
	return v.ifExists(ctx, func() error { return removeKinds(v.path(currentFolder), table, metadata, scratch) })
}

// Size returns the bytes that the vault's files hold.
func (v *Vault) Size(ctx context.Context) (size int64, err error) {
	err = v.ifExists(ctx, func() error {
		files, err := readDir(v.path(currentFolder))
		for _, file := range files {
			if info, err := file.Info(); err == nil && classify(file) != foreign {
				size += info.Size()
			}
		}
		return err
	})
	return size, err
}

func (v *Vault) ifExists(ctx context.Context, do func() error) error {
	if err := v.checkFormat(); err != nil {
		return err
	}
	if _, err := os.Stat(v.home); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return v.locked(ctx, do)
}

func (v *Vault) checkFormat() error {
	files, err := readDir(v.parent)
	for _, file := range files {
		var format int
		if _, err := fmt.Sscanf(file.Name(), folderName, &format); err == nil && format > Format {
			return ErrNewer
		}
	}
	return err
}

func (v *Vault) locked(ctx context.Context, do func() error) error {
	wait := lockTimeout
	if v.timedOut.Load() {
		wait = shortLockTimeout
	}
	waiting, stop := context.WithTimeoutCause(ctx, wait, ErrBusy)
	defer stop()
	lock := flock.New(v.path(lockFile), flock.SetFlag(v.lockMode()), flock.SetPermissions(0o666))
	if held, err := lock.TryLockContext(waiting, lockRetry); !held {
		if waiting.Err() != nil {
			err = context.Cause(waiting)
			v.timedOut.Store(errors.Is(err, ErrBusy))
		}
		return err
	}
	defer lock.Close()
	v.timedOut.Store(false)
	if err := v.finishRebuild(); err != nil {
		return err
	}
	return do()
}

// lockMode returns the flags that open the lock file. NFS gives an exclusive lock
// only on a file that is open for writing, which a read-only store does not allow.
func (v *Vault) lockMode() int {
	const writable = os.O_RDWR | os.O_CREATE
	file, err := os.OpenFile(v.path(lockFile), writable, 0o666)
	if err != nil {
		return os.O_RDONLY
	}
	file.Close()
	return writable
}
