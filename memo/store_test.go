package memo_test

import (
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// heard collects messages.
type heard struct {
	mu    sync.Mutex
	lines []string
}

func (h *heard) hear(m engine.Message) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lines = append(h.lines, m.String())
}

// expect checks that one message was heard for each of the words, and forgets them.
func (h *heard) expect(t testing.TB, words ...string) {
	t.Helper()
	ok := len(h.lines) == len(words)
	for i := 0; ok && i < len(words); i++ {
		ok = strings.Contains(h.lines[i], words[i])
	}
	if !ok {
		t.Errorf("heard %q, want %q", h.lines, words)
	}
	h.lines = nil
}

func newStore(t testing.TB) (store *memo.Store, folder string, warnings *heard) {
	folder, warnings = t.TempDir(), new(heard)
	t.Cleanup(func() { warnings.expect(t) })
	return memo.New(folder, warnings.hear), folder, warnings
}

func save(t testing.TB, store enumerate.Store, key, data string, finished bool) {
	store.Save(t.Context(), []enumerate.Record{{Key: []byte(key), Data: []byte(data), Finished: finished}})
}

func expectRecord(t testing.TB, store enumerate.Store, key, data string, finished bool) {
	t.Helper()
	if got := store.Load(t.Context(), [][]byte{[]byte(key)})[0]; string(got.Data) != data || got.Finished != finished {
		t.Errorf("%s is %.20q, finished: %t; want %.20q, %t", key, got.Data, got.Finished, data, finished)
	}
}

func expectStats(t testing.TB, store *memo.Store, results, checkpoints, jobs int) memo.Stats {
	t.Helper()
	got, err := store.Stats(t.Context())
	if err != nil || got.Results != results || got.Checkpoints != checkpoints || got.Jobs != jobs {
		t.Errorf("got %+v (%v), want %d results, %d checkpoints and %d jobs", got, err, results, checkpoints, jobs)
	}
	return got
}

func TestResultReplacesCheckpoint(t *testing.T) {
	store, _, _ := newStore(t)
	expectRecord(t, store, "card", "", false)
	save(t, store, "card", "early", false)
	late := strings.Repeat("late", 100_000)
	save(t, store, "card", late, false)
	expectRecord(t, store, "card", late, false)
	save(t, store, "card", "result", true)
	if stats := expectStats(t, store, 1, 0, 0); stats.Bytes > 2000 {
		t.Errorf("the store still takes %d bytes", stats.Bytes)
	}
	save(t, store, "card", "from a slower process", false)
	expectRecord(t, store, "card", "result", true)
	expectStats(t, store, 1, 0, 0)
}

func TestReadingCreatesNothing(t *testing.T) {
	store, folder, _ := newStore(t)
	expectRecord(t, store, "card", "", false)
	expectStats(t, store, 0, 0, 0)
	must(t, errors.Join(store.Verify(t.Context()), store.Prune(t.Context(), memo.PruneWaste)))
	store.Begin("id", nil).Finish(t.Context())
	if files, err := os.ReadDir(folder); len(files) > 0 || err != nil {
		t.Errorf("the folder holds %v (%v)", files, err)
	}
}

func TestDamagedRecordIsLostAlone(t *testing.T) {
	store, folder, warnings := newStore(t)
	noise := make([]byte, 20_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	store.Save(t.Context(), []enumerate.Record{
		{Key: []byte("harmed"), Data: noise, Finished: true},
		{Key: []byte("sound"), Data: []byte("result"), Finished: true},
	})
	path := filepath.Join(folder, "lotta-format-1", "db", "000001.sst")
	table, err := os.ReadFile(path)
	must(t, err)
	table[bytes.Index(table, noise)+500] ^= 4
	must(t, os.WriteFile(path, table, 0o666))

	if err := store.Verify(t.Context()); err == nil || !strings.Contains(err.Error(), "000001.sst") {
		t.Errorf("verified as %v", err)
	}
	expectRecord(t, store, "harmed", "", false)
	warnings.expect(t, "has been mended")
	expectRecord(t, store, "sound", "result", true)
	must(t, store.Verify(t.Context()))
}

func TestUnusableStoreIsLeftAlone(t *testing.T) {
	for words, spoil := range map[string]func(folder string) error{
		"newer version":  func(folder string) error { return os.Mkdir(filepath.Join(folder, "lotta-format-2"), 0o777) },
		"cannot be used": func(folder string) error { return os.WriteFile(filepath.Join(folder, "lotta-format-1"), nil, 0o666) },
	} {
		store, folder, warnings := newStore(t)
		must(t, spoil(folder))
		save(t, store, "card", "result", true)
		expectRecord(t, store, "card", "", false)
		warnings.expect(t, words)
		if _, ok := errors.AsType[*memo.Error](store.Prune(t.Context(), memo.PruneAll)); !ok {
			t.Errorf("%s: pruning did not fail", words)
		}
		if files, _ := fs.Glob(os.DirFS(folder), "*"); len(files) != 1 {
			t.Errorf("%s: the folder holds %v", words, files)
		}
	}
}

func TestPrune(t *testing.T) {
	store, _, _ := newStore(t)
	run := store.Begin("id", []byte("request"))
	save(t, run, "done", "result", true)
	save(t, run, "begun", "checkpoint", false)
	run.Suspend(t.Context())
	must(t, store.Prune(t.Context(), memo.PruneWaste))
	expectStats(t, store, 1, 1, 1)
	must(t, store.Prune(t.Context(), memo.PruneUnfinished))
	expectStats(t, store, 1, 0, 0)
	must(t, store.Prune(t.Context(), memo.PruneAll))
	expectStats(t, store, 0, 0, 0)
}
