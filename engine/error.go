package engine

import (
	"fmt"
	"strings"
)

// An Error refuses a user's input. It says what is wrong, where, and how to fix it.
type Error struct {
	Place Place
	Cause Message
	Hint  Message // what to change; zero when the cause says it all

	Readings []Reading // of an input that could mean any of them; a form offers these in place of the hint
}

// A Reading is what an input means if a field has a certain value.
type Reading struct {
	Text  string `json:"text"`
	Field Field  `json:"field"`
	Value string `json:"value"`
}

// A Place points into a user's input. Whatever is unknown stays zero.
type Place struct {
	Source string // a file, flag or argument
	Line   int    // from 1
	Cell   int    // from 1, from the left
	Text   string // the line as it was typed
	// Text[Start:End] is the part at fault.
	Start, End int
}

// Errorf returns an error whose cause is worded as by [Say].
func Errorf(format string, values ...any) *Error {
	return &Error{Cause: Say(format, values...)}
}

// At sets the error's place and returns the error.
func (e *Error) At(place Place) *Error {
	e.Place = place
	return e
}

// WithHint sets the error's hint, worded as by [Say], and returns the error.
func (e *Error) WithHint(format string, values ...any) *Error {
	e.Hint = Say(format, values...)
	return e
}

// Error returns the place, cause and hint on one line, in English.
func (e *Error) Error() string {
	var text strings.Builder
	if e.Place.Source != "" {
		fmt.Fprintf(&text, "%s: ", e.Place.Source)
	}
	if e.Place.Line > 0 {
		fmt.Fprintf(&text, "line %d: ", e.Place.Line)
	}
	if e.Place.Cell > 0 {
		fmt.Fprintf(&text, "cell %d: ", e.Place.Cell)
	}
	text.WriteString(e.Cause.String())
	if e.Hint.Format != "" {
		fmt.Fprintf(&text, "; %s", e.Hint)
	}
	return text.String()
}
