package engine

import (
	"fmt"
	"strings"
)

// An Error refuses a user's input. It says what is wrong, where, and how to fix it.
type Error struct {
	Kind  ErrorKind
	Place Place
	Cause Message
	Fix   Message // the hint; zero when the cause says it all
}

// ErrorKind is the reason for which input was refused.
type ErrorKind int

// The kinds of error.
const (
	Unreadable   ErrorKind = iota + 1 // not in any form that is understood
	AgainstRules                      // understood, but the game does not allow it
	OverLimit                         // allowed, but past a stated limit
)

// A Place points into a user's input. Whatever is unknown stays zero.
type Place struct {
	Source string // a file, flag or argument
	Line   int    // from 1
	Cell   int    // from 1, from the left
	Text   string // the line as it was typed
	// Text[Start:End] is the part at fault.
	Start, End int
}

// Refuse returns an error whose cause is worded as by [Say].
func Refuse(kind ErrorKind, format string, values ...any) *Error {
	return &Error{Kind: kind, Cause: Say(format, values...)}
}

// At sets the error's place and returns the error.
func (e *Error) At(place Place) *Error {
	e.Place = place
	return e
}

// Mend sets the error's hint, Fix, which tells the user what to change. It is
// worded as by [Say]. Mend returns the error.
func (e *Error) Mend(format string, values ...any) *Error {
	e.Fix = Say(format, values...)
	return e
}

// Error returns the place, cause and fix on one line, in English.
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
	if e.Fix.Format != "" {
		fmt.Fprintf(&text, "; %s", e.Fix)
	}
	return text.String()
}
