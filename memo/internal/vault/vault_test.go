package vault

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// filler returns bytes that depend on the name.
func filler(name string, size int) []byte {
	var seed [32]byte
	copy(seed[:], name)
	data := make([]byte, size)
	_, _ = rand.NewChaCha8(seed).Read(data)
	return data
}

func put(t testing.TB, v *Vault, name string, size int, lifetime Lifetime) {
	t.Helper()
	must(t, v.Update(t.Context(), size, func(w *Writer) error { return w.Put(name, filler(name, size), lifetime) }))
}

// contents returns the size of each record, having checked its bytes.
func contents(t testing.TB, v *Vault) (map[string]int, error) {
	t.Helper()
	sizes := map[string]int{}
	return sizes, v.View(t.Context(), func(r *Reader) error {
		for _, name := range r.Names("") {
			data, err := r.Get(name)
			if err != nil {
				return err
			}
			if !bytes.Equal(data, filler(name, len(data))) {
				t.Errorf("%s has the wrong bytes", name)
			}
			sizes[name] = len(data)
		}
		return nil
	})
}

func expect(t testing.TB, v *Vault, want map[string]int) {
	t.Helper()
	got, err := contents(t, v)
	if err != nil || !maps.Equal(got, want) {
		t.Fatalf("the vault holds %v (%v), want %v", got, err, want)
	}
}

// snapshot returns every file under a folder.
func snapshot(t testing.TB, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, file fs.DirEntry, err error) error {
		if err == nil && !file.IsDir() {
			var data []byte
			data, err = os.ReadFile(filepath.Join(folder, path))
			files[path] = string(data)
		}
		return err
	}))
	return files
}

func keepAll(string) bool { return true }

func TestAgreesWithAMap(t *testing.T) {
	if testing.Short() {
		t.Skip("opens Badger sixty times")
	}
	v, want := New(t.TempDir()), map[string]int{}
	random := rand.New(rand.NewPCG(1, 2))
	sizes := []int{0, 1, chunkSize - 8, chunkSize - 7, 3 * chunkSize}
	for step := range 30 {
		name, size := fmt.Sprint(random.IntN(5)), sizes[random.IntN(len(sizes))]
		switch {
		case step == 20:
			must(t, v.Rebuild(t.Context(), keepAll))
		case step%4 == 3:
			must(t, v.Update(t.Context(), 0, func(w *Writer) error { return w.Delete(name) }))
			delete(want, name)
		default:
			put(t, v, name, size, Temporary)
			want[name] = size
		}
		expect(t, v, want)
	}
}

func TestRecordBiggerThanATable(t *testing.T) {
	if testing.Short() {
		t.Skip("writes megabytes")
	}
	v := New(t.TempDir())
	put(t, v, "big", tableSize+memTableSize, Permanent)
	must(t, v.Rebuild(t.Context(), keepAll))
	expect(t, v, map[string]int{"big": tableSize + memTableSize})
}

func TestMergesLeaveOldTablesAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("writes megabytes")
	}
	v := New(t.TempDir())
	put(t, v, "checkpoint", 1000, Temporary)
	for i := range 5 {
		put(t, v, fmt.Sprint(i), tableSize/4, Permanent)
	}
	must(t, v.Compact(t.Context()))
	before, err := listKinds(v.path(currentFolder), table)
	must(t, err)
	for i := range 2 * maxUnmerged {
		put(t, v, fmt.Sprint("small", i), 10, Permanent)
		put(t, v, "checkpoint", 1000, Temporary)
	}
	after, err := listKinds(v.path(currentFolder), table, scratch)
	must(t, err)
	if len(before) != 2 || after[0] != before[0] || len(after) > len(before)+maxUnmerged {
		t.Errorf("the files went from %v to %v", before, after)
	}
}

func TestCompactGivesSpaceBack(t *testing.T) {
	v := New(t.TempDir())
	put(t, v, "checkpoint", 1<<20, Temporary)
	must(t, v.Update(t.Context(), 0, func(w *Writer) error { return w.Delete("checkpoint") }))
	must(t, v.Compact(t.Context()))
	if size, err := v.Size(t.Context()); size > 1000 || err != nil {
		t.Errorf("%d bytes are left (%v)", size, err)
	}
}

func TestSharing(t *testing.T) {
	folder, want := t.TempDir(), map[string]int{}
	var users sync.WaitGroup
	for i := range 12 {
		name := fmt.Sprint(i)
		want[name] = 100
		users.Go(func() {
			err := New(folder).Update(t.Context(), 100, func(w *Writer) error { return w.Put(name, filler(name, 100), Permanent) })
			if err != nil {
				t.Error(err)
			}
		})
	}
	users.Wait()
	expect(t, New(folder), want)
}

