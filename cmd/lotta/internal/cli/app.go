package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

// An app is one run of the program: its streams, and the flags that all commands share.
type app struct {
	stdin                io.Reader
	stdout, stderr       io.Writer
	outScreen, errScreen screen
	progress             *progress
	output               *outputFile      // which stdout then is; nil without --output
	memo                 *memo.Store      // nil until store is called
	resumeHint           engine.Message   // what to say after an interruption; may be zero
	cautions             []engine.Message // the warnings about what was read
	filesRead            map[string]bool  // by their paths as given

	format     reports.Format
	outputPath string
	language   reports.Language
	storeDir   string // empty unless --store is given
	noStore    bool
	threads    int
	memory     int64
	quiet      bool
}

func newApp(args []string, stdin io.Reader, stdout, stderr io.Writer) *app {
	a := &app{
		stdin: stdin, stdout: stdout, stderr: stderr,
		outScreen: screenOf(stdout), errScreen: screenOf(stderr),
		format: reports.Text, language: chooseLanguage(args), memory: enumerate.DefaultMemory,
		filesRead: map[string]bool{},
	}
	a.progress = &progress{out: stderr, language: a.language}
	return a
}

const maxThreads = 1024

func (a *app) sharedFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.SortFlags = false
	flags.Var(choice(&a.format, reports.Text, reports.JSON, reports.CSV, reports.Markdown, reports.HTML, reports.SVG).overridable(),
		"format", a.say("write the result as `FORMAT`: text, json, csv, md, html or svg"))
	flags.StringVarP(&a.outputPath, "output", "o", "", a.say("write the result to `FILE`, in the format of its extension"))
	flags.Var(choice(new(reports.Language), reports.English, reports.Japanese).overridable(), // chooseLanguage has read it
		"lang", a.say("write in `LANG`: en or ja (default: from the locale)"))
	flags.StringVar(&a.storeDir, "store", "", a.say("keep results in `DIR` (default: LOTTA_STORE, or the user's cache folder)"))
	flags.BoolVar(&a.noStore, "no-store", false, a.say("neither read nor write the store"))
	flags.Var(whole(&a.threads, 1, maxThreads).overridable(), "threads", a.say("work on `N` threads (default: one for each core)"))
	flags.Var(typed(&a.memory, input.ParseMemory).shown("1GiB").overridable(), "memory", a.say("stay within `SIZE` of memory, at least 128MiB"))
	flags.BoolVarP(&a.quiet, "quiet", "q", false, a.say("show no progress and no notes"))
}

// options returns the shared flags as options for one piece of work, which gets
// a progress bar of its own. The bar goes when a page is printed.
func (a *app) options() enumerate.Options {
	debug.SetMemoryLimit(a.memory)
	options := enumerate.Options{Threads: a.threads, Memory: a.memory, Note: a.note, Warn: a.warn}
	if a.errScreen.terminal && !a.quiet {
		options.Progress = a.progress.start()
	}
	if store, err := a.store(); err == nil {
		options.Store = store
	}
	return options
}

// print writes a page to standard output, in the format and language asked for.
func (a *app) print(page reports.Page) error { return a.printTo(a.stdout, page) }

// printTo is print through a wrapper of standard output.
func (a *app) printTo(stdout io.Writer, page reports.Page) error {
	a.progress.stop()
	if a.format == reports.SVG { // which is seen without standard error
		page = page.WithWarnings(a.cautions...)
	}
	return page.Write(stdout, a.styleFor(a.outScreen))
}

func (a *app) styleFor(s screen) reports.Style {
	return reports.Style{Format: a.format, Language: a.language, Colour: s.colour, Width: s.width}
}

// say words help in the user's language. The format must be a constant.
func (a *app) say(format string, values ...any) string {
	return a.language.Say(engine.Say(format, values...))
}

// note tells the user something on standard error, unless --quiet is given.
// Like warn, it may be called from any goroutine.
func (a *app) note(m engine.Message) {
	if !a.quiet {
		a.progress.interject(func() { fmt.Fprintln(a.stderr, a.styleFor(a.errScreen).Wrap(a.language.Say(m), 0)) })
	}
}

// warn tells the user of trouble on standard error, even with --quiet.
func (a *app) warn(m engine.Message) {
	a.progress.interject(func() { fmt.Fprintln(a.stderr, a.styleFor(a.errScreen).Wrap(a.say("warning: %s", m), 0)) })
}

// caution warns that an input may not be read as it was meant, which a picture repeats.
// As that is made public, it names files without their folders.
func (a *app) caution(m engine.Message) {
	a.warn(m)
	m.Values = slices.Clone(m.Values)
	for i, value := range m.Values {
		if path, ok := value.(string); ok && a.filesRead[path] {
			m.Values[i] = filepath.Base(path)
		}
	}
	a.cautions = append(a.cautions, m)
}
