package reports

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/render"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A SweepTable is any game's sweep.
type SweepTable struct {
	Name          engine.Message   // of the first column
	Figures, More []engine.Message // the other columns. Only CSV has More, between the error and the notes
	Rows          []SweepRow
	Sort          bool // put the highest score first, and the errors last
}

// A SweepRow is one card or layout: its odds, or why it has none.
type SweepRow struct {
	File, Label   string // as JSON names it, and as tables do
	Err           error
	Object        func() ([]byte, error) // builds the JSON of its odds, which may be large
	Figures, More []block.Value          // for the table's columns
	Notes, Marks  []engine.Message       // all that CSV has, and those of them that mark the row
	Score         float64
	Board         func() block.Board // nil if the game has none
}

// Page returns the table, then its summary, the rows that could not be used under their heading, and the notes of single rows.
func (t SweepTable) Page(title, unused engine.Message, summary ...block.Block) Page {
	shown := block.Table{Columns: append([]engine.Message{t.Name}, t.Figures...)}
	full := block.Table{Columns: slices.Concat(shown.Columns, []engine.Message{engine.Say("Error")}, t.More, []engine.Message{engine.Say("Notes")})}
	refused, noted := block.Table{Columns: []engine.Message{t.Name, engine.Say("Error")}}, block.Table{Columns: []engine.Message{t.Name, engine.Say("Notes")}}
	rows, errorAt := append([]SweepRow{}, t.Rows...), len(shown.Columns)
	if t.Sort {
		slices.SortStableFunc(rows, func(a, b SweepRow) int { return cmp.Compare(b.score(), a.score()) })
		if len(rows) > 0 && !slices.ContainsFunc(rows, func(row SweepRow) bool { return row.Err == nil && row.Board == nil }) {
			shown.Draw = func(i int) block.Board { return rows[i].Board() }
		}
	}
	for _, row := range rows {
		cells := make([]block.Value, len(full.Columns))
		cells[0] = block.Text(row.Label)
		if full.Add(cells...); row.Err != nil {
			cells[errorAt] = block.Words(engine.Say("%s", row.Err))
			refused.Add(cells[0], cells[errorAt])
			continue
		}
		copy(cells[1:], row.Figures)
		copy(cells[errorAt+1:], append(row.More, block.Words(sheet.Sentences(row.Notes...))))
		if shown.Add(slices.Clone(cells[:errorAt])...); len(row.Marks) > 0 {
			shown.Rows[len(shown.Rows)-1][0] = block.Text(row.Label + " (!)")
			noted.Add(cells[0], block.Words(sheet.Sentences(row.Marks...)))
		}
	}

	page := Page{Title: title, Data: sweepData{rows}, Rows: &full, Exact: true}
	if len(shown.Rows) > 0 || len(rows) == 0 {
		page.Add(shown)
	}
	if page.Add(summary...); len(refused.Rows) > 0 {
		page.Add(block.Heading(unused), refused)
	}
	if len(noted.Rows) > 0 {
		page.Add(block.Heading(engine.Say("Notes on the rows marked (!)")), noted)
	}
	return page
}

func (r SweepRow) score() float64 {
	if r.Err != nil {
		return math.Inf(-1)
	}
	return r.Score
}

type sweepData struct {
	Cards []SweepRow `json:"cards"`
}

// WriteJSON makes the data [Streamed].
func (d sweepData) WriteJSON(w io.Writer) error {
	return render.JSONList(w, json.RawMessage(`{"cards":[]}`), d.Cards)
}

// MarshalJSON writes "file", and then an error or the keys of the odds.
func (r SweepRow) MarshalJSON() ([]byte, error) {
	file, _ := json.Marshal(r.File) // strings always marshal
	if r.Err != nil {
		cause, err := json.Marshal(r.Err.Error())
		return fmt.Appendf(nil, `{"file":%s,"error":%s}`, file, cause), err
	}
	odds, err := r.Object()
	return fmt.Appendf(nil, `{"file":%s,%s`, file, bytes.TrimPrefix(odds, []byte("{"))), err
}
