package cardfile

import (
	"strings"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// maxTitle is the number of characters after which a title is cut.
const maxTitle = 200

// keyedTitle reads the value of a title line. A # is part of it.
func (d *Dialect) keyedTitle(l Line) string {
	// A spreadsheet quotes the key and the title together when they share a cell.
	if inner, ok := unquote(trimSeparators(l.Typed)); ok {
		l.Text = typed.Read(inner)
	}
	h := d.readLineHead(l)
	from := h.valueAt
	if h.word.start > 0 && l.Folded[h.word.start-1] == '"' && strings.HasPrefix(l.Folded[from:], `"`) {
		from++ // the quote that closes the key
	}
	from, _ = l.Span(from, from)
	return readTitle(l.Typed[from:])
}

// readTitle takes a title out of the separators and quotes around it.
func readTitle(text string) string {
	text, _ = unquote(trimSeparators(text))
	return cleanTitle(text)
}

// TitleLine returns the line that gives a title, or nothing for an empty one.
// It quotes a title that would not otherwise be read back.
func TitleLine(title string) string {
	if title = cleanTitle(title); title == "" {
		return ""
	}
	if readTitle(title) != title {
		title = `"` + strings.ReplaceAll(title, `"`, `""`) + `"`
	}
	return "title: " + title + "\n"
}

// cleanTitle returns one short line with nothing in it that steers a terminal, or that marks a file as damaged.
func cleanTitle(title string) string {
	return strings.TrimSpace(strings.ReplaceAll(typed.Label(title, maxTitle), "\ufffd", "?"))
}

// trimSeparators takes off the blank cells around a text, quoted ones at its end too.
func trimSeparators(text string) string {
	isSeparator := func(r rune) bool { return strings.Trim(typed.Fold(string(r)), " "+separators) == "" }
	for {
		text = strings.TrimFunc(text, isSeparator)
		before, quotes := strings.CutSuffix(text, `""`)
		if !quotes || strings.TrimRight(before, separators) == before {
			return text
		}
		text = before
	}
}

// unquote undoes the quoting of one CSV field, and leaves any other text as it is.
func unquote(text string) (string, bool) {
	inner, opened := strings.CutPrefix(text, `"`)
	inner, closed := strings.CutSuffix(inner, `"`)
	if !opened || !closed || strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return text, false
	}
	return strings.ReplaceAll(inner, `""`, `"`), true
}
