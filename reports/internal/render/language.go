package render

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"github.com/lottaodds/lotta/engine"
)

// worded is a value or an error that has its own wording.
type worded interface{ Message() engine.Message }

// Say returns a message in the pen's language, and with it every value that is itself
// a message, has a Message method, or is an error.
func (p Pen) Say(m engine.Message) string {
	format := cmp.Or(p.Formats[m.Format], m.Format)
	values := make([]any, len(m.Values))
	for i, value := range m.Values {
		switch value := value.(type) {
		case engine.Message:
			values[i] = p.Say(value)
		case worded:
			values[i] = p.Say(value.Message())
		case error:
			values[i] = p.Say(wordError(value))
		default:
			values[i] = value
		}
	}
	return fmt.Sprintf(format, values...)
}

// wordError returns an error as a message of one line. What the system reports stays
// in the system's words, unless it is one of the commonest troubles.
func wordError(err error) engine.Message {
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		if refusal.Hint.Format == "" {
			return placed(refusal)
		}
		return engine.Say("%s; %s", placed(refusal), refusal.Hint)
	}
	var own worded
	if errors.As(err, &own) {
		return own.Message()
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return engine.Say("%s: %s", path.Path, path.Err)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return engine.Say("there is no such file or folder")
	case errors.Is(err, fs.ErrPermission):
		return engine.Say("permission is denied")
	}
	return engine.Say("%s", err.Error())
}

// placed returns a refusal's place and cause.
func placed(refusal *engine.Error) engine.Message {
	place, words := refusal.Place, refusal.Cause
	switch {
	case place.Line > 0 && place.Cell > 0:
		words = engine.Say("line %d, cell %d: %s", place.Line, place.Cell, words)
	case place.Line > 0:
		words = engine.Say("line %d: %s", place.Line, words)
	case place.Cell > 0:
		words = engine.Say("cell %d: %s", place.Cell, words)
	}
	if place.Source != "" {
		words = engine.Say("%s: %s", place.Source, words)
	}
	return words
}
