// Package stardust holds the sheets of the Stardust Wonder Chance.
package stardust

import (
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
	"github.com/lottaodds/lotta/reports/wonder"
)

// Check returns the page of a check of this game.
func Check(check *enumerate.Check) reports.Page {
	card, whatIfs := check.Odds.(*enumerate.StardustOdds).Question.Card, sheet.WhatIfs{}
	whatIfs.Note("double", strconv.Itoa(card.Double), "0")
	whatIfs.Note("games", strconv.Itoa(card.Games), strconv.Itoa(engine.Games))
	subject := block.Paragraph(engine.Say("Games: %d.", card.Games))
	if card.Game > 0 {
		whatIfs["game"], whatIfs["after"] = strconv.Itoa(card.Game), strconv.Itoa(card.After)
		subject = sheet.UnderWay(card.Game, card.Games, card.After)
	}
	return reports.Check("stardust", reports.NewPage(title(card), whatIfs, subject), check)
}

type oddsData struct {
	sheet.Method
	Open   int              `json:"open"`
	Double int              `json:"double"`
	Games  int              `json:"games"`
	Win    enumerate.Figure `json:"win"`
	WinBy  sheet.Series     `json:"win_by"`
	Left   sheet.Series     `json:"left"`

	Current int        `json:"current_game,omitempty"`
	After   *int       `json:"after,omitempty"`
	Next    []nextData `json:"next,omitempty"`
}

type nextData struct {
	Numbers int              `json:"numbers"`
	Chance  enumerate.Figure `json:"chance"`
	Win     enumerate.Figure `json:"win"`
}

// Odds returns the page of a Stardust card's odds, exact or sampled.
func Odds(odds *enumerate.StardustOdds) reports.Page {
	card := odds.Question.Card
	data := oddsData{
		Method: sheet.MethodOf("stardust", odds.Sampling), Open: card.Open, Double: card.Double, Games: card.Games, Win: odds.Win,
		WinBy: sheet.Series{NumberKey: "game", FigureKey: "win", First: max(card.Game, 1), Figures: odds.WinBy[max(card.Game-1, 0):]},
		Left:  sheet.Series{NumberKey: "cells", FigureKey: "chance", Figures: odds.Left},
	}
	page := reports.NewPage(title(card), &data, block.Figures{{Name: sheet.WinName(card.Games), Value: block.Chance(odds.Win), Lead: true}})
	if card.Game > 0 {
		data.Current, data.After = card.Game, &card.After
		page.Add(block.Caveat(sheet.UnderWay(card.Game, card.Games, card.After)))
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
		block.Heading(engine.Say("Game by game")), data.WinBy.Bars(engine.Say("Game"), engine.Say("Won by then"), 0),
		block.Heading(engine.Say("Cells left open at the end")), data.Left.Bars(engine.Say("Cells"), engine.Say("Chance"), 0),
		block.Note(engine.Say("Marks carry over from game to game.")), sheet.MethodNote(odds.Sampling),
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

// published holds the win rates of medalgamefan.com, by open cells and then by those with two numbers.
var published = [stardust.Cells + 1][2]float64{1: {.685, .907}, 4: {.205}, 5: {.133}, 6: {.085}}

// Ranking returns the part of some cards in the ranking of the Wonder Chances.
func Ranking(cards []*enumerate.StardustOdds) (section wonder.Section) {
	type question struct {
		Game   string `json:"game"`
		Open   int    `json:"open"`
		Double int    `json:"double,omitempty"`
	}
	for _, odds := range cards {
		q, variant := odds.Question, engine.Say("%d open", odds.Question.Open)
		if q.Double > 0 {
			variant = engine.Say("%d open, two numbers", q.Open)
		}
		section.Entries = append(section.Entries, wonder.Entry{
			Question: question{"stardust", q.Open, q.Double}, Game: engine.Say("Stardust"), Variant: variant,
			Clear: odds.WinBy[0], Win: odds.Win, PublishedWin: published[q.Open][min(q.Double, 1)],
		})
	}
	section.Blocks = []block.Block{
		block.Heading(engine.Say("Stardust")),
		block.Paragraph(engine.Say("Three games of eight balls from 25 pockets. Each open cell holds one number, or two of which either will do. Marks carry over from game to game, and filling every cell wins.")),
		block.Command("lotta odds stardust 6"), sheet.Credit("medalgamefan.com"),
	}
	return section
}
