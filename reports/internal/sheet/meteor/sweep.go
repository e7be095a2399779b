package meteor

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/render"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A SweepRow is one card of a sweep: its odds, or why it has none.
type SweepRow struct {
	File string
	Odds *enumerate.MeteorOdds
	Err  error
}

// Sweep returns the page of many Meteor Bomber cards, one row each. Its table
// has the same columns whatever the cards, so that the tables of shards can be joined.
func Sweep(rows []SweepRow) sheet.Page {
	table := block.Table{Columns: []engine.Message{
		say("Card file"), say("Payout rate"), say("All-clear rate"), say("Any win"), say("Mean longest chain"), say("Top payout"), say("Error"),
	}}
	var solved []SweepRow
	for _, row := range rows {
		values := make([]block.Value, len(table.Columns))
		values[0] = block.Text(row.File)
		if odds := row.Odds; row.Err == nil {
			top := inMedals(odds.Payouts[len(odds.Payouts)-1].Payout, 1)
			copy(values[1:], []block.Value{
				block.Rate(odds.PayoutRate), block.Percent(odds.Clear, 4), block.Rate(odds.AtLeast(1)),
				block.Number(odds.MeanChain, 2), block.Multiple(block.Float(top)),
			})
			solved = append(solved, row)
		} else {
			values[len(values)-1] = block.Words(say("%s", row.Err))
		}
		table.Add(values...)
	}
	page := sheet.New(say("Meteor Bomber: exact odds, card by card"), sweepData{rows}, table)
	if len(solved) > 1 {
		page.Add(sweepSummary(solved))
	}
	return page
}

func sweepSummary(rows []SweepRow) block.Paragraph {
	var sum float64
	for _, row := range rows {
		sum += row.Odds.PayoutRate.Value()
	}
	byRate := func(a, b SweepRow) int { return cmp.Compare(a.Odds.PayoutRate.Value(), b.Odds.PayoutRate.Value()) }
	worst, best := slices.MinFunc(rows, byRate), slices.MaxFunc(rows, byRate)
	return block.Paragraph(say("Over these %d cards the payout rate is %s on average, from %s (%s) to %s (%s).",
		len(rows), block.Rate(block.Float(sum/float64(len(rows)))),
		block.Rate(worst.Odds.PayoutRate), worst.File, block.Rate(best.Odds.PayoutRate), best.File))
}

type sweepData struct {
	Cards []SweepRow `json:"cards"`
}

// WriteJSON makes the data [sheet.Streamed].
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
