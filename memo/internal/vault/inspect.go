package vault

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/dgraph-io/badger/v4"
	badgertable "github.com/dgraph-io/badger/v4/table"

	"github.com/lottaodds/lotta/memo/internal/sst"
)

// A tableStats holds what inspect learnt of a database's files.
type tableStats struct {
	tables     int
	unmerged   int      // tables that have not been merged yet
	mergeable  []string // the tables that a merge may rewrite
	mergeBytes int64    // in those
}

// inspect clears away what a killed process left, and then tests the files
// that Badger reads on goroutines of its own, where a panic cannot be caught:
// both ends of every table, and the whole of those that a merge may rewrite.
// If thorough is set, it tests the whole of every table.
func inspect(folder string, thorough bool) (tableStats, error) {
	var found tableStats
	listed, err := readManifest(folder)
	if err != nil {
		return found, err
	}
	if err := removeLeftovers(folder, listed); err != nil {
		return found, err
	}
	for name, level := range listed {
		err := withTable(filepath.Join(folder, name), func(t *sst.Table, size int64) error {
			last, err := t.Block(t.Blocks() - 1)
			if err != nil {
				return err
			}
			mayMerge := level == 0 || last[len(last)-1].Key[0] != byte(Permanent)
			if mayMerge {
				found.mergeable = append(found.mergeable, name)
				found.mergeBytes += size
			}
			for n := 0; n < t.Blocks()-1 && (mayMerge || thorough) && err == nil; n++ {
				_, err = t.Block(n)
			}
			return err
		})
		if errors.Is(err, sst.ErrDamaged) || errors.Is(err, fs.ErrNotExist) {
			return found, &DamageError{name}
		} else if err != nil {
			return found, err
		}
		found.tables++
		if level == 0 {
			found.unmerged++
		}
	}
	return found, nil
}

// readManifest returns the level of each table that the manifest lists.
func readManifest(folder string) (map[string]uint8, error) {
	// Without encryption, the registry is 16 random bytes and a greeting.
	registry, err := os.ReadFile(filepath.Join(folder, badger.KeyRegistryFileName))
	if err == nil && (len(registry) < 16 || !bytes.Equal(registry[16:], []byte("Hello Badger"))) {
		return nil, &DamageError{badger.KeyRegistryFileName}
	}
	listed := map[string]uint8{}
	file, err := os.Open(filepath.Join(folder, badger.ManifestFilename))
	if errors.Is(err, fs.ErrNotExist) {
		return listed, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	manifest, _, err := badger.ReplayManifestFile(file, 0, badgerOptions(folder))
	if err != nil {
		return nil, &DamageError{badger.ManifestFilename}
	}
	for id, entry := range manifest.Tables {
		listed[badgertable.IDToFilename(id)] = entry.Level
	}
	return listed, nil
}

// removeLeftovers removes unlisted tables, and then scratch. So a writer that is
// killed, or cannot remove a table, always leaves scratch, and unlisted tables
// without it mean that the manifest was cut.
func removeLeftovers(folder string, listed map[string]uint8) error {
	leftovers, err := listKinds(folder, scratch)
	if err != nil {
		return err
	}
	unlisted, err := listKinds(folder, table)
	if err != nil {
		return err
	}
	tables := len(unlisted)
	unlisted = slices.DeleteFunc(unlisted, func(name string) bool {
		_, found := listed[name]
		return found
	})
	missing := tables-len(unlisted) < len(listed)
	if len(unlisted) > 0 && (missing || len(leftovers) == 0) {
		return &DamageError{badger.ManifestFilename}
	}
	return remove(folder, append(unlisted, leftovers...))
}

func withTable(path string, use func(t *sst.Table, size int64) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	t, err := sst.Open(file, info.Size())
	if err != nil {
		return err
	}
	return use(t, info.Size())
}
