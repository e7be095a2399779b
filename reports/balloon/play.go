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
		page.Add(block.Caveat(engine.Say("The game is not over. Balls still to come: %d.", toCome)))
	}
	for _, line := range outcome.Lines {
		page.Add(block.Paragraph(engine.Say("A line of %d: %s", len(line), sheet.List(line))))
	}
	page.Add(data.WhatIfs.Caveats(words)...)
	page.Add(legend, rulesNote)
	return page
}
