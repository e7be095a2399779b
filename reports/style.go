package reports

import (
	"slices"
	"strings"

	"github.com/lottaodds/lotta/reports/internal/render"
)

// A Style says how to write. Its zero value is plain English text, 80 columns wide.
type Style struct {
	Format   Format
	Language Language
	Colour   bool // text may use a terminal's colours
	Width    int  // the columns that text should fit; 0 means 80
}

// Format is a way to write a page.
type Format string

// The formats.
const (
	Text     Format = "text"
	JSON     Format = "json" // the same in every language
	CSV      Format = "csv"  // every digit, in UTF-8 with the mark that Excel needs
	Markdown Format = "md"
	HTML     Format = "html" // one self-contained file
	SVG      Format = "svg"  // one picture of the board, the headline figures and the main chart
	// Fragment is HTML for the body of a page of your own that includes [Stylesheet].
	Fragment Format = "fragment"
)

// Stylesheet returns the CSS for a [Fragment]. It styles nothing outside the fragment.
func Stylesheet() string { return render.Stylesheet }

// Explain returns an error as text for a terminal, in the style's language. For an
// [engine.Error] it shows the line that was typed, with the faulty part marked.
func (s Style) Explain(err error) string { return s.pen().Error(err) }

func (s Style) pen() render.Pen {
	pen := render.Pen{Language: string(English), Colour: s.Colour, Width: s.Width}
	if s.Language == Japanese {
		pen.Language, pen.Formats = string(Japanese), japanese()
	}
	return pen
}

// Wrap breaks text into lines of the style's width. The first line is taken to
// start at the column margin, and the others are indented to it.
func (s Style) Wrap(text string, margin int) string { return s.pen().Wrap(text, margin) }

// CommandLine joins arguments, and quotes them as the common shells, Windows' among them, would take them.
func CommandLine(arguments ...string) string {
	words := slices.Clone(arguments)
	for i, word := range words {
		if word == "" || strings.ContainsAny(word, " '&();|<>*?") {
			words[i] = `"` + word + `"`
		}
	}
	return strings.Join(words, " ")
}
