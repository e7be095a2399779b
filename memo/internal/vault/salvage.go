package vault

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"github.com/lottaodds/lotta/memo/internal/sst"
)

type salvaged struct {
	name     string
	data     []byte
	lifetime Lifetime
}

// A chunkLocation is where the latest version of a chunk was seen.
type chunkLocation struct {
	path         string
	block, entry int
	version      uint64
	deleted      bool
}

// salvage calls found for every whole record in a database, the older of two
// with one name first. It needs neither the manifest nor the heads, nor Badger.
func salvage(folder string, found func(salvaged) error) error {
	chunks, err := findChunks(folder)
	if err != nil {
		return err
	}
	var body []byte
	keys := slices.Sorted(maps.Keys(chunks))
	for i, key := range keys {
		if at := chunks[key]; !at.deleted {
			err := withTable(at.path, func(t *sst.Table, _ int64) error {
				entries, err := t.Block(at.block)
				if err == nil {
					body = append(body, entries[at.entry].Value...)
				}
				return err
			})
			if err != nil {
				return err
			}
		}
		if i+1 < len(keys) && keys[i+1][:addressSize] == key[:addressSize] {
			continue
		}
		if name, data, ok := decodeBody(body); ok {
			if err := found(salvaged{name, data, Lifetime(key[0])}); err != nil {
				return err
			}
		}
		body = nil
	}
	return nil
}

// findChunks looks through every intact block of every table.
func findChunks(folder string) (map[string]chunkLocation, error) {
	tables, err := listKinds(folder, table)
	if err != nil {
		return nil, err
	}
	chunks := map[string]chunkLocation{}
	for _, name := range tables {
		path := filepath.Join(folder, name)
		err := withTable(path, func(t *sst.Table, _ int64) error { return addChunks(chunks, t, path) })
		if err != nil && !errors.Is(err, sst.ErrDamaged) {
			return nil, err
		}
	}
	return chunks, nil
}

func addChunks(chunks map[string]chunkLocation, t *sst.Table, path string) error {
	for block := range t.Blocks() {
		entries, err := t.Block(block)
		if err != nil && !errors.Is(err, sst.ErrDamaged) {
			return err
		}
		for i, e := range entries {
			lifetime := Lifetime(e.Key[0])
			if (lifetime == Permanent || lifetime == Temporary) && e.Version > chunks[string(e.Key)].version {
				chunks[string(e.Key)] = chunkLocation{path, block, i, e.Version, e.Deleted}
			}
		}
	}
	return nil
}
