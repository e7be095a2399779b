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

func remove(folder string, files []string) error {
	for _, name := range files {
		if err := os.Remove(filepath.Join(folder, name)); err != nil {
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

// checkSpace makes sure that size bytes can be written in folder, in as many
// files as Badger may need. On a full disk Badger dies of a signal or retries
// for ever. Writing, unlike asking for the free space, also finds a quota.
func checkSpace(folder string, size int64) (err error) {
	size += 1 << 20 // for Badger's small files, and for other users of the disk
	if windows {
		size += 8 * memTableSize
	}
	files := 8 + size/memTableSize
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
