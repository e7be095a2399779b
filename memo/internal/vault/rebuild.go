package vault

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// A rebuild fills next, and then renames current to former and next to current.
const (
	current = "db"
	next    = "db.new"
	former  = "db.old"
)

// Rebuild writes the vault afresh from those records that can still be read and
// that keep accepts. It mends any damage. It needs room for what it keeps, and
// changes nothing if it fails.
func (v *Vault) Rebuild(ctx context.Context, keep func(name string) bool) error {
	return v.ifExists(ctx, func() error {
		if err := os.MkdirAll(v.path(current), 0o777); err != nil {
			return err
		}
		err := copySound(ctx, v.path(current), v.path(next), keep)
		if err == nil {
			err = os.Rename(v.path(current), v.path(former))
		}
		return errors.Join(err, v.settle())
	})
}

// settle ends a rebuild, also one that was killed: it completes one that got as
// far as its first rename, and undoes any other.
func (v *Vault) settle() error {
	if _, err := os.Stat(v.path(current)); errors.Is(err, fs.ErrNotExist) {
		if err := os.Rename(v.path(next), v.path(current)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return errors.Join(v.discard(v.path(next)), v.discard(v.path(former)))
}

// discard removes a database. Files that are not ours move to the current one.
func (v *Vault) discard(folder string) error {
	files, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		if classify(file) == foreign {
			err = errors.Join(err, os.Rename(path, filepath.Join(v.path(current), file.Name())))
		} else {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return errors.Join(err, os.Remove(folder))
}

// copySound copies a little at a time, so that its memory stays small.
func copySound(ctx context.Context, from, to string, keep func(name string) bool) error {
	if err := os.MkdirAll(to, 0o777); err != nil {
		return err
	}
	held, size := map[string]salvaged{}, 0
	flush := func() error {
		defer func() { held, size = map[string]salvaged{}, 0 }()
		return update(to, size, func(w *Writer) error {
			for name, record := range held {
				if err := w.Put(name, record.data, record.life); err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := salvage(from, func(record salvaged) error {
		if keep(record.name) {
			held[record.name] = record
			size += len(record.name) + len(record.data)
		}
		if size >= memTable/2 {
			return flush()
		}
		return ctx.Err()
	})
	if err == nil && len(held) > 0 {
		err = flush()
	}
	if err != nil {
		return err
	}
	return tidy(to)
}
