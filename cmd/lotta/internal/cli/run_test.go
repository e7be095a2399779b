package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/files"
)

func TestOutputIsWholeOrAbsent(t *testing.T) {
	t.Parallel()
	for ending, want := range map[error]string{nil: "new", afterResult{io.EOF}: "new", context.Canceled: "old", io.EOF: "old"} {
		path := filepath.Join(t.TempDir(), "odds.txt")
		if err := os.WriteFile(path, []byte("old"), 0o666); err != nil {
			t.Fatal(err)
		}
		output, err := files.NewOutput(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.WriteString(output, "new"); err != nil {
			t.Fatal(err)
		}
		if err := (&app{files: files.Reader{Output: output}}).endOutput(ending); !errors.Is(err, ending) {
			t.Errorf("%v became %v", ending, err)
		}
		got, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(filepath.Dir(path)); string(got) != want || len(files) != 1 {
			t.Errorf("after %v the file holds %q, want %q; the folder has %v", ending, got, want, files)
		}
	}
}

func TestTheErrorOfADroppedFileStaysOnScreen(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	dropped := []string{filepath.Join(t.TempDir(), "gone.txt")}
	if !isClickOrDrop(dropped) || !isClickOrDrop(nil) || isClickOrDrop([]string{"serve"}) {
		t.Error("a drop or a click is not told from a command")
	}
	var stderr strings.Builder
	keyboard := strings.NewReader("\n")
	status := runInOwnWindow(t.Context(), dropped, keyboard, io.Discard, &stderr)
	if said := stderr.String(); status != exitBadInput || !strings.Contains(said, "gone.txt") || !strings.Contains(said, "Press Enter") || keyboard.Len() > 0 {
		t.Errorf("status %d, with %d keys unread, after\n%s", status, keyboard.Len(), said)
	}
}
