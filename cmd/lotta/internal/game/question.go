package game

import (
	"fmt"
	"strings"

	"github.com/lottaodds/lotta/engine"
)

// A Question is a request for odds that has been read, in a form that needs no file.
// The store keeps it as JSON, so its keys are fixed.
type Question struct {
	Fields map[string]string `json:"fields"`         // by name, each in its one standard spelling
	View   map[string]string `json:"view,omitempty"` // the fields that change only what is shown

	// These are of the layout's file, if it has one.
	Text    string            `json:"text,omitempty"` // without a title
	Title   string            `json:"title,omitempty"`
	WhatIfs map[string]string `json:"what_if,omitempty"`
}

// Request returns the request that asks the question again.
func (q *Question) Request() *Request {
	r := &Request{
		Given: map[string][]string{}, reread: true,
		Place: func(f *Field) string { return f.Name },
		File: func(*Field, string) (File, error) {
			return File{Data: []byte(q.Text), Title: q.Title, WhatIfs: q.WhatIfs}, nil
		},
	}
	for _, fields := range []map[string]string{q.Fields, q.View} {
		for name, text := range fields {
			r.Given[name] = []string{text}
		}
	}
	return r
}

// CardFields returns the fields of a question about a card, which is in its Text.
func CardFields(batches engine.Batches, drawn []int) map[string]string {
	fields := map[string]string{"card": "-", "batches": batches.String()}
	if len(drawn) > 0 {
		fields["drawn"] = strings.Trim(fmt.Sprint(drawn), "[]")
	}
	return fields
}
