// Package cli is lotta's command line. games.go makes odds, simulate, check and
// play from the games' descriptions, and each other command has a file.
//
// A command is a method of app that returns a cobra command. It words its help
// with app.say, declares flags with the helpers of flags.go, passes app.options
// to package enumerate, and ends with app.print. It returns an *engine.Error
// for bad input, and never exits by itself.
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
)

// Main runs the process's command line, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills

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
	a.progress.stop()

	status := exitStatus(err)
	switch status {
	case exitDone:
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
	case errors.As(err, &refusal):
		return exitBadInput
	}
	return exitFailed
}

// A failure is an error that is not the user's fault, in words that can be
// translated: failure(engine.Say(...)).
type failure engine.Message

func (f failure) Message() engine.Message { return engine.Message(f) }
func (f failure) Error() string           { return f.Message().String() }
