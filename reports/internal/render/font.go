package render

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// A font is how a picture sets some text. Its face is whichever the viewer has.
type font struct {
	size   float64
	colour string
	bold   bool
	anchor string // "middle" or "end" to set the text about or before the origin
}

func (f font) lineHeight() float64 { return 1.35 * f.size }

// measure returns a width that text stays within in Verdana and DejaVu Sans,
// which are the widest faces that viewers fall back on.
func (f font) measure(text string) float64 { return float64(f.hundredths(text)) * f.size / 100 }

// hundredths is the font's [ruler], in hundredths of its size.
func (f font) hundredths(text string) (sum int) {
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		sum += f.advance(letters.Str(), letters.Width())
	}
	return sum
}

// room returns a width in hundredths of the size.
func (f font) room(width float64) int { return int(100*width/f.size + 0.5) }

// advance returns the width of a letter that takes columns on a terminal, in hundredths of the size.
func (f font) advance(letter string, columns int) int {
	first, _ := utf8.DecodeRuneInString(letter)
	width := 64
	switch {
	case columns == 2 && first >= 0x3000 && first <= 0xffff: // Japanese is square, even in bold
		return 100
	case strings.ContainsRune(" iljI.,:;'", first):
		width = 34
	case strings.ContainsRune("frt()/-!", first):
		width = 43
	case strings.ContainsRune("mwMW%@", first):
		width = 100
	case unicode.IsUpper(first) && first <= unicode.MaxASCII, strings.ContainsRune("#&+<=>^~×", first):
		width = 80
	case first > unicode.MaxASCII && first != '–':
		width = max(100, 70*columns)
	}
	if f.bold {
		return width * 112 / 100
	}
	return width
}

// clip returns text, or the start of it and an ellipsis, within a width.
func (f font) clip(text string, width float64) string {
	return ruler(f.hundredths).clip(text, "…", f.room(width))
}

// wrap breaks text into at most limit lines of a width, and clips the last.
func (f font) wrap(text string, width float64, limit int) []string {
	lines := ruler(f.hundredths).fit(text, f.room(width))
	if len(lines) > limit {
		return append(lines[:limit-1], f.clip(lines[limit-1]+"…", width))
	}
	return lines
}

// shrunk returns the font at the size, down to least, at which text fits a width.
func (f font) shrunk(text string, width, least float64) font {
	if needed := f.measure(text); needed > width {
		f.size = max(float64(int(f.size*width/needed)), least)
	}
	return f
}

// line draws text, which must be clean, on one line.
func (f font) line(text string) panel {
	if text == "" {
		return panel{}
	}
	more := ""
	if f.bold {
		more = ` font-weight="700"`
	}
	if f.anchor != "" {
		more += ` text-anchor="` + f.anchor + `"`
	}
	return panel{fmt.Sprintf(`<text y="%g" font-size="%g" fill="%s"%s>%s</text>`, tenths(1.03*f.size), tenths(f.size), f.colour, more, escape(text)), f.lineHeight()}
}

// lines draws text within a width, on at most limit lines.
func (f font) lines(text string, width float64, limit int) (whole panel) {
	for _, line := range f.wrap(text, width, limit) {
		whole.put(f.line(line), 0, whole.height)
	}
	return whole
}
