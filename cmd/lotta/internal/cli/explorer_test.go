package cli

import (
	"io"
	"path/filepath"
	"strings"
	"testing"
)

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
