package balloon

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/balloon"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type playData struct {
	Game       string                   `json:"game"`
	Layout     []int                    `json:"layout"`
	Balls      []int                    `json:"balls"`
	Finished   bool                     `json:"finished"`
	Placing    enumerate.BalloonPlacing `json:"placing"`
	Lines      [][]int                  `json:"lines"`
	Multiplier int                      `json:"multiplier"`
	Payout     float64                  `json:"payout"`
	WhatIfs    sheet.WhatIfs            `json:"what_if,omitempty"`
}

// Play returns the page of one game, from the exact odds after its fifth ball and the cells that all its balls hit.
// The FREEs are the player's own, or else the best.
func Play(odds *enumerate.BalloonOdds, hits []int) reports.Page {
	game, placing := odds.Question.Game, odds.Placings[0]
	if odds.Own != nil {
		placing = *odds.Own
	}
	outcome, toCome := balloon.Score(hits, placing.Cells), engine.Balls-len(hits)
	data := playData{
		Game: "balloon", Layout: append([]int{}, game.Plus...), Balls: hits, Finished: toCome == 0, Placing: placing,
		Lines: append([][]int{}, outcome.Lines...), Multiplier: outcome.Multiplier, Payout: float64(outcome.Pay) / balloon.Bet, WhatIfs: whatIfs(game),
	}
	var boards block.Gallery
	for _, balls := range slices.Compact([]int{balloon.PlaceAfter, len(hits)}) {
		game.Hit = hits[:balls]
		boards = append(boards, board(game, placing.Cells, engine.Say("After %s", sheet.List(game.Hit))))
	}
	page := reports.NewPage(title(game), data, boards, block.Figures{
		{Name: engine.Say("Payout"), Value: sheet.Pay(outcome.Pay), Lead: true},
		{Name: engine.Say("Multiplier"), Value: block.Count(outcome.Multiplier)},
		{Name: engine.Say("Payout rate after placing"), Value: block.Rate(placing.PayoutRate)},
	})
	if toCome > 0 {
		page.Add(block.Caveat{Block: block.Paragraph(engine.Say("The game is not over. Balls still to come: %d.", toCome))})
	}
	if len(outcome.Lines) > 0 {
		page.Add(linesTable(outcome.Lines))
	}
	page.Add(data.WhatIfs.Caveats(words)...)
	page.Add(legend, rulesNote)
	return page
}

// linesTable shows what the lines of each length pay.
func linesTable(lines [][]int) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Cells in a line"), engine.Say("Lines"), engine.Say("Base pay")}}
	var byLength [balloon.Side + 1][][]int
	for _, line := range lines {
		byLength[len(line)] = append(byLength[len(line)], line)
	}
	for length, alike := range byLength {
		if len(alike) > 0 {
			table.Add(block.Count(length), block.Count(len(alike)), sheet.Pay(balloon.Standard.For(alike)))
		}
	}
	return table
}
