package game

import (
	"cmp"
	"strconv"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// A Request is what was typed into a command or a form. It keeps the first
// refusal of what is read from it, so that readers need not test each field.
type Request struct {
	Given   map[string][]string // by the name of the field; several only for one that adds up
	Options enumerate.Options
	Place   func(*Field) string // names a field as the place of a refusal
	// Brief spares the work on figures that JSON and forms leave out of a report.
	Brief bool

	// Only commands have these. The first two may pick a seed and print it.
	Seed        func() uint64
	Sampling    func() enumerate.Sampling
	Rows        []Row                   // of the argument that takes many layouts
	Style       reports.Style           // in which the result will be written
	Print       func(text string) error // writes a part of the result at once
	OnInterrupt func(engine.Message)    // sets the advice on how to go on after Ctrl-C

	// File reads the file that argument names as the value of f.
	File func(f *Field, argument string) (File, error)
	// FileIfAny reads up to limit+1 bytes for an argument that need not name a file.
	// If it names none, the result has no Source.
	FileIfAny func(argument string, limit int64) (File, error)

	// Warn takes the warnings about what is read. It may be nil.
	Warn func(engine.Message)

	err    error
	inRow  bool // Warn names the file
	reread bool // its warnings were given when it was first read
}

// Err returns the first refusal.
func (r *Request) Err() error { return r.err }

// FieldError keeps err, unless it is nil, as an error in f, or in no one field if f is nil.
func (r *Request) FieldError(f *Field, err error) {
	if f != nil {
		err = input.From(r.Place(f), err)
	}
	r.err = cmp.Or(r.err, err)
}

// Has reports whether f was given.
func (r *Request) Has(f *Field) bool { return len(r.Given[f.Name]) > 0 }

// Apply calls set with each text that was given for f.
func (r *Request) Apply(f *Field, set func(text string) error) {
	for _, text := range r.Given[f.Name] {
		r.FieldError(f, set(text))
	}
}

// Set calls set with the name and each given text of each of fields.
func (r *Request) Set(set func(key, text string) error, fields ...*Field) {
	for _, f := range fields {
		r.Apply(f, func(text string) error { return set(f.Name, text) })
	}
}

// Exclude refuses a request that has both a and b.
func (r *Request) Exclude(a, b *Field) {
	if r.Has(a) && r.Has(b) {
		r.FieldError(nil, engine.Errorf("%s and %s do not go together", engine.Field(a.Name), engine.Field(b.Name)))
	}
}

// Read returns the value that was given for f, or else its default, or else zero.
func Read[T any](r *Request, f *Field, parse func(text string) (T, error)) (value T) {
	set := func(text string) (err error) {
		value, err = parse(text)
		return err
	}
	if f.Default != "" {
		r.FieldError(f, set(f.Default))
	}
	r.Apply(f, set)
	return value
}

// AddWarning tells the user that a text may not be read as it was meant.
func (r *Request) AddWarning(warning engine.Message) {
	if r.Warn != nil && !r.reread {
		r.Warn(warning)
	}
}

// Text returns f's value as it was typed, or its default.
func (r *Request) Text(f *Field) string {
	return Read(r, f, func(text string) (string, error) { return text, nil })
}

// On reports whether the switch f is on.
func (r *Request) On(f *Field) bool {
	on, err := strconv.ParseBool(cmp.Or(r.Text(f), "false"))
	if err != nil {
		r.FieldError(f, engine.Errorf("this value cannot be read").At(input.All(r.Text(f))))
	}
	return on
}

// Whole reads f as a whole number from low to high. It returns 0 if f is not given and has no default.
func Whole[N ~int | ~int64 | ~uint64](r *Request, f *Field, low, high N) N {
	return Read(r, f, func(text string) (N, error) { return input.ParseWhole(text, low, high) })
}
