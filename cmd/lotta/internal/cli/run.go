// Package cli is lotta's command line. It knows no game: games.go makes their commands
// from their descriptions. The others, which look after the store, the page and
// the reference tables, have a file each.
//
// A command returns an *engine.Error for bad input, and never exits by itself.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/inconshreveable/mousetrap"

	"github.com/lottaodds/lotta/engine"
)

// The exit statuses.
const (
	exitDone        = 0
	exitFailed      = 1
	exitBadInput    = 2
	exitInterrupted = 130
	exitPipeClosed  = 141 // as a shell reports SIGPIPE
)

// Main runs the process's command line, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills

	// A reader that leaves early, such as head, must not kill the program before its result is stored.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	args := os.Args[1:]
	if isClickOrDrop(args) && mousetrap.StartedByExplorer() {
		return runInOwnWindow(ctx, args, os.Stdin, os.Stdout, os.Stderr)
	}
	return Run(ctx, args, os.Stdin, os.Stdout, os.Stderr)
}

// Run runs a command line, without the program's name, and returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := newApp(args, stdin, stdout, stderr)
	root := a.root()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	err := a.endOutput(root.ExecuteContext(ctx))
	a.progress.Stop()
	a.endJobs(ctx, isWhole(err))

	status := exitStatus(err)
	switch status {
	case exitDone, exitPipeClosed:
	case exitInterrupted:
		a.note(engine.Say("Interrupted."))
		if a.resumeHint.Format != "" {
			fmt.Fprintln(stderr, a.language.Say(a.resumeHint))
		}
	default:
		fmt.Fprintln(stderr, "lotta:", a.styleFor(a.errScreen).Explain(err))
	}
	return status
}

func exitStatus(err error) int {
	var refusal *engine.Error
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.Is(err, syscall.EPIPE):
		return exitPipeClosed
	case errors.As(err, &refusal):
		return exitBadInput
	}
	return exitFailed
}
