package game

import (
	"cmp"
	"errors"
	"strings"

	"github.com/lottaodds/lotta/engine"
)

// A Row is one of the many cards or layouts that a command is given.
type Row struct {
	Name     string          // the layout as it was typed or its file, with #N if it is the Nth of several there
	Ask      func() *Request // returns the request that has this layout alone
	Err      error           // why it cannot be used
	Warnings []engine.Message
}

// EachRow calls do with the index and the request of each row that has no error yet. A refusal
// becomes the row's error, and does not stop the rest. A flag that suits no row is refused.
func (r *Request) EachRow(do func(i int, own *Request) error) error {
	var flagError error
	for i := range r.Rows {
		row := &r.Rows[i]
		if row.Err != nil {
			continue
		}
		own := row.Ask()
		own.Options, own.inRow = r.Options, true
		own.Warn = func(warning engine.Message) {
			row.Warnings = append(row.Warnings, warning)
			r.AddWarning(engine.Say("%s: %s", row.Name, warning))
		}
		if row.Err = own.Err(); row.Err == nil {
			row.Err = do(i, own)
		}
		switch refusal, refused := errors.AsType[*engine.Error](row.Err); {
		case row.Err == nil:
		case !refused:
			return row.Err
		case strings.HasPrefix(refusal.Place.Source, "--"):
			flagError = cmp.Or(flagError, row.Err)
		default:
			refusal.Place.Source = "" // the row has the name
			r.AddWarning(engine.Say("%s: %s", row.Name, row.Err))
		}
	}
	if r.Refused() == len(r.Rows) {
		return flagError
	}
	return nil
}

// Refused returns the number of rows that have an error.
func (r *Request) Refused() (count int) {
	for _, row := range r.Rows {
		if row.Err != nil {
			count++
		}
	}
	return count
}

// CheckMemory refuses work on a number of cards that needs more bytes than the options allow.
func (r *Request) CheckMemory(cards int, need int64) error {
	if need <= r.Options.Memory {
		return nil
	}
	return engine.Errorf("%d cards need more memory than --memory allows", cards).
		WithHint("give --memory %dMiB, or take fewer cards at a time", need>>20+1)
}
