// Package vault keeps named records in Badger, and keeps Badger out of harm's way.
//
// Badger ends the process on many kinds of damage and on a full disk, and it
// expects to stay open long enough to tidy up in the background. A vault opens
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

const folderName = "lotta-format-%d"

// The errors of a vault, besides those of the file system and a [*Damage].
var (
	ErrNewer = errors.New("from a newer version")
	ErrBusy  = errors.New("held by another process")
	ErrFull  = errors.New("no room")
)

// A Damage names a file, or a record, that is not as it was written.
type Damage struct{ Where string }

func (d *Damage) Error() string { return d.Where + " is damaged" }

// An operation takes milliseconds, so a process that holds the lock for longer
// than patience has probably been suspended. It is waited for only once.
const (
	patience = 5 * time.Second
	glance   = 50 * time.Millisecond
	retry    = 2 * time.Millisecond
)

// A Vault is safe for use by many goroutines and many processes.
type Vault struct {
	parent, home string
	snubbed      atomic.Bool // the last wait for the lock was in vain
}

// New returns the vault in a folder, which may hold other things too. It
// touches nothing, and the vault is created by its first update.
func New(folder string) *Vault {
	return &Vault{parent: folder, home: filepath.Join(folder, fmt.Sprintf(folderName, Format))}
}

func (v *Vault) path(name string) string { return filepath.Join(v.home, name) }

// View calls read, unless the vault does not exist yet.
func (v *Vault) View(ctx context.Context, read func(*Reader) error) error {
	return v.ifExists(ctx, func() error { return view(v.path(current), read) })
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
	return v.locked(ctx, func() error { return update(v.path(current), size, write) })
}

// Tidy gives back the disk space of [Passing] records that were replaced or
// deleted, which otherwise happens every few updates.
func (v *Vault) Tidy(ctx context.Context) error {
	return v.ifExists(ctx, func() error { return tidy(v.path(current)) })
}

// Verify tests every byte in the vault.
func (v *Vault) Verify(ctx context.Context) error {
	return v.ifExists(ctx, func() error {
		_, err := inspect(v.path(current), true)
		return err
	})
}

// Clear removes every record. It needs no room, and no file to be sound.
func (v *Vault) Clear(ctx context.Context) error {
	return v.ifExists(ctx, func() error { return sweep(v.path(current), table, header, scratch) })
}

// Size returns the bytes that the vault's files hold.
func (v *Vault) Size(ctx context.Context) (size int64, err error) {
	err = v.ifExists(ctx, func() error {
		files, err := list(v.path(current))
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
	files, err := list(v.parent)
	for _, file := range files {
		var format int
		if _, err := fmt.Sscanf(file.Name(), folderName, &format); err == nil && format > Format {
			return ErrNewer
		}
	}
	return err
}

func (v *Vault) locked(ctx context.Context, do func() error) error {
	wait := patience
	if v.snubbed.Load() {
		wait = glance
	}
	waiting, stop := context.WithTimeoutCause(ctx, wait, ErrBusy)
	defer stop()
	lock := flock.New(v.path("lock"), flock.SetPermissions(0o666))
	if held, err := lock.TryLockContext(waiting, retry); !held {
		if waiting.Err() != nil {
			err = context.Cause(waiting)
			v.snubbed.Store(errors.Is(err, ErrBusy))
		}
		return err
	}
	defer lock.Close()
	v.snubbed.Store(false)
	if err := v.settle(); err != nil {
		return err
	}
	return do()
}
