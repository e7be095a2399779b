package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type reviewData struct {
	Game     string       `json:"game"`
	Games    []recordData `json:"games"`
	Total    totalData    `json:"total"`
	Readings []scoreData  `json:"readings,omitempty"`
}

type recordData struct {
	File       string            `json:"file"`
	Error      string            `json:"error,omitempty"`
	Balls      []int             `json:"balls,omitempty"`
	Bet        int64             `json:"bet,omitempty"`
	PayoutRate *enumerate.Figure `json:"payout_rate,omitempty"`
	*reviewedData
}

type reviewedData struct {
	Payout meteor.Multiple `json:"payout"`
	study.Luck
	Won      *meteor.Multiple `json:"won,omitempty"`
	Agrees   *bool            `json:"agrees,omitempty"`
	Readings []readingData    `json:"readings,omitzero"`
	WhatIfs  sheet.WhatIfs    `json:"what_if,omitempty"`
}

type totalData struct {
	Games      int               `json:"games"`
	Draws      int               `json:"draws,omitempty"`
	PayoutRate *enumerate.Figure `json:"payout_rate,omitempty"`
	*sumData
}

type sumData struct {
	PaidRate float64 `json:"paid_rate"`
	study.Luck
	Method string  `json:"method"`
	Trials int64   `json:"trials,omitempty"`
	Seed   *uint64 `json:"seed,omitempty"`
}

func reviewDataOf(visit *study.Visit, rows []reviewedRow) reviewData {
	data := reviewData{Game: "meteor", Games: make([]recordData, len(rows)), Total: totalData{Games: len(visit.Games), Draws: visit.Draws}, Readings: scores(visit.Games)}
	for i, row := range rows {
		if data.Games[i].File = row.File; row.Err != nil {
			data.Games[i].Error = row.Err.Error()
			continue
		}
		if data.Games[i].PayoutRate, data.Total.PayoutRate = &row.Odds.PayoutRate, &visit.PayoutRate; row.Draw == 0 {
			continue
		}
		data.Games[i].Balls, data.Games[i].Bet = row.Odds.Game.Card().Record.Balls(), row.Bet
		game := &reviewedData{Payout: row.Payout, Luck: row.Luck, WhatIfs: gameWhatIfs(row.Odds.Game)}
		if row.Recorded {
			if game.Won, game.Agrees = &row.Won, new(row.Won == row.Payout); !*game.Agrees {
				game.Readings = row.agreeing()
			}
		}
		data.Games[i].reviewedData = game
	}
	if method := sheet.MethodOf("meteor", visit.Sampling); len(visit.Games) > 0 {
		data.Total.sumData = &sumData{visit.PaidRate.Value(), visit.Luck, method.Method, method.Trials, method.Seed}
	}
	return data
}

// reviewRows returns the table for spreadsheets, which has the same columns whatever the records.
func reviewRows(rows []reviewedRow) *block.Table {
	table := &block.Table{Columns: []engine.Message{
		engine.Say("Card file"), engine.Say("Balls"), engine.Say("Medals bet"), engine.Say("Payout rate"), engine.Say("Payout"), engine.Say("Worse"), engine.Say("Same"), engine.Say("Machine paid"), engine.Say("What-ifs"), engine.Say("Error"),
	}}
	for _, row := range rows {
		values := make([]block.Value, len(table.Columns))
		if values[0] = block.Text(row.File); row.Err != nil {
			values[len(values)-1] = block.Words(engine.Say("%s", row.Err))
		} else {
			var bet, won block.Value
			if hasBet(*row.ReviewedGame) {
				bet = block.Count(row.Bet)
			}
			if row.Recorded {
				won = multiple(row.Won)
			}
			copy(values[1:], []block.Value{
				block.Text(sheet.List(row.Odds.Game.Card().Record.Balls())), bet, block.Rate(row.Odds.PayoutRate), multiple(row.Payout),
				block.Rate(row.Worse), block.Rate(row.Same), won, block.Words(gameWhatIfs(row.Odds.Game).In(bomber.Words)),
			})
			if row.Draw == 0 {
				clear(values[4:7]) // the payout and its luck
			}
		}
		table.Add(values...)
	}
	return table
}
