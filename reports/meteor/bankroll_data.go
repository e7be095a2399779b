package meteor

import (
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type bankrollData struct {
	sheet.Method
	Medals int64    `json:"medals"`
	Bet    int64    `json:"bet"`
	Cards  int      `json:"cards"`
	Games  int      `json:"games"`
	Runs   int      `json:"runs"`
	Target *float64 `json:"target,omitempty"`

	WhatIfs sheet.WhatIfs `json:"what_if,omitempty"`

	PayoutRate enumerate.Figure      `json:"payout_rate"`
	MedianEnd  enumerate.Figure      `json:"median_end"`
	Ruin       enumerate.Figure      `json:"ruin"`
	Ahead      enumerate.Figure      `json:"ahead"`
	Clears     int                   `json:"clears"`
	Curve      []study.BankrollPoint `json:"curve"`
	Run        []bankrollGameData    `json:"run,omitempty"`
}

type bankrollGameData struct {
	Game   int              `json:"game"`
	Balls  []int            `json:"balls"`
	Won    study.Medals     `json:"won"`
	Medals study.Medals     `json:"medals"`
	Clears []study.AllClear `json:"clears"`
}

func bankrollDataOf(r *study.BankrollResult) bankrollData {
	data := bankrollData{
		Method: sheet.Method{Game: "meteor", Method: "sampled", Seed: &r.Seed},
		Medals: r.Medals, Bet: r.Bet, Cards: r.Cards, Games: r.Games, Runs: r.Runs, WhatIfs: dealWhatIfs(r.Deal),
		PayoutRate: r.PayoutRate, MedianEnd: r.MedianEnd, Ruin: r.Ruin, Ahead: r.Ahead, Clears: r.Clears, Curve: r.Curve,
	}
	if r.Target != nil {
		target, _ := r.Target.Float64()
		data.Target = &target
	}
	for i, game := range r.OnlyRun {
		data.Run = append(data.Run, bankrollGameData{i + 1, game.Balls, game.Won, game.Medals, append([]study.AllClear{}, game.Clears...)})
	}
	return data
}
