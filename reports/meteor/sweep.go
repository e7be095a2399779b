package meteor

import (
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/render"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A SweepRow is one card of a sweep: its odds, or why it has none.
type SweepRow struct {
	File     string
	Odds     *enumerate.MeteorOdds
	Err      error
	Warnings []engine.Message // about its file
}

// Sweep returns the page of many Meteor Bomber cards, one row each. Its CSV
// has the same columns whatever the cards, so that the tables of shards can be joined.
func Sweep(rows []SweepRow) reports.Page {
	table := block.Table{Columns: []engine.Message{
		engine.Say("Card file"), engine.Say("Payout rate"), engine.Say("All-clear rate"), engine.Say("Any win"), engine.Say("Mean longest chain"), engine.Say("Top payout"),
	}}
	figures := len(table.Columns)
	full := block.Table{Columns: append(slices.Clone(table.Columns), engine.Say("Error"), engine.Say("What-ifs"), engine.Say("Notes"))}
	noted := block.Table{Columns: []engine.Message{engine.Say("Card file"), engine.Say("Notes")}}
	refused := block.Table{Columns: []engine.Message{engine.Say("Card file"), engine.Say("Error")}}
	var solved []SweepRow
	for _, row := range rows {
		values := make([]block.Value, len(full.Columns))
		values[0] = block.Text(row.File)
		if odds := row.Odds; row.Err == nil {
			copy(values[1:], []block.Value{
				block.Rate(odds.PayoutRate), block.Rate(odds.Clear), block.Rate(odds.AtLeast(1)),
				block.Number(odds.MeanChain, 2), multiple(odds.Payouts[len(odds.Payouts)-1].Payout),
				{}, block.Words(gameWhatIfs(odds.Game).In(bomber.Words)),
			})
			shown := slices.Clone(values[:figures])
			if len(row.Warnings) > 0 {
				notes := block.Words(sheet.Sentences(row.Warnings[0], row.Warnings[1:]...))
				shown[0], values[figures+2] = block.Text(row.File+reports.NoteMark), notes
				noted.Add(values[0], notes)
			}
			table.Add(shown...)
			solved = append(solved, row)
		} else {
			values[figures] = block.Words(engine.Say("%s", row.Err))
			refused.Add(values[0], values[figures])
		}
		full.Add(values...)
	}
	page := reports.NewPage(engine.Say("Meteor Bomber: exact odds, card by card"), sweepData{rows})
	if page.Rows = &full; len(solved) > 0 || len(rows) == 0 {
		page.Add(table)
	}
	if len(solved) > 1 {
		page.Add(sweepSummary(solved))
	}
	if len(refused.Rows) > 0 {
		page.Add(block.Heading(engine.Say("Cards that could not be used")), refused)
	}
	if len(noted.Rows) > 0 {
		page.Add(block.Heading(engine.Say("Notes on the rows marked (!)")), noted)
	}
	page.Add(sweepNotes(solved)...)
	return page
}

// sweepNotes state once the what-ifs that all the rows share, and list those of single cards.
func sweepNotes(rows []SweepRow) (blocks []block.Block) {
	var shared sheet.WhatIfs
	for i, row := range rows {
		own := gameWhatIfs(row.Odds.Game)
		if i == 0 {
			shared = own
		}
		maps.DeleteFunc(shared, func(flag, value string) bool { return own[flag] != value })
	}
	table := block.Table{Columns: []engine.Message{engine.Say("Card file"), engine.Say("What-ifs")}}
	for _, row := range rows {
		own := gameWhatIfs(row.Odds.Game)
		if maps.DeleteFunc(own, func(flag, _ string) bool { return shared[flag] != "" }); len(own) > 0 {
			table.Add(block.Text(row.File), block.Words(own.In(bomber.Words)))
		}
	}
	if len(table.Rows) > 0 {
		blocks = []block.Block{block.Heading(engine.Say("What-ifs of single cards")), table,
			block.Caveat{Block: block.Note(engine.Say("Cards with what-ifs of their own: %d of %d.", len(table.Rows), len(rows)))}}
	}
	return append(blocks, rulesNotes(shared)...)
}

func sweepSummary(rows []SweepRow) block.Paragraph {
	var sum float64
	for _, row := range rows {
		sum += row.Odds.PayoutRate.Value()
	}
	byRate := func(a, b SweepRow) int { return cmp.Compare(a.Odds.PayoutRate.Value(), b.Odds.PayoutRate.Value()) }
	worst, best := slices.MinFunc(rows, byRate), slices.MaxFunc(rows, byRate)
	return block.Paragraph(engine.Say("Over these %d cards the payout rate is %s on average, from %s (%s) to %s (%s).",
		len(rows), block.Rate(block.Float(sum/float64(len(rows)))),
		block.Rate(worst.Odds.PayoutRate), worst.File, block.Rate(best.Odds.PayoutRate), best.File))
}

type sweepData struct {
	Cards []SweepRow `json:"cards"`
}

// WriteJSON makes the data [reports.Streamed].
func (d sweepData) WriteJSON(w io.Writer) error { return render.JSONList(w, "cards", d.Cards) }

// MarshalJSON builds the row's object, which is large, only when it is asked for.
func (r SweepRow) MarshalJSON() ([]byte, error) {
	row := struct {
		File  string `json:"file"`
		Error string `json:"error,omitempty"`
		*oddsData
	}{File: r.File}
	if r.Err != nil {
		row.Error = r.Err.Error()
	} else {
		row.oddsData = new(oddsSheet{MeteorOdds: r.Odds, spread: r.Odds.Spread()}.data())
	}
	return json.Marshal(row)
}
