package cli

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/lottaodds/lotta/cmd/lotta/internal/files"
	"github.com/lottaodds/lotta/engine"
)

// isClickOrDrop reports whether args are what Explorer gives: none for a double-click,
// and whole paths for files that are dropped. A shortcut may give others.
func isClickOrDrop(args []string) bool { return len(args) == 0 || filepath.IsAbs(args[0]) }

// runInOwnWindow opens the page, with the card that was dropped if there is one.
// The window goes when the program ends, so after an error it waits for the user.
func runInOwnWindow(ctx context.Context, dropped []string, stdin io.Reader, stdout, stderr io.Writer) int {
	status := Run(ctx, append([]string{"serve", "--open"}, dropped...), stdin, stdout, stderr)
	if status == exitFailed || status == exitBadInput {
		fmt.Fprintln(stderr, chooseLanguage(nil).Say(engine.Say("Press Enter to close this window.")))
		_, _ = files.Interruptible(ctx, func() ([]byte, error) { return io.ReadAll(io.LimitReader(stdin, 1)) }) // whatever ends the wait will do
	}
	return status
}
