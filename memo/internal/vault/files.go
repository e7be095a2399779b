package vault

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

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

const probeName = "PROBE"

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
	case numbered && (extension == "mem" || extension == "vlog"), name == probeName,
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

// reserve makes sure that so many bytes can be written in a folder. Badger
// writes through mapped memory, where a full disk is a fatal signal. Writing
// the bytes, unlike asking for the free space, also finds a quota.
func reserve(folder string, size int64) error {
	size += 1 << 20 // for Badger's small files, and for other users of the disk
	if windows {
		size += 8 * memTable
	}
	path := filepath.Join(folder, probeName)
	probe, err := os.Create(path)
	if err != nil {
		return err
	}
	filler := make([]byte, 256<<10)
	for ; size > 0 && err == nil; size -= int64(len(filler)) {
		_, err = probe.Write(filler)
	}
	if err = errors.Join(err, probe.Close()); err != nil {
		err = fmt.Errorf("%w: %w", ErrFull, err)
	}
	return errors.Join(err, os.Remove(path))
}
