// Package stardust holds the sheets of the Stardust Wonder Chance.
package stardust

import (
	"strconv"

	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page of a check of this game.
func Check(check *enumerate.Check) reports.Page {
	return reports.Check("stardust", subject(check.Odds.(*enumerate.StardustOdds)), check)
}

type oddsData struct {
	sheet.Method
	Open   int              `json:"open"`
	Double int              `json:"double"`
	Games  int              `json:"games"`
	Win    enumerate.Figure `json:"win"`
	WinBy  []gameData       `json:"win_by"`
	Left   []leftData       `json:"left"`

	Current int        `json:"current_game,omitempty"`
	After   *int       `json:"after,omitempty"`
	Next    []nextData `json:"next,omitempty"`
}

type nextData struct {
	Numbers int              `json:"numbers"`
	Chance  enumerate.Figure `json:"chance"`
	Win     enumerate.Figure `json:"win"`
}

type gameData struct {
	Game int              `json:"game"`
	Win  enumerate.Figure `json:"win"`
}

type leftData struct {
	Cells  int              `json:"cells"`
	Chance enumerate.Figure `json:"chance"`
}

// Odds returns the page of a Stardust card's odds, exact or sampled.
func Odds(odds *enumerate.StardustOdds) reports.Page {
	card := odds.Card
	data := oddsData{Method: sheet.MethodOf("stardust", odds.Sampling), Open: card.Open, Double: card.Double, Games: card.Games, Win: odds.Win}
	winBy := block.Bars{Table: block.Table{Columns: []engine.Message{engine.Say("Game"), engine.Say("Won by then")}}}
	for i, win := range odds.WinBy {
		if i+1 >= card.Game {
			data.WinBy = append(data.WinBy, gameData{i + 1, win})
			winBy.Add(win.Value(), block.Count(i+1), block.Chance(win))
		}
	}
	left := block.Bars{Table: block.Table{Columns: []engine.Message{engine.Say("Cells"), engine.Say("Chance")}}}
	for cells, chance := range odds.Left {
		data.Left = append(data.Left, leftData{cells, chance})
		left.Add(chance.Value(), block.Count(cells), block.Chance(chance))
	}
	method := block.Note(engine.Say("Exact, over every ordered draw. Marks carry over from game to game."))
	if odds.Sampling.Trials > 0 {
		method = sheet.SamplingNote(odds.Sampling)
	}
	page := reports.NewPage(title(card), &data, block.Figures{{Name: sheet.WinName(card.Games), Value: block.Chance(odds.Win), Lead: true}})
	if card.Game > 0 {
		data.Current, data.After = card.Game, &card.After
		page.Add(sheet.UnderWay(card.Game, card.Games, card.After))
	}
	if len(odds.Next) > 0 {
		next := block.Table{Columns: []engine.Message{engine.Say("If it"), engine.Say("Chance"), engine.Say("Win rate")}}
		for _, ball := range odds.Next {
			data.Next = append(data.Next, nextData(ball))
			next.Add(block.Words(fills[ball.Numbers]), block.Rate(ball.Chance), block.Rate(ball.Win))
		}
		page.Add(block.Heading(engine.Say("The next ball")), next)
	}
	page.Add(
		block.Heading(engine.Say("Game by game")), winBy,
		block.Heading(engine.Say("Cells left open at the end")), left,
		method,
	)
	return page
}

// fills words what a ball does, by the numbers on the cell that it fills.
var fills = [...]engine.Message{engine.Say("Fills no cell"), engine.Say("Fills a cell of one number"), engine.Say("Fills a cell of two numbers")}

func title(card stardust.Card) engine.Message {
	if card.Double > 0 {
		return engine.Say("Stardust: %d open, %d with two numbers", card.Open, card.Double)
	}
	return engine.Say("Stardust: %d open", card.Open)
}

func subject(odds *enumerate.StardustOdds) reports.Page {
	whatIfs := sheet.WhatIfs{}
	whatIfs.Note("double", strconv.Itoa(odds.Card.Double), "0")
	whatIfs.Note("games", strconv.Itoa(odds.Card.Games), strconv.Itoa(engine.Games))
	if card := odds.Card; card.Game > 0 {
		whatIfs["game"], whatIfs["after"] = strconv.Itoa(card.Game), strconv.Itoa(card.After)
		return reports.NewPage(title(card), whatIfs, sheet.UnderWay(card.Game, card.Games, card.After))
	}
	return reports.NewPage(title(odds.Card), whatIfs, block.Paragraph(engine.Say("Games: %d.", odds.Card.Games)))
}
