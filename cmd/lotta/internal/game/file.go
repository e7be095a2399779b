package game

import (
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

// ReadFile parses the file that argument names as the value of f, and names the file in its warnings and errors.
func ReadFile[T any](r *Request, f *Field, argument string, parse func(File) (T, []engine.Message, error)) (value T, err error) {
	file, err := r.File(f, argument)
	if err != nil {
		return value, err
	}
	value, warnings, err := parse(file)
	for _, warning := range warnings {
		if !r.inRow {
			warning = engine.Say("%s: %s", file.Source, warning)
		}
		r.AddWarning(warning)
	}
	return value, input.From(file.Source, err)
}
