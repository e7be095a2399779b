package engine

import "fmt"

// A Message is wording that has not been put into a language yet. Its English
// format is also its key in the catalogue of package reports.
type Message struct {
	Format string
	// Values fill the format's verbs. One that is itself a Message is translated too.
	Values []any
}

// Say returns a message. The format, in the syntax of package fmt, must be a
// constant, so that the catalogue can be checked against the source.
func Say(format string, values ...any) Message {
	if false {
		_ = fmt.Sprintf(format, values...) // has go vet check every message's values
	}
	return Message{format, values}
}

// String returns the message in English.
func (m Message) String() string {
	return fmt.Sprintf(m.Format, m.Values...)
}

// A Field is a value of a message that names one of a game's inputs, such as
// "price". It reads as that input's flag, unless a form puts its label there.
type Field string

// String returns the field as a flag.
func (f Field) String() string { return "--" + string(f) }