func TestHeldLock(t *testing.T) {
	v := New(t.TempDir())
	put(t, v, "a", 1, Permanent)
	other := flock.New(v.path("lock"))
	must(t, other.Lock())
	v.timedOut.Store(true) // spares the test the first, long wait
	if _, err := contents(t, v); !errors.Is(err, ErrBusy) {
		t.Errorf("got %v, want %v", err, ErrBusy)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := v.Verify(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
	must(t, other.Close())
	expect(t, v, map[string]int{"a": 1})
}

func TestTheLockIsOpenedForWritingAsNFSNeeds(t *testing.T) {
	v := New(t.TempDir())
	put(t, v, "a", 1, Permanent)
	if mode := v.lockMode(); mode&os.O_RDWR == 0 {
		t.Errorf("the lock of a writable store is opened with the flags %#x", mode)
	}
}

func TestNothingChangesWithoutRoom(t *testing.T) {
	folder := t.TempDir()
	v := New(folder)
	put(t, v, "a", 1, Permanent)
	before := snapshot(t, folder)
	must(t, os.Mkdir(v.path("db/00003.probe"), 0o777)) // so that room cannot be made sure of
	if v.Update(t.Context(), 1, func(w *Writer) error { return w.Put("b", nil, Permanent) }) == nil {
		t.Error("the update went ahead")
	}
	if !maps.Equal(snapshot(t, folder), before) {
		t.Error("the files have changed")
	}
	expect(t, v, map[string]int{"a": 1})
}

func TestReadingWritesNothing(t *testing.T) {
	v := New(t.TempDir())
	put(t, v, "a", 1, Permanent)
	for name := range snapshot(t, v.home) {
		must(t, os.Chmod(v.path(name), 0o444))
	}
	past := time.Unix(1e9, 0)
	must(t, os.Chtimes(v.path(currentFolder), past, past))
	expect(t, v, map[string]int{"a": 1})
	if info, err := os.Stat(v.path(currentFolder)); err != nil || !info.ModTime().Equal(past) {
		t.Errorf("a file was made or removed (%v)", err)
	}
}

func TestBadgersErrorsAreCutToTheirCause(t *testing.T) {
	err := badgerError{errors.New("cannot create memtable err: while opening: open db/00001.mem: too many open files\nunable to open: db/00001.mem")}
	if got, want := err.Error(), "too many open files"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOtherFilesSurvive(t *testing.T) {
	folder := t.TempDir()
	v := New(folder)
	put(t, v, "a", 1, Permanent)
	theirs := []string{"000001.sst", "MANIFEST", "00001.mem", "lotta-format-1/notes.txt", "lotta-format-1/db/my.sst"}
	for _, name := range theirs {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("mine"), 0o666))
	}
	put(t, v, "b", 1, Permanent)
	must(t, v.Rebuild(t.Context(), keepAll))
	must(t, v.Clear(t.Context()))
	left := slices.Sorted(maps.Keys(snapshot(t, folder)))
	if want := slices.Sorted(slices.Values(append(theirs, "lotta-format-1/lock"))); !slices.Equal(left, want) {
		t.Errorf("%v are left, want %v", left, want)
	}
}

func TestWhatAKillLeaves(t *testing.T) {
	create := func(names ...string) func(*Vault) error {
		return func(v *Vault) (err error) {
			for _, name := range names {
				err = errors.Join(err, os.MkdirAll(filepath.Dir(v.path(name)), 0o777), os.WriteFile(v.path(name), nil, 0o666))
			}
			return err
		}
	}
	for moment, kill := range map[string]func(*Vault) error{
		"opening":         create("db/00001.mem", "db/DISCARD", "db/000001.vlog"),
		"writing a table": create("db/000001.vlog", "db/000009.sst"),
		"rebuilding":      create("db.new/MANIFEST", "db.new/000001.sst"),
		"between the renames": func(v *Vault) error {
			return errors.Join(os.Rename(v.path(currentFolder), v.path(newFolder)), create("db.old/MANIFEST")(v))
		},
	} {
		t.Run(moment, func(t *testing.T) {
			folder := t.TempDir()
			v := New(folder)
			put(t, v, "a", 1, Permanent)
			before := snapshot(t, folder)
			must(t, kill(v))
			expect(t, v, map[string]int{"a": 1})
			if after := snapshot(t, folder); !maps.Equal(before, after) {
				t.Errorf("the files are %v", slices.Sorted(maps.Keys(after)))
			}
		})
	}
}

// BenchmarkCard does what one card costs, in an empty vault and in a full one.
func BenchmarkCard(b *testing.B) {
	const size = 100 << 10
	for _, cards := range []int{0, 500} {
		v := New(b.TempDir())
		for i := range cards {
			put(b, v, fmt.Sprint(i), size, Permanent)
		}
		b.Run(fmt.Sprint("save/", cards), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				put(b, v, fmt.Sprint("new", i), size, Permanent)
			}
		})
		b.Run(fmt.Sprint("load/", cards), func(b *testing.B) {
			for b.Loop() {
				must(b, v.View(b.Context(), func(r *Reader) error {
					_, err := r.Get("new0")
					return err
				}))
			}
		})
	}
}
