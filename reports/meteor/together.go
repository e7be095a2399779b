package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type togetherData struct {
	sheet.Method
	PayoutRate enumerate.Figure `json:"payout_rate"`
	AnyWin     enumerate.Figure `json:"any_win"`
	Clear      enumerate.Figure `json:"clear"`
	AtLeast    []atLeastData    `json:"at_least"`
	enumerate.TogetherSpread
	Independent enumerate.TogetherSpread `json:"independent"`
	Cards       []togetherCardData       `json:"cards"`
}

type togetherCardData struct {
	File string `json:"file"`
	mainFiguresData
	WhatIfs sheet.WhatIfs `json:"what_if,omitempty"`
}

// Together returns the page of cards on one draw, which came from files.
func Together(odds *enumerate.TogetherOdds, files []string) reports.Page {
	data := &togetherData{
		Method: sheet.MethodOf("meteor", odds.Sampling), PayoutRate: odds.PayoutRate, AnyWin: odds.AnyWin, Clear: odds.Clear,
		TogetherSpread: odds.OneDraw, Independent: odds.OwnDraws,
	}
	figures := block.Figures{
		{Name: engine.Say("Payout rate"), Value: block.Rate(odds.PayoutRate), Lead: true},
		{Name: engine.Say("All lose"), Value: block.Rate(odds.OneDraw.AllLose)},
		{Name: engine.Say("All lose, if independent"), Value: block.Rate(odds.OwnDraws.AllLose)},
		{Name: engine.Say("Standard deviation"), Value: block.Multiple(block.Float(odds.OneDraw.Deviation))},
		{Name: engine.Say("Deviation, if independent"), Value: block.Multiple(block.Float(odds.OwnDraws.Deviation))},
		{Name: engine.Say("Some card clears"), Value: block.Rate(odds.Clear)},
	}
	for _, level := range winLevels {
		chance := odds.AtLeastTimes(int(level.payout / meteor.Bet))
		data.AtLeast, figures = append(data.AtLeast, atLeastData{level.payout, chance}), append(figures, block.Figure{Name: level.name, Value: block.Rate(chance)})
	}

	cards := block.Table{Columns: []engine.Message{engine.Say("Card file"), engine.Say("Payout rate")}}
	var rows []Row
	for i, card := range odds.Cards {
		data.Cards = append(data.Cards, togetherCardData{files[i], mainFiguresOf(card), gameWhatIfs(card.Game)})
		cards.AddBar(card.PayoutRate.Value(), block.Text(files[i]), block.Percent(card.PayoutRate, 1))
		rows = append(rows, Row{File: files[i], Odds: card})
	}
	page := reports.NewPage(engine.Say("Meteor Bomber: %d cards on one draw", len(files)), data,
		figures, block.Note(engine.Say("Every card has the same bet. Rates and multiples are of the whole bet.")),
		block.Heading(engine.Say("Card by card")), cards)
	page.Add(sweepNotes(rows)...)
	page.Add(sheet.SamplingNote(odds.Sampling))
	return page
}
