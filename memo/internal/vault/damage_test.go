package vault

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/dgraph-io/badger/v4"
)

var everyByte = flag.Bool("every-byte", false, "damage each file at every byte, and not at a few")

// damageable returns the files of a small vault that has an old table, one that
// a merge may rewrite and an unmerged one, and what the vault holds.
func damageable(t testing.TB) (files map[string]string, holds map[string]int) {
	folder := t.TempDir()
	v := New(folder)
	holds = map[string]int{"a": 150, "b": 40, "c": 30, "d": 20}
	o := withCompaction(badgerOptions(v.path(currentFolder))).WithBlockSize(100).WithBaseTableSize(260)
	put(t, v, "a", holds["a"], Permanent)
	put(t, v, "b", holds["b"], Permanent)
	put(t, v, "c", holds["c"], Temporary)
	must(t, withDatabase(o, func(*badger.DB) error { return nil }))
	put(t, v, "d", holds["d"], Permanent)
	found, err := inspect(v.path(currentFolder), true)
	must(t, err)
	if found.tables != 3 || found.unmerged != 1 || found.mergeBytes > 900 {
		t.Fatalf("the vault is not laid out as the test needs: %+v", found)
	}
	return snapshot(t, v.path(currentFolder)), holds
}

// survives lays out the files, and uses the vault as a store would. Damage must
// be noticed, or else be of no consequence, and a rebuild must repair it.
func survives(t *testing.T, folder string, files map[string]string, holds map[string]int) {
	v := New(folder)
	must(t, os.RemoveAll(v.home))
	must(t, os.MkdirAll(v.path(currentFolder), 0o777))
	for name, data := range files {
		must(t, os.WriteFile(filepath.Join(v.path(currentFolder), name), []byte(data), 0o666))
	}
	verdict := v.Verify(t.Context())
	got, err := contents(t, v)
	if err == nil && !maps.Equal(got, holds) || verdict == nil && err != nil {
		t.Errorf("unnoticed: the vault holds %v (%v), and was verified as %v", got, err, verdict)
	}
	for _, err := range []error{verdict, err, v.Compact(t.Context())} {
		if _, damaged := errors.AsType[*DamageError](err); err != nil && !damaged {
			t.Errorf("not known as damage: %v", err)
		}
	}
	must(t, v.Rebuild(t.Context(), keepAll))
	must(t, v.Verify(t.Context()))
	got, err = contents(t, v)
	must(t, err)
	if len(got) < len(holds)-2 {
		t.Errorf("only %v were saved", got)
	}
	for name, size := range got {
		if size != holds[name] {
			t.Errorf("%s has %d bytes", name, size)
		}
	}
}

func TestDamage(t *testing.T) {
	if testing.Short() {
		t.Skip("the seeds of FuzzDamage stand in")
	}
	files, holds := damageable(t)
	folder := t.TempDir()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		try := func(what string, data []byte) {
			damaged := maps.Clone(files)
			if damaged[name] = string(data); data == nil {
				delete(damaged, name)
			}
			t.Run(name+"/"+what, func(t *testing.T) { survives(t, folder, damaged, holds) })
		}
		sound := []byte(files[name])
		places, masks := []int{0, len(sound) / 2, len(sound) - 2}, []byte{0xff}
		if *everyByte {
			places, masks = make([]int, len(sound)), []byte{0xff, 0x80, 0x01}
			for at := range places {
				places[at] = at
			}
		}
		try("missing", nil)
		for _, at := range places {
			try(fmt.Sprint("cut at ", at), sound[:at])
			for _, mask := range masks {
				flipped := bytes.Clone(sound)
				flipped[at] ^= mask
				try(fmt.Sprintf("byte %d xor %x", at, mask), flipped)
			}
		}
	}
}

func FuzzDamage(f *testing.F) {
	files, holds := damageable(f)
	order, folder := slices.Sorted(maps.Keys(files)), f.TempDir()
	f.Add(uint8(0), uint16(100), []byte{1, 2, 3})
	f.Add(uint8(4), uint16(8), []byte{0xff, 0xff, 0xff, 0xff})
	f.Fuzz(func(t *testing.T, file uint8, at uint16, masks []byte) {
		name := order[int(file)%len(order)]
		data := []byte(files[name])
		for i, mask := range masks {
			data[(int(at)+i)%len(data)] ^= mask
		}
		damaged := maps.Clone(files)
		damaged[name] = string(data)
		survives(t, folder, damaged, holds)
	})
}

func FuzzBody(f *testing.F) {
	f.Add(encodeBody("name", []byte("data")))
	f.Add([]byte{0, 0, 0, 0, 0xff, 0xff})
	f.Fuzz(func(t *testing.T, body []byte) {
		if name, data, ok := decodeBody(body); ok && !bytes.Equal(encodeBody(name, data), body) {
			t.Errorf("%x was read as %q and %x", body, name, data)
		}
	})
}
