package reports

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/render"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A SweepTable collects the rows of any game's sweep.
type SweepTable struct {
	shown, full, refused, noted block.Table
	rows                        []SweepRow
}

// A SweepRow is one card or layout: its odds, or why it has none.
type SweepRow struct {
	File, Label   string // as JSON names it, and as tables do
	Err           error
	Object        func() ([]byte, error) // builds the JSON of its odds, which may be large
	Figures, More []block.Value          // for the table's columns
	Notes, Own    []engine.Message       // all that CSV has, and those of them that mark the row
}

// NewSweepTable returns a table whose columns are name and figures. CSV adds the error, more, and the notes.
func NewSweepTable(name engine.Message, figures []engine.Message, more ...engine.Message) *SweepTable {
	t := &SweepTable{rows: []SweepRow{}}
	t.shown.Columns = append([]engine.Message{name}, figures...)
	t.full.Columns = slices.Concat(t.shown.Columns, []engine.Message{engine.Say("Error")}, more, []engine.Message{engine.Say("Notes")})
	t.refused.Columns, t.noted.Columns = []engine.Message{name, engine.Say("Error")}, []engine.Message{name, engine.Say("Notes")}
	return t
}

// Add appends a row.
func (t *SweepTable) Add(row SweepRow) {
	full, errorAt := make([]block.Value, len(t.full.Columns)), len(t.shown.Columns)
	full[0] = block.Text(row.Label)
	t.full.Rows, t.rows = append(t.full.Rows, full), append(t.rows, row)
	if row.Err != nil {
		full[errorAt] = block.Words(engine.Say("%s", row.Err))
		t.refused.Add(full[0], full[errorAt])
		return
	}
	copy(full[1:], slices.Concat(row.Figures, []block.Value{{}}, row.More, []block.Value{inOneCell(row.Notes)}))
	shown := slices.Clone(full[:errorAt])
	if len(row.Own) > 0 {
		shown[0] = block.Text(row.Label + " (!)")
		t.noted.Add(full[0], inOneCell(row.Own))
	}
	t.shown.Add(shown...)
}

func inOneCell(notes []engine.Message) block.Value {
	if len(notes) == 0 {
		return block.Value{}
	}
	return block.Words(sheet.Sentences(notes[0], notes[1:]...))
}

// Page returns the table, then its summary, the rows that could not be used under their heading, and the notes of single rows.
func (t *SweepTable) Page(title, unused engine.Message, summary ...block.Block) Page {
	page := NewPage(title, sweepData{t.rows})
	if page.Rows = &t.full; len(t.shown.Rows) > 0 || len(t.rows) == 0 {
		page.Add(t.shown)
	}
	if page.Add(summary...); len(t.refused.Rows) > 0 {
		page.Add(block.Heading(unused), t.refused)
	}
	if len(t.noted.Rows) > 0 {
		page.Add(block.Heading(engine.Say("Notes on the rows marked (!)")), t.noted)
	}
	return page
}

type sweepData struct {
	Cards []SweepRow `json:"cards"`
}

// WriteJSON makes the data [Streamed].
func (d sweepData) WriteJSON(w io.Writer) error { return render.JSONList(w, "cards", d.Cards) }

// MarshalJSON writes "file", and then an error or the keys of the odds.
func (r SweepRow) MarshalJSON() ([]byte, error) {
	file, _ := json.Marshal(r.File) // strings always marshal
	if r.Err != nil {
		cause, _ := json.Marshal(r.Err.Error())
		return fmt.Appendf(nil, `{"file":%s,"error":%s}`, file, cause), nil
	}
	odds, err := r.Object()
	return fmt.Appendf(nil, `{"file":%s,%s`, file, bytes.TrimPrefix(odds, []byte("{"))), err
}
