package vault

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// A rebuild fills newFolder, and then renames currentFolder to oldFolder and
// newFolder to currentFolder.
const (
	currentFolder = "db"
	newFolder     = "db.new"
	oldFolder     = "db.old"
)

// Rebuild writes the vault afresh from those records that can still be read and
// that keep accepts. It repairs any damage. It needs room for what it keeps, and
// changes nothing if it fails.
func (v *Vault) Rebuild(ctx context.Context, keep func(name string) bool) error {
	return v.ifExists(ctx, func() error {
		if err := os.MkdirAll(v.path(currentFolder), 0o777); err != nil {
			return err
		}
		err := copyIntact(ctx, v.path(currentFolder), v.path(newFolder), keep)
		if err == nil {
			err = robustio.Rename(v.path(currentFolder), v.path(oldFolder))
		}
		return errors.Join(err, v.finishRebuild())
	})
}

// finishRebuild ends a rebuild, also one that was killed: it completes one that got as
// far as its first rename, and undoes any other.
func (v *Vault) finishRebuild() error {
	if _, err := os.Stat(v.path(currentFolder)); errors.Is(err, fs.ErrNotExist) {
		if err := os.Rename(v.path(newFolder), v.path(currentFolder)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return errors.Join(v.removeDatabase(v.path(newFolder)), v.removeDatabase(v.path(oldFolder)))
}

// removeDatabase removes a database. Files that are not ours move to the current one.
func (v *Vault) removeDatabase(folder string) error {
	files, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		if classify(file) == foreign {
			err = errors.Join(err, os.Rename(path, filepath.Join(v.path(currentFolder), file.Name())))
		} else {
			err = errors.Join(err, robustio.RemoveAll(path))
		}
	}
	return errors.Join(err, os.Remove(folder))
}

// copyIntact copies a little at a time, so that its memory stays small.
func copyIntact(ctx context.Context, from, to string, keep func(name string) bool) error {
	if err := os.MkdirAll(to, 0o777); err != nil {
		return err
	}
	held, size := map[string]salvaged{}, 0
	flush := func() error {
		defer func() { held, size = map[string]salvaged{}, 0 }()
		return update(to, size, func(w *Writer) error {
			for name, record := range held {
				if err := w.Put(name, record.data, record.lifetime); err != nil {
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
		if size >= memTableSize/2 {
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
	return compact(to)
}
