// Package tree holds the sheets of Anima Tree and Heaven Tree.
package tree

import (
	"slices"
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page of a check of either game.
func Check(check *enumerate.Check) reports.Page {
	game := check.Odds.(*enumerate.TreeOdds).Question.Game
	settings := whatIfs(game)
	return reports.Check(name(game), reports.NewPage(title(game), settings, settings.Caveats(words)...), check)
}

func name(game tree.Game) string {
	if game.Heaven {
		return "heaven"
	}
	return "tree"
}

var words = sheet.Words{"odds-up": engine.Say("Odds-ups on floor 1"), "odds": engine.Say("Pay for floors 4 to 9"), "floor": engine.Say("Floor that the run is on")}

func whatIfs(game tree.Game) sheet.WhatIfs {
	settings := sheet.WhatIfs{}
	settings.Note("odds-up", sheet.List(game.OddsUp), "")
	settings.Note("odds", sheet.PayTable(game.Pay), "")
	settings.Note("floor", strconv.Itoa(max(game.Start, 1)), "1")
	return settings
}

func title(game tree.Game) engine.Message {
	switch {
	case !game.Heaven:
		return engine.Say("Anima Tree: %dFUP", game.Jumps[0])
	case len(game.Jumps) == 1:
		return engine.Say("Heaven Tree: %dFUP", game.Jumps[0])
	}
	return engine.Say("Heaven Tree: %dFUP, and %dFUP on floor 2", game.Jumps[0], game.Jumps[1])
}

type oddsData struct {
	sheet.Method
	Jumps      []int             `json:"jumps"`
	Win        enumerate.Figure  `json:"win"`
	PayoutRate *enumerate.Figure `json:"payout_rate,omitempty"`
	Floors     []floorData       `json:"floors"`
	Runs       []floorData       `json:"runs"`
	WhatIfs    sheet.WhatIfs     `json:"what_if,omitempty"`
}

type floorData struct {
	Floor int              `json:"floor"`
	Reach enumerate.Figure `json:"reach"`
	Apple enumerate.Figure `json:"apple,omitzero"`
}

func oddsDataOf(odds *enumerate.TreeOdds) oddsData {
	game := odds.Question.Game
	data := oddsData{Method: sheet.MethodOf(name(game), odds.Sampling), Jumps: game.Jumps, Win: odds.Win, PayoutRate: odds.PayoutRate, WhatIfs: whatIfs(game)}
	for i, reach := range odds.Reach {
		data.Floors = append(data.Floors, floorData{i + 1, reach, odds.Apple[i]})
	}
	for i, reach := range odds.Runs {
		data.Runs = append(data.Runs, floorData{Floor: (i + 1) * enumerate.RunStride, Reach: reach})
	}
	return data
}

// Odds returns the page of the odds, exact or sampled.
func Odds(odds *enumerate.TreeOdds) reports.Page {
	game, data := odds.Question.Game, oddsDataOf(odds)
	figures := block.Figures{{Name: engine.Say("Win (floor %d or higher)", tree.Winning), Value: block.Chance(odds.Win), Lead: true}}
	caveat := engine.Say("Anima Tree's pay table is not known. For a payout rate, read it off the machine and give it as the odds.")
	switch {
	case game.Heaven:
		figures = append(figures, block.Figure{Name: engine.Say("Payout rate (a loose fit)"), Value: block.Rate(*odds.PayoutRate), Lead: true})
		caveat = looseFit()
	case odds.PayoutRate != nil:
		figures = append(figures, block.Figure{Name: engine.Say("Payout rate"), Value: block.Rate(*odds.PayoutRate), Lead: true})
		caveat = engine.Say("The payout rate is that of one game, by the odds that were given.")
	}
	runs := block.Table{Columns: []engine.Message{engine.Say("Floor"), engine.Say("Reached")}}
	for _, run := range data.Runs[game.Start/enumerate.RunStride:] {
		runs.Add(block.Count(run.Floor), block.Chance(run.Reach))
	}
	sections := [][]block.Block{{
		block.Heading(engine.Say("One game, floor by floor")),
		sheet.Series{First: 1, Figures: odds.Reach}.Bars(engine.Say("Floor"), engine.Say("Reached"), 0),
		sheet.Series{First: 1, Figures: odds.Apple}.Bars(engine.Say("Floor"), engine.Say("Apple won"), 0),
	}, {block.Heading(engine.Say("A run of wins")), runs}}
	if game.Start > 1 { // the run is what was asked about, and its next fiftieth floor leads
		goal := data.Runs[game.Start/50*5+4]
		for i := range figures {
			figures[i].Lead = false
		}
		figures = slices.Insert(figures, 0, block.Figure{Name: engine.Say("A run reaches floor %d", goal.Floor), Value: block.Chance(goal.Reach), Lead: true})
		sections[0] = append(sections[0], block.Note(engine.Say("One game counts the floor on which it starts as floor 1.")))
		slices.Reverse(sections)
	}
	page := reports.NewPage(title(game), data, figures, block.Paragraph(caveat))
	page.Add(slices.Concat(sections...)...)
	page.Add(whatIfs(game).Caveats(words)...)
	page.Add(block.Note(rules()), sheet.MethodNote(odds.Sampling))
	return page
}

func looseFit() engine.Message {
	return engine.Say("Heaven Tree's payout rate is the weakest part of our fit. How odds-ups add up is a guess, which comes within 2.5 points of the published rates.")
}

func rules() engine.Message {
	return engine.Say("A floor's apple is the chance of winning one that sits there. In a run, each game starts from the floor on which the last one won, and is taken to have the same jumps. The rules of the climb were fitted to published samples, and were not checked on a machine.")
}
