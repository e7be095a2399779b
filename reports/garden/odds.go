package garden

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type oddsData struct {
	sheet.Method
	Layout     []int             `json:"layout"`
	Hit        []int             `json:"hit"`
	PayoutRate enumerate.Figure  `json:"payout_rate"`
	Unturned   *enumerate.Figure `json:"unturned_rate,omitempty"`
	Lines      []linesData       `json:"lines"`
	Turns      sheet.Series      `json:"turns,omitzero"`
	Best       *int              `json:"best,omitempty"`
	WhatIfs    sheet.WhatIfs     `json:"what_if,omitempty"`
}

type linesData struct {
	Lines  int              `json:"lines"`
	Draws  *uint64          `json:"draws,omitempty"`
	Chance enumerate.Figure `json:"chance"`
}

func oddsDataOf(odds *enumerate.GardenOdds) oddsData {
	game := odds.Question.Game
	data := oddsData{
		Method: sheet.MethodOf("garden", odds.Sampling), Layout: game.Free, Hit: append([]int{}, game.Hit...),
		PayoutRate: odds.PayoutRate, WhatIfs: whatIfs(game),
		Turns: sheet.Series{NumberKey: "turn", FigureKey: "payout_rate", Figures: odds.Turns},
	}
	for lines, chance := range odds.Lines {
		data.Lines = append(data.Lines, linesData{Lines: lines, Chance: chance})
	}
	for lines := range odds.Draws {
		data.Lines[lines].Draws, data.Unturned = &odds.Draws[lines], &odds.Unturned
	}
	if len(odds.Turns) > 0 {
		data.Best = &odds.Best
	}
	return data
}

// Odds returns the page of the odds, exact or sampled.
func Odds(odds *enumerate.GardenOdds) reports.Page {
	game := odds.Question.Game
	boards := block.Gallery{board(game, game.Hit, engine.Message{})}
	if odds.Best != 0 {
		boards = block.Gallery{board(game, game.Hit, engine.Say("Now")), board(game, garden.Turned(game.Hit, odds.Best), engine.Say("After the best turn"))}
	}
	page := reports.NewPage(title(game.Free), oddsDataOf(odds), boards, headline(odds))
	if len(odds.Turns) > 0 {
		page.Add(block.Heading(engine.Say("What each turn is worth")), turnBars(odds.Turns))
	}
	lines := block.Bars{Table: block.Table{Columns: []engine.Message{engine.Say("Lines"), engine.Say("Base pay"), engine.Say("Chance")}}}
	for count, chance := range odds.Lines {
		lines.Add(chance.Value(), block.Count(count), sheet.Pay(game.PayFor(count)), block.Chance(chance))
	}
	page.Add(block.Heading(engine.Say("Lines at the end")), lines, block.Legend{
		Spelled: engine.Say("Cells are numbered by their place. F marks a FREE cell, and brackets a hit."),
		Drawn:   engine.Say("Cells are numbered by their place. Gold cells are FREE, round ones turn, and ringed ones are hit."),
	})
	page.Add(whatIfs(game).Caveats(words)...)
	page.Add(rulesNote(), sheet.MethodNote(odds.Sampling))
	return page
}

func headline(odds *enumerate.GardenOdds) (figures block.Figures) {
	game, name := odds.Question.Game, engine.Say("Payout rate")
	if len(odds.Turns) > 0 {
		figures = append(figures, block.Figure{Name: engine.Say("Best turn"), Value: block.Words(turnName(odds.Best)), Lead: true})
	}
	turns := !game.NoTurn && len(game.Hit) <= garden.TurnAfter
	if turns {
		name = engine.Say("Payout rate, turned well")
	}
	figures = append(figures, block.Figure{Name: name, Value: block.Rate(odds.PayoutRate), Lead: len(figures) == 0})
	if turns && odds.Sampling.Trials == 0 {
		figures = append(figures, block.Figure{Name: engine.Say("Never turned"), Value: block.Rate(odds.Unturned)})
	}
	return figures
}

const ringCells = 8

// turnName words a number of steps clockwise by the shorter way round.
func turnName(steps int) engine.Message {
	switch {
	case steps == 0:
		return engine.Say("Do not turn")
	case steps == ringCells/2:
		return engine.Say("Half a turn")
	case steps < ringCells/2:
		return engine.Say("%d clockwise", steps)
	}
	return engine.Say("%d anticlockwise", ringCells-steps)
}

func turnBars(turns []enumerate.Figure) block.Bars {
	bars := block.Bars{Table: block.Table{Columns: []engine.Message{engine.Say("Turn"), engine.Say("Payout rate")}}}
	for steps, rate := range turns {
		bars.Add(rate.Value(), block.Words(turnName(steps)), block.Rate(rate))
	}
	return bars
}

func rulesNote() block.Note {
	return block.Note(engine.Say("Each hit on a FREE cell besides the centre adds the base pay again. The best turn is the one, after ball 5, with the highest mean pay. The rules are from players' pages, and were not checked on a machine."))
}
