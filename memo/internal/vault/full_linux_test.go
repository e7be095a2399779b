package vault

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestNoRoom(t *testing.T) {
	folder := t.TempDir()
	must(t, os.Symlink("/dev/full", filepath.Join(folder, "00003.probe")))
	if err := checkSpace(folder, 0); !errors.Is(err, ErrFull) {
		t.Errorf("got %v, want %v", err, ErrFull)
	}
	if files, err := readDir(folder); len(files) > 0 || err != nil {
		t.Errorf("%v are left (%v)", files, err)
	}
}
