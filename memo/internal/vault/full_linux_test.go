package vault

import (
	"errors"
	"maps"
	"syscall"
	"testing"
)

// A limit on the size of files stands in for a full disk, which a test cannot make.
func TestNoRoom(t *testing.T) {
	folder := t.TempDir()
	v := New(folder)
	put(t, v, "a", 1, Lasting)
	before := snapshot(t, folder)

	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 64 << 10, Max: limit.Max}))
	updating := v.Update(t.Context(), 1, func(w *Writer) error { return w.Put("b", nil, Lasting) })
	rebuilding := v.Rebuild(t.Context(), keepAll)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	if !errors.Is(updating, ErrFull) || !errors.Is(rebuilding, ErrFull) {
		t.Errorf("updating gave %v and rebuilding %v, want %v", updating, rebuilding, ErrFull)
	}
	if !maps.Equal(snapshot(t, folder), before) {
		t.Error("the files have changed")
	}
}
