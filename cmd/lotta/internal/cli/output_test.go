package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestOutputIsWholeOrAbsent(t *testing.T) {
	for ending, want := range map[error]string{nil: "new", afterResult{io.EOF}: "new", context.Canceled: "old", io.EOF: "old"} {
		path := filepath.Join(t.TempDir(), "odds.txt")
		if err := os.WriteFile(path, []byte("old"), 0o666); err != nil {
			t.Fatal(err)
		}
		output, err := newOutputFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.WriteString(output, "new"); err != nil {
			t.Fatal(err)
		}
		if err := (&app{output: output}).endOutput(ending); !errors.Is(ending, err) {
			t.Errorf("%v became %v", ending, err)
		}
		got, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(filepath.Dir(path)); string(got) != want || len(files) != 1 {
			t.Errorf("after %v the file holds %q, want %q; the folder has %v", ending, got, want, files)
		}
	}
}
