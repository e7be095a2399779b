// Package stardust holds the sheets of the Stardust Wonder Chance.
package stardust

import (
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Sheets are the game's part in the sheets that all games share.
var Sheets = sheet.Game{Name: "stardust", Subject: sheet.Of(subject)}

type oddsData struct {
	sheet.Method
	Open   int              `json:"open"`
	Double int              `json:"double"`
	Games  int              `json:"games"`
	Win    enumerate.Figure `json:"win"`
	WinBy  []gameData       `json:"win_by"`
	Left   []leftData       `json:"left"`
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
func Odds(odds *enumerate.StardustOdds) sheet.Page {
	card := odds.Card
	data := oddsData{Method: sheet.MethodOf("stardust", odds.Sampling), Open: card.Open, Double: card.Double, Games: card.Games, Win: odds.Win}
	winBy := block.Bars{Table: block.Table{Columns: []engine.Message{say("Game"), say("Won by then")}}}
	for i, win := range odds.WinBy {
		data.WinBy = append(data.WinBy, gameData{i + 1, win})
		winBy.Add(win.Value(), block.Count(i+1), block.Chance(win))
	}
	left := block.Bars{Table: block.Table{Columns: []engine.Message{say("Cells"), say("Chance")}}}
	for cells, chance := range odds.Left {
		data.Left = append(data.Left, leftData{cells, chance})
		left.Add(chance.Value(), block.Count(cells), block.Chance(chance))
	}
	method := block.Note(say("Exact, over every ordered draw. Marks carry over from game to game."))
	if odds.Sampling.Trials > 0 {
		method = sheet.SamplingNote(odds.Sampling)
	}
	return sheet.New(title(card), data,
		block.Figures{{Name: sheet.WinName(card.Games), Value: block.Chance(odds.Win), Lead: true}},
		block.Heading(say("Game by game")), winBy,
		block.Heading(say("Cells left open at the end")), left,
		method,
	)
}

func title(card stardust.Card) engine.Message {
	if card.Double > 0 {
		return say("Stardust: %d open, %d with two numbers", card.Open, card.Double)
	}
	return say("Stardust: %d open", card.Open)
}

func subject(odds *enumerate.StardustOdds) sheet.Page {
	whatIfs := sheet.WhatIfs{}
	whatIfs.Note("double", strconv.Itoa(odds.Card.Double), "0")
	whatIfs.Note("games", strconv.Itoa(odds.Card.Games), strconv.Itoa(engine.Games))
	return sheet.New(title(odds.Card), whatIfs, block.Paragraph(say("Games: %d.", odds.Card.Games)))
}

func say(format string, values ...any) engine.Message { return engine.Say(format, values...) }
