package game

import (
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
)

// ExamplePrefix starts the name of a built-in card.
const ExamplePrefix = "example:"

// Examples returns the names of built-in cards as arguments.
func Examples(names []string) (arguments []string) {
	for _, name := range names {
		arguments = append(arguments, ExamplePrefix+name)
	}
	return arguments
}

// A File is a layout that was given by the name of its file.
type File struct {
	Data    []byte
	Part    any               // if set, the one of the file's cards that is meant, from [Field.Split]
	Source  string            // names it in a message
	Title   string            // of a layout that gives none; may be empty
	WhatIfs map[string]string // the flags that have changed the layout already, where Data does not show it
}

// ReadCard returns the card that f names: a built-in one, or else that of a file, which its warnings and errors name.
func ReadCard[T any](r *Request, f *Field, example func(name string) (T, error), parse func(File) (T, []engine.Message, error)) T {
	return Read(r, f, func(argument string) (card T, err error) {
		if name, builtIn := strings.CutPrefix(input.Fold(argument), ExamplePrefix); builtIn {
			return example(name)
		}
		file, err := r.File(f, argument)
		if err != nil {
			return card, err
		}
		card, warnings, err := parse(file)
		for _, warning := range warnings {
			if !r.inRow {
				warning = engine.Say("%s: %s", file.Source, warning)
			}
			r.AddWarning(warning)
		}
		return card, input.From(file.Source, err)
	})
}
