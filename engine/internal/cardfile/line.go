package cardfile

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

// A Line is one line of a card file, or the value of a flag.
type Line struct {
	typed.Text
	Number int // from 1, or 0 for a flag
}

// A Field is a cell or a value on a line. A blank one has no text.
type Field struct {
	Text  string // folded
	start int    // in the folded line
}

// Values returns the line's fields.
func (l Line) Values() []Field {
	fields, _ := l.fields(0)
	return fields
}

// fields splits the line, from an offset up to its comment. It drops the blank
// fields at both ends, and reports whether there were any at the start.
func (l Line) fields(from int) (fields []Field, indented bool) {
	text, _, _ := strings.Cut(l.Folded[from:], "#")
	text = strings.TrimRight(text, padding+separators)
	blank := !strings.HasPrefix(strings.TrimSpace(text), "|") // a table's first bar ends no cell
	for i := 0; i < len(text); i++ {
		switch {
		case strings.IndexByte(padding, text[i]) >= 0:
		case strings.IndexByte(separators, text[i]) >= 0:
			if blank && len(fields) > 0 {
				fields = append(fields, Field{"", from + i})
			}
			indented = indented || blank && len(fields) == 0
			blank = true
		default:
			word := text[i:]
			if end := strings.IndexAny(word, padding+separators); end >= 0 {
				word = word[:end]
			}
			fields, blank = append(fields, Field{word, from + i}), false
			i += len(word) - 1
		}
	}
	return fields, indented
}

// Whole points at all of the line.
func (l Line) Whole() engine.Place {
	return engine.Place{Line: l.Number, Text: l.Typed, End: len(l.Typed)}
}

// Locate points an error that has no place yet at all of the line.
func (l Line) Locate(err *engine.Error) *engine.Error {
	if err.Place == (engine.Place{}) {
		err.Place = l.Whole()
	}
	return err
}

// At points at a field, or at the separator after a blank one.
func (l Line) At(f Field) engine.Place {
	place := l.Whole()
	place.Start, place.End = l.Span(f.start, f.start+max(len(f.Text), 1))
	return place
}

// Quote returns a field as it was typed, for a message.
func (l Line) Quote(f Field) string {
	start, end := l.Span(f.start, f.start+len(f.Text))
	return typed.Excerpt(l.Typed[start:end])
}

// isDecoration reports whether a line's fields are a table's trimming: a rule,
// a code fence, the columns' names, or Excel's note of its separator.
func (d *Dialect) isDecoration(fields []Field) bool {
	var joined strings.Builder
	for _, f := range fields {
		joined.WriteString(f.Text)
	}
	text := joined.String()
	return strings.Trim(text, "-:=+") == "" || text == "sep=" ||
		len(fields) == d.Columns && (text == "1234567"[:d.Columns] || text == "abcdefg"[:d.Columns])
}
