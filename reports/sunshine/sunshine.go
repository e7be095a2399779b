// Package sunshine holds the sheets of the Sunshine Wonder Chance.
package sunshine

import (
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page of a check of this game.
func Check(check *enumerate.Check) reports.Page {
	q := check.Odds.(*enumerate.SunshineOdds).Question
	whatIfs := refillWhatIf(q)
	whatIfs.Note("games", strconv.Itoa(q.Rules.Games), strconv.Itoa(engine.Games))
	subject := block.Paragraph(engine.Say("Games: %d. Refills: %s.", q.Rules.Games, q.Rules.Refill.String()))
	return reports.Check("sunshine", reports.NewPage(title(q), whatIfs, subject), check)
}

type oddsData struct {
	sheet.Method
	Layout      string           `json:"layout"`
	Doubles     int              `json:"doubles"`
	Games       int              `json:"games"`
	Refill      string           `json:"refill"`
	Win         enumerate.Figure `json:"win"`
	MeanAnimas  enumerate.Figure `json:"mean_animas"`
	FirstBonus  enumerate.Figure `json:"twelve_or_fewer"`
	SecondBonus enumerate.Figure `json:"nine_or_fewer"`
	Totals      sheet.Series     `json:"totals"`
}

func dataOf(odds *enumerate.SunshineOdds) oddsData {
	q := odds.Question
	data := oddsData{
		Method: sheet.MethodOf("sunshine", odds.Sampling), Layout: q.Layout.String(), Doubles: q.Layout.Doubles(),
		Games: q.Rules.Games, Refill: q.Rules.Refill.String(),
		Win: odds.Win, MeanAnimas: odds.MeanAnimas, FirstBonus: odds.FirstBonus, SecondBonus: odds.SecondBonus,
		Totals: sheet.Series{NumberKey: "animas", FigureKey: "chance", Figures: odds.Totals},
	}
	if q.Shuffled > 0 {
		data.Layout, data.Doubles = "random", q.Shuffled
	}
	return data
}

// Odds returns the page of the odds, exact or sampled.
func Odds(odds *enumerate.SunshineOdds) reports.Page {
	q := odds.Question
	page := reports.NewPage(title(q), dataOf(odds))
	if q.Shuffled == 0 {
		page.Add(board(q.Layout))
	}
	page.Add(figures(odds), block.Heading(engine.Say("Animas collected")), totals(odds))
	if q.Shuffled == 0 && !q.Layout.Real() {
		page.Add(block.Caveat(engine.Say("This board is a what-if. A real one has an empty start square and %d animas, with %d to %d doubles.",
			sunshine.RealAnimas, sunshine.MinDoubles, sunshine.MaxDoubles)))
	}
	page.Add(refillWhatIf(q).Caveats(sheet.Words{"refill": engine.Say("Refills")})...)
	method := block.Note(engine.Say("Exact, over every ordered draw and every refill. Totals that are rarer than one in a million are in the JSON alone."))
	if odds.Sampling.Trials > 0 {
		method = sheet.SamplingNote(odds.Sampling)
	}
	page.Add(method, block.Note(engine.Say("The steps of each number are fitted to published figures, and the refills are a player's estimate.")))
	return page
}

func title(q enumerate.SunshineQuestion) engine.Message {
	if q.Shuffled > 0 {
		return engine.Say("Sunshine: shuffled boards with %d doubles", q.Shuffled)
	}
	return engine.Say("Sunshine: %s", q.Layout.Grouped())
}

func figures(odds *enumerate.SunshineOdds) block.Figures {
	return block.Figures{
		{Name: sheet.WinName(odds.Question.Rules.Games), Value: block.Chance(odds.Win), Lead: true},
		{Name: engine.Say("Mean animas"), Value: block.Number(odds.MeanAnimas, 2)},
		{Name: engine.Say("%d or fewer", sunshine.FirstBonus), Value: block.Chance(odds.FirstBonus)},
		{Name: engine.Say("%d or fewer", sunshine.SecondBonus), Value: block.Chance(odds.SecondBonus)},
	}
}

// totals leaves out the rarest, whose decimals would leave the bars no room.
func totals(odds *enumerate.SunshineOdds) block.Table {
	return sheet.Series{Figures: odds.Totals}.Bars(engine.Say("Animas"), engine.Say("Chance"), 1e-6)
}

// board draws the loop clockwise, from the start square at the top left.
func board(layout sunshine.Layout) block.Board {
	const side = sunshine.Squares / 4
	rows := make([][]block.Tile, side+1)
	for row := range rows {
		rows[row] = make([]block.Tile, side+1)
	}
	for square, animas := range layout {
		along := square % side
		place := [...][2]int{{0, along}, {along, side}, {side, side - along}, {side - along, 0}}[square/side]
		rows[place[0]][place[1]] = block.Tile{
			Text: strconv.Itoa(int(animas)), Colour: [...]block.Colour{block.Faint, block.Yellow, block.Red}[animas],
			Shape: block.Square, Marked: square == 0,
		}
	}
	return block.Board{Caption: engine.Say("Clockwise from the top left. Animas: %d; doubles: %d", layout.Animas(), layout.Doubles()), Rows: rows}
}

func refillWhatIf(q enumerate.SunshineQuestion) sheet.WhatIfs {
	whatIfs := sheet.WhatIfs{}
	whatIfs.Note("refill", q.Rules.Refill.String(), sunshine.StandardRefill)
	return whatIfs
}
