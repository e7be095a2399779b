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
)

// A role is what a file in a database's folder is for.
type role int

const (
	foreign role = iota // not ours, and never removed
	scratch             // of no use once the process that made it has let go
	table
	header
)

func classify(file fs.DirEntry) role {
	number, extension, _ := strings.Cut(file.Name(), ".")
	numbered := len(number) >= 5 && strings.Trim(number, "0123456789") == ""
	switch name := file.Name(); {
	case file.IsDir():
		return foreign
	case numbered && extension == "sst":
		return table
	case name == badger.ManifestFilename, name == badger.KeyRegistryFileName:
		return header
	case numbered && (extension == "mem" || extension == "vlog" || extension == "probe"),
		name == "DISCARD", name == "MANIFEST-REWRITE", name == badger.KeyRegistryRewriteFileName:
		return scratch
	}
	return foreign
}

// list returns the files in a folder, or none if there is no such folder.
func list(folder string) ([]fs.DirEntry, error) {
	files, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return files, err
}

// names returns the files in a folder that have one of the roles.
func names(folder string, roles ...role) ([]string, error) {
	files, err := list(folder)
	var found []string
	for _, file := range files {
		if slices.Contains(roles, classify(file)) {
			found = append(found, file.Name())
		}
	}
	return found, err
}

func remove(folder string, files []string) error {
	for _, name := range files {
		if err := os.Remove(filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

// sweep removes the files in a folder that have one of the roles.
func sweep(folder string, roles ...role) error {
	files, err := names(folder, roles...)
	if err != nil {
		return err
	}
	return remove(folder, files)
}

// reserve makes sure that so many bytes can be written in a folder, in as many
// files as Badger may need. On a full disk Badger dies of a signal or retries
// for ever. Writing, unlike asking for the free space, also finds a quota.
func reserve(folder string, size int64) (err error) {
	size += 1 << 20 // for Badger's small files, and for other users of the disk
	if windows {
		size += 8 * memTable
	}
	files := 8 + size/memTable
	filler := make([]byte, size/files+1)
	var probes []string
	for n := int64(0); n < files && err == nil; n++ {
		probes = append(probes, filepath.Join(folder, fmt.Sprintf("%05d.probe", n)))
		err = os.WriteFile(probes[n], filler, 0o666)
	}
	for _, probe := range probes {
		_ = os.Remove(probe) // the last may not exist, and any that stays is scratch
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		if path.Op != "open" || errors.Is(err, syscall.ENOSPC) {
			return fmt.Errorf("%w: %w", ErrFull, err)
		}
		return path.Err // the probe's name would only puzzle
	}
	return err
}
