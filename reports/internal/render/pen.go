// Package render draws blocks as text, CSV, Markdown, HTML and a picture. It knows
// no game, and trusts no text: whatever it is given is escaped for the format.
package render

import (
	"strings"
	"unicode"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// A Pen writes in one language. Colour and Width matter to text alone.
type Pen struct {
	Language string            // as HTML's lang has it
	Formats  map[string]string // by the English that each translates; nil for English
	Colour   bool
	Width    int
}

// words returns a message as one clean line.
func (p Pen) words(m engine.Message) string { return oneLine(p.Say(m)) }

// aside returns a value's aside in brackets, or nothing if it has none.
func (p Pen) aside(v block.Value) string {
	if v.Aside.Format == "" {
		return ""
	}
	return p.words(engine.Say("(%s)", v.Aside))
}

// columns returns the width that text should fit. Longer lines are hard to read.
func (p Pen) columns() int {
	if p.Width == 0 {
		return 80
	}
	return min(max(p.Width, 40), 100)
}

// Clean replaces what could steer a terminal, reorder a line or break XML. Line ends stay.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t' || r == '\r' || r == '\u2028' || r == '\u2029':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == 0xfffe || r == 0xffff:
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func oneLine(text string) string { return strings.ReplaceAll(Clean(text), "\n", " ") }

// Terminal styles, as the parameters of a Select Graphic Rendition sequence.
const (
	bold   = "1"
	dim    = "2"
	title  = "1;4"
	accent = "36"
	strong = "1;36"
	amber  = "1;33"
	alarm  = "1;31"
)

func (p Pen) styled(style, text string) string {
	if !p.Colour || style == "" || text == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}
