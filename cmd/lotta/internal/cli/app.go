package cli

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/lottaodds/lotta/cmd/lotta/internal/files"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/terminal"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

// An app is one run of the program: its streams, and the flags that all commands share.
type app struct {
	stdout, stderr       io.Writer
	outScreen, errScreen terminal.Screen
	progress             terminal.Progress
	files                files.Reader     // with --output, stdout is its Output
	memo                 *memo.Store      // nil until store is called
	runs                 []jobRun         // the jobs whose pages are not safe yet
	resumeHint           engine.Message   // what to say after an interruption; may be zero
	inputWarnings        []engine.Message // as a picture repeats them

	shared   *game.Request // the flags of every command, from which the rest are read
	format   reports.Format
	language reports.Language
	threads  int
	memory   int64
	noStore  bool
	quiet    bool
}

func newApp(args []string, stdin io.Reader, stdout, stderr io.Writer) *app {
	a := &app{
		stdout: stdout, stderr: stderr,
		outScreen: terminal.ScreenOf(stdout), errScreen: terminal.ScreenOf(stderr),
		language: chooseLanguage(args),
	}
	a.progress.Out, a.progress.Language = stderr, a.language
	a.files.Stdin, a.files.StdinName = stdin, a.say("standard input")
	return a
}

// limitMemory has the garbage collector keep to --memory.
func (a *app) limitMemory() {
	const programSize = 24 << 20 // which the runtime does not count
	debug.SetMemoryLimit(a.memory - programSize)
}

// options returns the shared flags as options for one piece of work, which gets
// a progress bar of its own. The bar goes when a page is printed.
func (a *app) options() enumerate.Options {
	a.limitMemory()
	options := enumerate.Options{Threads: a.threads, Memory: a.memory, Note: a.note, Warn: a.warn}
	if a.errScreen.Terminal && !a.quiet {
		options.Progress = a.progress.Start()
	}
	if store, err := a.store(); err == nil {
		options.Store = store
	}
	return options
}

// print writes a page to standard output, in the format and language asked for.
func (a *app) print(ctx context.Context, page reports.Page) error {
	a.progress.Stop()
	if a.format == reports.SVG { // which is seen without standard error
		page = page.WithWarnings(a.inputWarnings...)
	}
	return page.Write(untilInterrupted{ctx, a.stdout}, a.styleFor(a.outScreen))
}

// untilInterrupted lets Ctrl-C end a page that takes long to write.
type untilInterrupted struct {
	ctx context.Context
	out io.Writer
}

func (w untilInterrupted) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.out.Write(data)
}

func (a *app) styleFor(s terminal.Screen) reports.Style {
	return reports.Style{Format: a.format, Language: a.language, Colour: s.Colour, Width: s.Width}
}

// say words help in the user's language. The format must be a constant.
func (a *app) say(format string, values ...any) string {
	return a.language.Say(engine.Say(format, values...))
}

// note tells the user something on standard error, unless --quiet is given.
// Like warn, it may be called from any goroutine.
func (a *app) note(m engine.Message) {
	if !a.quiet {
		a.progress.Interject(func() { fmt.Fprintln(a.stderr, a.styleFor(a.errScreen).Wrap(a.language.Say(m), 0)) })
	}
}

// warn tells the user of trouble on standard error, even with --quiet.
func (a *app) warn(m engine.Message) {
	a.progress.Interject(func() { fmt.Fprintln(a.stderr, a.styleFor(a.errScreen).Wrap(a.say("warning: %s", m), 0)) })
}

// warnOfInput warns that an input may not be read as it was meant, which a picture repeats.
func (a *app) warnOfInput(m engine.Message) {
	a.warn(m)
	a.inputWarnings = append(a.inputWarnings, files.WithoutFolders(m))
}
