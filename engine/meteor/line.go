package meteor

import (
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// The punctuation of a folded line.
const (
	separators = ",;|\t" // two in a row enclose a blank cell
	padding    = " \"'`" // quotes say no more than a space
)

// A line is one line of a card file, or the value of a flag.
type line struct {
	typed.Text
	number int // from 1, or 0 for a flag
}

// A field is a cell or a value on a line. A blank one has no text.
type field struct {
	text  string // folded
	start int    // in the folded line
}

// fields splits the line, from an offset up to its comment. It drops the blank
// fields at both ends, and reports whether there were any at the start.
func (l line) fields(from int) (fields []field, indented bool) {
	text, _, _ := strings.Cut(l.Folded[from:], "#")
	text = strings.TrimRight(text, padding+separators)
	blank := !strings.HasPrefix(strings.TrimSpace(text), "|") // a table's first bar ends no cell
	for i := 0; i < len(text); i++ {
		switch {
		case strings.IndexByte(padding, text[i]) >= 0:
		case strings.IndexByte(separators, text[i]) >= 0:
			if blank && len(fields) > 0 {
				fields = append(fields, field{"", from + i})
			}
			indented = indented || blank && len(fields) == 0
			blank = true
		default:
			word := text[i:]
			if end := strings.IndexAny(word, padding+separators); end >= 0 {
				word = word[:end]
			}
			fields, blank = append(fields, field{word, from + i}), false
			i += len(word) - 1
		}
	}
	return fields, indented
}

// whole points at all of the line.
func (l line) whole() engine.Place {
	return engine.Place{Line: l.number, Text: l.Typed, End: len(l.Typed)}
}

// locate points an error that has no place yet at all of the line.
func (l line) locate(err *engine.Error) *engine.Error {
	if err.Place == (engine.Place{}) {
		err.Place = l.whole()
	}
	return err
}

// at points at a field, or at the separator after a blank one.
func (l line) at(f field) engine.Place {
	place := l.whole()
	place.Start, place.End = l.Span(f.start, f.start+max(len(f.text), 1))
	return place
}

// quote returns a field as it was typed, for a message.
func (l line) quote(f field) string {
	start, end := l.Span(f.start, f.start+len(f.text))
	return typed.Excerpt(l.Typed[start:end])
}

// isDecoration reports whether a line's fields are a table's trimming: a rule,
// a code fence, the columns' names, or Excel's note of its separator.
func isDecoration(fields []field) bool {
	var joined strings.Builder
	for _, f := range fields {
		joined.WriteString(f.text)
	}
	text := joined.String()
	return strings.Trim(text, "-:=+") == "" || text == "sep=" ||
		len(fields) == Columns && (text == "1234567" || text == "abcdefg")
}
