// Package meteor holds the sheets of Meteor Bomber.
package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page that sets a game's exact odds beside a sample.
func Check(check *enumerate.Check) reports.Page {
	game := check.Odds.(*enumerate.MeteorOdds).Game
	board := gameBoard(game, nil)
	page := reports.NewPage(title(game.Card()), gameWhatIfs(game), append(soFar(game), board, legend(board))...)
	page.Add(gameNotes(game)...)
	return reports.Check("meteor", page, check)
}

type mainFiguresData struct {
	PayoutRate enumerate.Figure `json:"payout_rate"`
	Clear      enumerate.Figure `json:"clear"`
	AnyWin     enumerate.Figure `json:"any_win"`
	MeanChain  enumerate.Figure `json:"mean_chain"`
}

func mainFiguresOf(odds *enumerate.MeteorOdds) mainFiguresData {
	return mainFiguresData{odds.PayoutRate, odds.Clear, odds.AnyWin, odds.MeanChain}
}

type sampleData struct {
	sheet.Method
	mainFiguresData
	Chests  []sampledChestData `json:"chests"`
	WhatIfs sheet.WhatIfs      `json:"what_if,omitempty"`
}

type sampledChestData struct {
	Open enumerate.Figure `json:"open"`
}

// Sample returns the page of a Meteor Bomber game's sampled odds.
func Sample(sample *enumerate.MeteorOdds) reports.Page {
	game, card := sample.Game, sample.Game.Card()
	data := sampleData{sheet.MethodOf("meteor", sample.Sampling), mainFiguresOf(sample), nil, gameWhatIfs(game)}
	figures := sampledFigures(enumerate.MeteorFigures(data.mainFiguresData))
	for _, level := range winLevels {
		figures = append(figures, block.Figure{Name: level.name, Value: block.Rate(sample.AtLeast(level.payout))})
	}
	for _, chest := range sample.Chests {
		data.Chests = append(data.Chests, sampledChestData{chest.Open})
	}
	page := reports.NewPage(title(card), data)
	if game.Due() == 0 {
		page.Add(finished(game, 0)...)
		return page
	}
	s := oddsSheet{MeteorOdds: sample}
	page.Add(s.position(figures)...)
	page.Add(block.Heading(engine.Say("Chests, from the left")), s.chests(), sheet.SamplingNote(sample.Sampling))
	page.Add(gameNotes(game)...)
	return page
}

func sampledFigures(f enumerate.MeteorFigures) block.Figures {
	return block.Figures{
		{Name: engine.Say("Payout rate"), Value: block.Rate(f.PayoutRate), Lead: true},
		{Name: engine.Say("All-clear rate"), Value: block.Rate(f.Clear)},
		{Name: engine.Say("Mean longest chain"), Value: block.Number(f.MeanChain, 3)},
		{Name: engine.Say("Any win"), Value: block.Rate(f.AnyWin)},
	}
}
