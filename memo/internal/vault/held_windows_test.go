package vault

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/dgraph-io/badger/v4"
)

// hold opens a table as a virus scanner does, so that it cannot be removed.
func hold(t *testing.T, v *Vault, name string) *os.File {
	t.Helper()
	file, err := os.Open(v.path(currentFolder + "/" + name))
	must(t, err)
	t.Cleanup(func() { file.Close() })
	return file
}

func TestAMergeWaitsForAHeldTable(t *testing.T) {
	v, want := New(t.TempDir()), map[string]int{"first": 1}
	put(t, v, "first", 1, Permanent)
	scanner := hold(t, v, "000001.sst")
	for i := range maxUnmerged {
		put(t, v, fmt.Sprint(i), 1, Permanent)
		want[fmt.Sprint(i)] = 1
	}
	must(t, v.Compact(t.Context()))
	expect(t, v, want)

	must(t, scanner.Close())
	must(t, v.Compact(t.Context()))
	if tables, err := listKinds(v.path(currentFolder), table); len(tables) != 1 || err != nil {
		t.Errorf("the tables are %v (%v), want one", tables, err)
	}
	expect(t, v, want)
}

func TestATableHeldDuringAMergeIsNotDamage(t *testing.T) {
	v := New(t.TempDir())
	put(t, v, "a", 1, Permanent)
	scanner := hold(t, v, "000001.sst")
	must(t, withDatabase(withCompaction(badgerOptions(v.path(currentFolder))), func(*badger.DB) error { return nil }))
	if damage, ok := errors.AsType[*DamageError](v.Verify(t.Context())); ok {
		t.Error(damage)
	}
	must(t, scanner.Close())
	must(t, v.Verify(t.Context()))
	expect(t, v, map[string]int{"a": 1})
}
