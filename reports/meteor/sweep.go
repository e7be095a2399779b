package meteor

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A Row is one of the cards of a sweep or a review: its odds, or why it has none.
type Row struct {
	File     string
	Odds     *enumerate.MeteorOdds
	Err      error
	Warnings []engine.Message // about its file
}

// Sweep returns the page of many Meteor Bomber cards, one row each. Its CSV
// has the same columns whatever the cards, so that the tables of shards can be joined.
func Sweep(rows []Row, view View) reports.Page {
	table := reports.SweepTable{Name: engine.Say("Card file"), Sort: view.Sort, More: []engine.Message{engine.Say("What-ifs")}, Figures: []engine.Message{
		engine.Say("Payout rate"), engine.Say("All-clear rate"), engine.Say("Any win"), engine.Say("Mean longest chain"), engine.Say("Top payout"),
	}}
	if view.Detail {
		table.More = append(table.More, traitNames...)
	}
	var solved []Row
	for _, row := range rows {
		line := reports.SweepRow{File: row.File, Label: row.File, Err: row.Err, Notes: row.Warnings, Marks: row.Warnings}
		if odds := row.Odds; row.Err == nil {
			line.Object = func() ([]byte, error) {
				data := oddsSheet{MeteorOdds: odds, spread: odds.Spread()}.data()
				if view.Detail {
					data.Traits = new(traitsOf(odds))
				}
				return json.Marshal(data)
			}
			line.Figures = []block.Value{
				block.Rate(odds.PayoutRate), block.Rate(odds.Clear), block.Rate(odds.AtLeast(1)),
				block.Number(odds.MeanChain, 2), multiple(odds.Payouts[len(odds.Payouts)-1].Payout),
			}
			if line.More = []block.Value{block.Words(gameWhatIfs(odds.Game).In(bomber.Words))}; view.Detail {
				line.More = append(line.More, traitValues(odds)...)
			}
			line.Score, line.Board = odds.PayoutRate.Value(), func() block.Board { return gameBoard(odds.Game, nil) }
			solved = append(solved, row)
		}
		table.Rows = append(table.Rows, line)
	}
	var summary []block.Block
	if len(solved) > 1 {
		summary = append(summary, sweepSummary(solved))
	}
	if view.Detail && len(solved) > 0 {
		summary = append(summary, traitsSection(solved, view.Sort)...)
	}
	page := table.Page(engine.Say("Meteor Bomber: exact odds, card by card"), engine.Say("Cards that could not be used"), summary...)
	page.Add(sweepNotes(solved)...)
	return page
}

// traitsData is what --detail tells of a card in a sweep.
type traitsData struct {
	WithoutClear enumerate.Figure `json:"rate_without_clear"`
	Armed        []int            `json:"armed"`
	Mix          [3]int           `json:"mix"`
}

func traitsOf(odds *enumerate.MeteorOdds) traitsData {
	traits, grid := traitsData{WithoutClear: withoutClear(odds), Armed: []int{}}, odds.Game.Card().Grid
	for number := 1; number <= engine.Pockets; number++ {
		if cell := grid.Cell(number); cell != nil {
			if traits.Mix[cell.Kind-meteor.Bomb]++; cell.Colour == meteor.Armed {
				traits.Armed = append(traits.Armed, number)
			}
		}
	}
	return traits
}

var (
	withoutClearName = engine.Say("Without the all-clear")
	traitNames       = []engine.Message{withoutClearName, engine.Say("Chests"), engine.Say("Each opens (%%)"), engine.Say("Armed"), engine.Say("Kinds")}
)

func withoutClear(odds *enumerate.MeteorOdds) enumerate.Figure {
	return figure.Exact(new(big.Rat).Sub(odds.PayoutRate.Fraction(), odds.ClearPay.Fraction()))
}

func traitValues(odds *enumerate.MeteorOdds) []block.Value {
	var opens []string
	for _, chest := range odds.Chests {
		opens = append(opens, wholePercent(chest.Open.Value()))
	}
	traits := traitsOf(odds)
	return []block.Value{
		block.Rate(traits.WithoutClear), block.Text(odds.Game.Card().Chests.String()), block.Text(strings.Join(opens, " ")),
		block.Text(strings.Trim(fmt.Sprint(traits.Armed), "[]")), block.Text(fmt.Sprintf("%d* %d> %d<", traits.Mix[0], traits.Mix[1], traits.Mix[2])),
	}
}

// wholePercent writes a chance without its sign. It reads 0 or 100 only if it is.
func wholePercent(chance float64) string {
	switch {
	case 0 < chance && chance < 0.01:
		return "<1"
	case 0.99 < chance && chance < 1:
		return ">99"
	}
	return fmt.Sprintf("%.0f", 100*chance)
}

func traitsSection(rows []Row, sort bool) []block.Block {
	if sort {
		rows = slices.SortedStableFunc(slices.Values(rows), func(a, b Row) int { return byRate(b, a) })
	}
	const first = 3 // the columns of the first table, as one of them all is too wide for a terminal
	name := []engine.Message{engine.Say("Card file")}
	chests, numbers := block.Table{Columns: slices.Concat(name, traitNames[:first])}, block.Table{Columns: slices.Concat(name, traitNames[first:])}
	for _, row := range rows {
		file, values := []block.Value{block.Text(row.File)}, traitValues(row.Odds)
		chests.Add(slices.Concat(file, values[:first])...)
		numbers.Add(slices.Concat(file, values[first:])...)
	}
	return []block.Block{block.Heading(engine.Say("What sets them apart")), chests, numbers}
}

func byRate(a, b Row) int {
	return cmp.Compare(a.Odds.PayoutRate.Value(), b.Odds.PayoutRate.Value())
}

// sweepNotes state once the what-ifs that all the rows share, and list those of single cards.
func sweepNotes(rows []Row) (blocks []block.Block) {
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
			block.Caveat(engine.Say("Cards with what-ifs of their own: %d of %d.", len(table.Rows), len(rows)))}
	}
	return append(blocks, rulesNotes(shared)...)
}

func sweepSummary(rows []Row) block.Paragraph {
	var sum float64
	for _, row := range rows {
		sum += row.Odds.PayoutRate.Value()
	}
	worst, best := slices.MinFunc(rows, byRate), slices.MaxFunc(rows, byRate)
	return block.Paragraph(engine.Say("Over these %d cards the payout rate is %s on average, from %s (%s) to %s (%s).",
		len(rows), block.Rate(block.Float(sum/float64(len(rows)))),
		block.Rate(worst.Odds.PayoutRate), worst.File, block.Rate(best.Odds.PayoutRate), best.File))
}
