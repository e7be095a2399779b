// Package catalogue puts messages into a language.
//
// English is written in the source. Japanese is in flat JSON objects, from the
// English format to the Japanese one: a game's in sheet/GAME/ja.json, the site's
// in site/ja.json, and the rest in ja/ here. A format without words, such as
// "%s: %s", needs no entry.
package catalogue

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal"
)

// Language is a language's two-letter code. Any but [Japanese] reads as English.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
)

// fileNames lists the Japanese files, which are built in and which a test reads.
func fileNames() []string {
	shallow, _ := fs.Glob(internal.Japanese, "*/*.json")
	deep, _ := fs.Glob(internal.Japanese, "*/*/*.json")
	return append(shallow, deep...)
}

var japanese = sync.OnceValue(func() map[string]string {
	formats := map[string]string{}
	for _, name := range fileNames() {
		data, _ := internal.Japanese.ReadFile(name)
		_ = json.Unmarshal(data, &formats)
	}
	return formats
})

// worded is a value or an error that has its own wording.
type worded interface{ Message() engine.Message }

// Say returns a message in the language, and with it every value that is itself
// a message, has a Message method, or is an error.
func (l Language) Say(m engine.Message) string {
	format := m.Format
	if l == Japanese {
		if translated, ok := japanese()[format]; ok {
			format = translated
		}
	}
	values := make([]any, len(m.Values))
	for i, value := range m.Values {
		switch value := value.(type) {
		case engine.Message:
			values[i] = l.Say(value)
		case worded:
			values[i] = l.Say(value.Message())
		case error:
			values[i] = l.Say(Word(value))
		default:
			values[i] = value
		}
	}
	return fmt.Sprintf(format, values...)
}

// Word returns an error as a message of one line. What the system reports stays
// in the system's words, unless it is one of the commonest troubles.
func Word(err error) engine.Message {
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		if refusal.Hint.Format == "" {
			return Placed(refusal)
		}
		return engine.Say("%s; %s", Placed(refusal), refusal.Hint)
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

// Placed returns a refusal's place and cause.
func Placed(refusal *engine.Error) engine.Message {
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
