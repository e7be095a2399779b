package sst

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
)

// Badger does not promise the format of its tables. If this package misread them,
// every store would look damaged, and repairing one would lose its records.
func TestBadgersTableFormatIsUnchanged(t *testing.T) {
	const advice = "Badger's table format has changed: keep the earlier Badger, or adapt this package and raise vault.Format"
	var want []Entry
	for i := range 200 {
		entry := Entry{Key: fmt.Appendf(nil, "shared prefix %03d", i), Version: uint64(1000 + i), Deleted: i%7 == 3}
		if !entry.Deleted {
			entry.Value = bytes.Repeat([]byte{byte(i)}, 1+3*i)
		}
		want = append(want, entry)
	}
	data := writeTable(t, want)

	table, err := Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatalf("%s\nthe index: %v", advice, err)
	}
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%s\npanic: %v", advice, cause)
		}
	}()
	var got []Entry
	for n := range table.Blocks() {
		entries, err := table.Block(n)
		if err != nil {
			t.Fatalf("%s\nblock %d: %v", advice, n, err)
		}
		for _, entry := range entries {
			entry.Value = append([]byte(nil), entry.Value...) // the next block overwrites it
			got = append(got, entry)
		}
	}
	if table.Blocks() < 2 || !reflect.DeepEqual(got, want) {
		t.Fatalf("%s\n%d blocks hold %d entries, which are not the %d written", advice, table.Blocks(), len(got), len(want))
	}
}

// writeTable returns the table file in which Badger stores entries.
func writeTable(t *testing.T, entries []Entry) []byte {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	db, err := badger.OpenManaged(badger.DefaultOptions(folder).WithLogger(nil).WithCompression(options.None).
		WithMemTableSize(2 << 20).WithValueThreshold(64 << 10).WithValueLogFileSize(1 << 20))
	must(err)
	batch := db.NewManagedWriteBatch()
	for _, entry := range entries {
		if entry.Deleted {
			must(batch.DeleteAt(entry.Key, entry.Version))
		} else {
			must(batch.SetEntryAt(badger.NewEntry(entry.Key, entry.Value), entry.Version))
		}
	}
	must(batch.Flush())
	must(db.Close())
	data, err := os.ReadFile(filepath.Join(folder, "000001.sst"))
	must(err)
	return data
}
