package stardust

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type playData struct {
	Game   string     `json:"game"`
	Open   int        `json:"open"`
	Double int        `json:"double"`
	Games  int        `json:"games"`
	Won    bool       `json:"won"`
	Steps  []stepData `json:"steps"`
}

type stepData struct {
	Game int              `json:"game"`
	Ball int              `json:"ball"`
	Cell int              `json:"cell"`
	Left int              `json:"left"`
	Win  enumerate.Figure `json:"win"`
}

// Play returns the page that shows a Wonder Chance ball by ball, given the odds before the first step and after each.
func Play(steps []stardust.Step, odds []*enumerate.StardustOdds) reports.Page {
	card := odds[0].Question.Card
	now := card.Due()
	data := &playData{Game: "stardust", Open: now.Open, Double: now.Double, Games: now.Games, Steps: []stepData{}}
	table := block.Table{Columns: []engine.Message{engine.Say("Game"), engine.Say("Ball"), engine.Say("Cell filled"), engine.Say("Still open"), engine.Say("Win rate")}}
	for i, step := range steps {
		win, cell := odds[i+1].Win, block.Value{}
		if now = step.After; step.Cell > 0 {
			cell = block.Count(step.Cell)
		}
		data.Steps = append(data.Steps, stepData{now.Game, now.After, step.Cell, now.Open, win})
		table.AddBar(win.Value(), block.Count(now.Game), block.Count(now.After), cell, block.Count(now.Open), block.Rate(win))
	}
	end := sheet.UnderWay(now.Game, now.Games, now.After)
	if data.Won = now.Open == 0; data.Won {
		end = block.Paragraph(engine.Say("Won with ball %d of game %d.", now.After, now.Game))
	} else if now.Due().After == engine.Balls {
		end = block.Paragraph(engine.Say("Not won. Cells left open: %d.", now.Open))
	}
	return reports.NewPage(title(card), data, block.Figures{{Name: engine.Say("Win rate at the start"), Value: block.Chance(odds[0].Win)}}, table, end)
}
