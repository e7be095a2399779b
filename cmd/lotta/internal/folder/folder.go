// Package folder writes the reference tables into a folder that may hold other
// things, and compares a folder with them.
//
// It deletes nothing, and replaces only the files that its own list in the folder
// names. The list is a header line, then one path to a line.
package folder

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

const (
	listName   = ".lotta-tables"
	listHeader = "# Version 1 of the list of files that lotta tables wrote here, and may replace.\n"
)

// Write writes the files into a folder that exists. If anything else is in the
// way of one, it writes none.
func Write(dir string, files []reports.File) error {
	root, err := os.OpenRoot(dir) // which follows no link out of the folder
	if err != nil {
		return err
	}
	defer root.Close()
	own, err := readList(root)
	if err != nil {
		return err
	}
	for _, file := range files {
		if !mayWrite(root, file, slices.Contains(own, file.Path)) {
			return inTheWay(root, file.Path)
		}
	}
	// The list goes first, so that a run that is cut short owns what it left.
	for _, file := range append([]reports.File{list(own, files)}, files...) {
		if old, err := root.ReadFile(file.Path); err == nil && bytes.Equal(old, file.Data) {
			continue
		}
		if err := root.MkdirAll(filepath.Dir(file.Path), 0o777); err != nil {
			return err
		}
		if err := root.WriteFile(file.Path, file.Data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// readList returns the listed paths that still exist.
func readList(root *os.Root) ([]string, error) {
	data, err := root.ReadFile(listName)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	paths, ok := strings.CutPrefix(strings.ReplaceAll(string(data), "\r\n", "\n"), listHeader)
	if !ok {
		return nil, inTheWay(root, listName)
	}
	return slices.DeleteFunc(strings.Fields(paths), func(path string) bool {
		_, err := root.Lstat(path)
		return err != nil
	}), nil
}

func list(paths []string, files []reports.File) reports.File {
	for _, file := range files {
		paths = append(paths, file.Path)
	}
	slices.Sort(paths)
	return reports.File{Path: listName, Data: []byte(listHeader + strings.Join(slices.Compact(paths), "\n") + "\n")}
}

func mayWrite(root *os.Root, file reports.File, listed bool) bool {
	info, err := root.Lstat(file.Path)
	switch {
	case err != nil:
		// Windows says the same of a path whose folder is a file.
		parent, missing := root.Stat(filepath.Dir(file.Path))
		return errors.Is(err, fs.ErrNotExist) && (missing != nil || parent.IsDir())
	case !info.Mode().IsRegular():
		return false
	case listed:
		return true
	}
	old, err := root.ReadFile(file.Path)
	return err == nil && bytes.Equal(old, file.Data)
}

func inTheWay(root *os.Root, path string) error {
	return engine.Errorf("%s is in the way, and lotta did not write it", filepath.Join(root.Name(), path)).
		WithHint("nothing was written; move it, or name another folder")
}

// Compare returns a line for each file that is missing or differs, and for each
// that was written once and is no longer among the files. It ignores any other.
func Compare(dir string, files []reports.File) (differences []engine.Message) {
	for _, file := range files {
		path := filepath.Join(dir, file.Path)
		old, err := os.ReadFile(path)
		switch {
		case err != nil:
			differences = append(differences, engine.Say("%s", err))
		case !bytes.Equal(old, file.Data):
			differences = append(differences, engine.Say("%s: line %d differs", path, firstDifference(old, file.Data)))
		}
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return differences
	}
	defer root.Close()
	own, err := readList(root)
	if err != nil {
		differences = append(differences, engine.Say("%s: line %d differs", filepath.Join(dir, listName), 1))
	}
	for _, path := range own {
		if !slices.ContainsFunc(files, func(file reports.File) bool { return file.Path == path }) {
			differences = append(differences, engine.Say("%s: no longer one of the tables, and can be deleted", filepath.Join(dir, path)))
		}
	}
	return differences
}

func firstDifference(a, b []byte) (line int) {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return 1 + bytes.Count(a[:same], []byte("\n"))
}
