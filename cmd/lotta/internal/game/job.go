package game

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
)

// A File is a layout that was given by the name of its file.
type File struct {
	Data   []byte
	Source string // names it in a message
	Title  string // of a layout that gives none; may be empty
}

// A Job is a question of odds that has been read, in a form that needs no file.
// The store keeps it as JSON, so its keys are fixed.
type Job struct {
	Fields map[string]string `json:"fields"`          // by name, each in its one standard spelling
	Text   string            `json:"text,omitempty"`  // of the layout's file, if it has one, without a title
	Title  string            `json:"title,omitempty"` // of that layout
}

// Request returns the request that asks the question again. Its warnings were given when it was read.
func (j *Job) Request(options enumerate.Options) *Request {
	r := &Request{
		Given: map[string][]string{}, Options: options, Warn: func(engine.Message) {},
		Place: func(f *Field) string { return f.Name },
		File:  func(*Field, string) (File, error) { return File{Data: []byte(j.Text), Title: j.Title}, nil },
	}
	for name, text := range j.Fields {
		r.Given[name] = []string{text}
	}
	return r
}
