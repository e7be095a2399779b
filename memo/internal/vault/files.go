package vault

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/dgraph-io/badger/v4"
	"github.com/rogpeppe/go-internal/robustio"
)

// A fileKind is what a file in a database's folder is for.
type fileKind int

const (
	foreign fileKind = iota // not ours, and never removed
	scratch                 // of no use once the process that made it has closed the database
	table
	metadata
)

func classify(file fs.DirEntry) fileKind {
	number, extension, _ := strings.Cut(file.Name(), ".")
	numbered := len(number) >= 5 && strings.Trim(number, "0123456789") == ""
	switch name := file.Name(); {
	case file.IsDir():
		return foreign
	case numbered && extension == "sst":
		return table
	case name == badger.ManifestFilename, name == badger.KeyRegistryFileName:
		return metadata
	case numbered && (extension == "mem" || extension == "vlog" || extension == "probe"),
		name == "DISCARD", name == "MANIFEST-REWRITE", name == badger.KeyRegistryRewriteFileName:
		return scratch
	}
	return foreign
}

// readDir returns the files in a folder, or none if there is no such folder.
func readDir(folder string) ([]fs.DirEntry, error) {
	files, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return files, err
}

// listKinds returns the names of the files in folder that are of one of kinds.
func listKinds(folder string, kinds ...fileKind) ([]string, error) {
	files, err := readDir(folder)
	var found []string
	for _, file := range files {
		if slices.Contains(kinds, classify(file)) {
			found = append(found, file.Name())
		}
	}
	return found, err
}

// remove removes files in order. It waits a little for a virus scanner to let go of one.
func remove(folder string, files []string) error {
	for _, name := range files {
		if err := robustio.RemoveAll(filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

// removeKinds removes the files in folder that are of one of kinds.
func removeKinds(folder string, kinds ...fileKind) error {
	files, err := listKinds(folder, kinds...)
	if err != nil {
		return err
	}
	return remove(folder, files)
}

// anyHeld reports whether another program has one of files open, so that it cannot
// be removed. A merge that meets such a table leaves the others open for good.
func anyHeld(folder string, files []string) bool {
	return windows && slices.ContainsFunc(files, func(name string) bool {
		path := filepath.Join(folder, name)
		return os.Rename(path, path) != nil
	})
}

func syncFile(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// checkSpace makes sure that size bytes can be written in folder, in files as many
// and as long as Badger may need. On a full disk Badger dies of a signal or retries
// for ever. Writing, unlike asking for the free space, also finds a quota.
func checkSpace(folder string, size int64) (err error) {
	size += 1 << 20 // for Badger's small files, and for other users of the disk
	length := int64(longestFile)
	if windows {
		length *= 4 // there a file's length takes room, so this stands for all of Badger's logs
	}
	files := 8 + size/memTableSize
	filler := make([]byte, size/files+1)
	var probes []string
	for n := int64(0); n < files && err == nil; n++ {
		probes = append(probes, filepath.Join(folder, fmt.Sprintf("%05d.probe", n)))
		err = os.WriteFile(probes[n], filler, 0o666)
	}
	if err == nil {
		err = os.Truncate(probes[0], length)
	}
	for _, probe := range probes {
		_ = os.Remove(probe) // the last may not exist, and any that stays is scratch
	}
	if errors.Is(err, syscall.EFBIG) {
		return ErrFileLimit
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		if path.Op != "open" || errors.Is(err, syscall.ENOSPC) {
			return fmt.Errorf("%w: %w", ErrFull, err)
		}
		return path.Err // the probe's name would only puzzle
	}
	return err
}
