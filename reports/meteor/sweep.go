package meteor

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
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
	table := reports.NewSweepTable(engine.Say("Card file"), []engine.Message{
		engine.Say("Payout rate"), engine.Say("All-clear rate"), engine.Say("Any win"), engine.Say("Mean longest chain"), engine.Say("Top payout"),
	}, engine.Say("What-ifs"))
	var solved []SweepRow
	for _, row := range rows {
		line := reports.SweepRow{File: row.File, Label: row.File, Err: row.Err, Notes: row.Warnings, Own: row.Warnings}
		if odds := row.Odds; row.Err == nil {
			line.Object = func() ([]byte, error) { return json.Marshal(oddsSheet{MeteorOdds: odds, spread: odds.Spread()}.data()) }
			line.Figures = []block.Value{
				block.Rate(odds.PayoutRate), block.Rate(odds.Clear), block.Rate(odds.AtLeast(1)),
				block.Number(odds.MeanChain, 2), multiple(odds.Payouts[len(odds.Payouts)-1].Payout),
			}
			line.More = []block.Value{block.Words(gameWhatIfs(odds.Game).In(bomber.Words))}
			solved = append(solved, row)
		}
		table.Add(line)
	}
	var summary []block.Block
	if len(solved) > 1 {
		summary = append(summary, sweepSummary(solved))
	}
	page := table.Page(engine.Say("Meteor Bomber: exact odds, card by card"), engine.Say("Cards that could not be used"), summary...)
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
