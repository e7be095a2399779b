// Package balloon holds the sheets of Bingo Balloon.
package balloon

import (
	"slices"
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/balloon"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page of a check of this game.
func Check(check *enumerate.Check) reports.Page {
	game := check.Odds.(*enumerate.BalloonOdds).Question.Game
	settings := whatIfs(game)
	settings.Note("hit", sheet.List(game.Hit), "")
	return reports.Check("balloon", reports.NewPage(title(game), settings, settings.Caveats(words)...), check)
}

var words = sheet.Words{"hit": engine.Say("Cells hit"), "frees": engine.Say("FREEs whatever is hit")}

func whatIfs(game balloon.Game) sheet.WhatIfs {
	settings := sheet.WhatIfs{}
	if game.Frees != nil {
		settings["frees"] = strconv.Itoa(*game.Frees)
	}
	return settings
}

func title(game balloon.Game) engine.Message {
	if len(game.Plus) == 0 {
		return engine.Say("Bingo Balloon: no +FREE")
	}
	return engine.Say("Bingo Balloon: +FREE on %s", sheet.List(game.Plus))
}

// diamond draws a card, whose tiles paint finishes.
func diamond(caption engine.Message, paint func(cell int, tile *block.Tile)) block.Board {
	board := block.Board{Caption: caption}
	for _, cells := range balloon.Diamond() {
		row := make([]block.Tile, len(cells))
		for x, cell := range cells {
			if cell > 0 {
				row[x] = block.Tile{Text: strconv.Itoa(cell), Shape: block.Square}
				paint(cell, &row[x])
			}
		}
		board.Rows = append(board.Rows, row)
	}
	return board
}

// board draws a game's +FREE cells and hits, with FREEs on frees.
func board(game balloon.Game, frees []int, caption engine.Message) block.Board {
	return diamond(caption, func(cell int, tile *block.Tile) {
		if slices.Contains(game.Plus, cell) {
			tile.Sign, tile.Colour = "+", block.Green
		}
		if tile.Marked = slices.Contains(game.Hit, cell); tile.Marked {
			tile.Colour = block.Red
		}
		if slices.Contains(frees, cell) {
			tile.Letter, tile.Colour = "F", block.Gold
		}
	})
}

var legend = block.Legend{
	Spelled: engine.Say("Cells are numbered by their place. + marks a +FREE cell, F a FREE, and brackets a hit."),
	Drawn:   engine.Say("Cells are numbered by their place. + marks a +FREE cell, gold a FREE, and a ring a hit."),
}

var rulesNote = block.Note(engine.Say("Each FREE on a cell that is hit adds the base pay again. The best placing is the one with the highest mean pay. The rules are partly fitted to one analyst's figures, and were not checked on a machine."))

type oddsData struct {
	sheet.Method
	Layout     []int                      `json:"layout"`
	Hit        []int                      `json:"hit"`
	PayoutRate enumerate.Figure           `json:"payout_rate"`
	Placings   []enumerate.BalloonPlacing `json:"placings,omitempty"`
	Own        *enumerate.BalloonPlacing  `json:"own,omitempty"`
	WhatIfs    sheet.WhatIfs              `json:"what_if,omitempty"`
}

// Odds returns the page of the odds, exact or sampled.
func Odds(odds *enumerate.BalloonOdds) reports.Page {
	game := odds.Question.Game
	data := oddsData{
		Method: sheet.MethodOf("balloon", odds.Sampling), Layout: append([]int{}, game.Plus...), Hit: append([]int{}, game.Hit...),
		PayoutRate: odds.PayoutRate, Placings: odds.Placings, Own: odds.Own, WhatIfs: whatIfs(game),
	}
	page := reports.NewPage(title(game), data)
	rate := block.Figure{Name: engine.Say("Payout rate, placed well"), Value: block.Rate(odds.PayoutRate)}
	if len(odds.Placings) > 1 {
		page.Add(advice(odds, rate)...)
	} else {
		rate.Lead = true
		page.Add(board(game, nil, engine.Message{}), block.Figures{rate})
	}
	page.Add(data.WhatIfs.Caveats(words)...)
	page.Add(legend, rulesNote, sheet.MethodNote(odds.Sampling))
	return page
}

// advice shows the best placing beside the player's own, and then the runners-up.
func advice(odds *enumerate.BalloonOdds, rate block.Figure) []block.Block {
	game, best := odds.Question.Game, odds.Placings[0]
	boards := block.Gallery{board(game, best.Cells, engine.Say("Best placing"))}
	figures := block.Figures{{Name: engine.Say("Best placing"), Value: block.Text(sheet.List(best.Cells)), Lead: true}, rate}
	if own := odds.Own; own != nil {
		boards = append(boards, board(game, own.Cells, engine.Say("The best with your FREEs: %s", block.Rate(own.PayoutRate))))
		figures = append(figures, block.Figure{Name: engine.Say("Points given up"), Value: points(own.GivesUp), Cost: true})
	}
	bars := block.Table{Columns: []engine.Message{engine.Say("FREEs on"), engine.Say("Payout rate"), engine.Say("Points given up")}}
	for _, placing := range odds.Placings {
		bars.AddBar(placing.PayoutRate.Value(), block.Text(sheet.List(placing.Cells)), block.Rate(placing.PayoutRate), points(placing.GivesUp))
	}
	return []block.Block{
		boards, figures, block.Heading(engine.Say("The best placings")), bars,
		block.Note(engine.Say("Where a FREE is on a cell that is hit, any other hit cell does as well.")),
	}
}

// points shows a difference of rates in percentage points.
func points(difference enumerate.Figure) block.Value {
	return block.Rate(difference).As(block.Number(block.Float(100*difference.Value()), 2).Shown)
}
