package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Bankroll returns the page of a bankroll: one run game by game, or the spread of many.
func Bankroll(r *study.BankrollResult) reports.Page {
	page := reports.NewPage(engine.Say("Meteor Bomber: bankroll"), bankrollDataOf(r),
		block.Paragraph(engine.Say("Medals at the start: %s; bet on each card: %s; cards in a game: %d; games: %s.",
			block.Count(r.Medals), block.Count(r.Bet), r.Cards, block.Count(r.Games))),
		block.Paragraph(bankrollSource(r)))
	if r.Runs == 1 {
		page.Add(oneRun(r)...)
		page.Add(block.Note(engine.Say("This is what happened in one random run, with seed %d. Another seed gives another result.", r.Seed)))
	} else {
		page.Add(manyRuns(r)...)
		page.Add(block.Note(engine.Say("Sampled, not exact. Runs: %s; seed: %d. Brackets hold 95%% intervals.", block.Count(r.Runs), r.Seed)))
	}
	if r.Target != nil {
		page.Add(block.Note(engine.Say("Steering is a model of how the machine is suspected to work.")))
	}
	if r.Target != nil && r.Runs > 1 {
		page.Add(block.Note(engine.Say("The payout rate's interval treats games as independent, so it is wider than steered runs vary.")))
	}
	page.Add(rulesNotes(dealWhatIfs(r.Deal))...)
	return page
}

func bankrollSource(r *study.BankrollResult) engine.Message {
	var target block.Value
	if r.Target != nil {
		target = block.Rate(figure.Exact(r.Target))
	}
	switch {
	case r.Target == nil && len(r.Given) == 0:
		return engine.Say("Every card is freshly dealt.")
	case r.Target == nil:
		return engine.Say("The given cards are played in turn.")
	case len(r.Given) == 0:
		return engine.Say("Dealt cards are chosen so as to steer the payout rate to %s.", target)
	}
	return engine.Say("The given cards are chosen so as to steer the payout rate to %s.", target)
}

func manyRuns(r *study.BankrollResult) []block.Block {
	plot := medalsPlot(engine.Say("Median"))
	plot.Band = &block.Band{Name: engine.Say("Nine runs in ten")}
	for _, point := range r.Curve {
		plot.At = append(plot.At, float64(point.Game))
		plot.Curves[0].Y = append(plot.Curves[0].Y, point.Median.Value())
		plot.Band.Low, plot.Band.High = append(plot.Band.Low, point.Low.Value()), append(plot.Band.High, point.High.Value())
	}
	end := r.Curve[len(r.Curve)-1]
	return []block.Block{
		block.Figures{
			{Name: engine.Say("Median medals at the end"), Value: block.Money(r.MedianEnd), Lead: true},
			{Name: engine.Say("One run in 20 ends below"), Value: medalsValue(end.Low)},
			{Name: engine.Say("One run in 20 ends above"), Value: medalsValue(end.High)},
			{Name: engine.Say("Chance of ending ahead"), Value: block.Rate(r.Ahead)},
			{Name: engine.Say("Chance of too few medals to bet"), Value: block.Rate(r.Ruin)},
			{Name: engine.Say("Payout rate"), Value: block.Rate(r.PayoutRate)},
			{Name: engine.Say("All-clears in all runs"), Value: block.Count(r.Clears)},
		},
		block.Heading(engine.Say("Medals, game by game")), plot,
	}
}

// oneRun ends with its figures, which a long table would push off the screen.
func oneRun(r *study.BankrollResult) []block.Block {
	games := block.Table{Columns: []engine.Message{engine.Say("Game"), engine.Say("Balls"), engine.Say("Medals won"), engine.Say("Medals"), engine.Say("Rate so far")}}
	clears := block.Table{Columns: []engine.Message{engine.Say("Game"), engine.Say("Card"), engine.Say("Longest chain"), engine.Say("Payout")}}
	plot := medalsPlot(engine.Say("Medals"))
	plot.At, plot.Curves[0].Y = []float64{0}, []float64{float64(r.Medals)}
	var won study.Medals
	for i, game := range r.OnlyRun {
		won += game.Won
		games.Add(block.Count(i+1), block.Text(sheet.List(game.Balls)), medalsValue(game.Won), medalsValue(game.Medals),
			block.Percent(block.Float(won.Value()/r.Stake().Value()/float64(i+1)), 2))
		for _, cleared := range game.Clears {
			clears.Add(block.Count(i+1), block.Count(cleared.Card), block.Count(cleared.Chain), multiple(cleared.Payout))
		}
		plot.At, plot.Curves[0].Y = append(plot.At, float64(i+1)), append(plot.Curves[0].Y, game.Medals.Value())
	}
	blocks := []block.Block{block.Heading(engine.Say("Game by game")), games}
	if r.Clears > 0 {
		blocks = append(blocks, block.Heading(engine.Say("All-clears in this run")), clears)
	}
	blocks = append(blocks, block.Heading(engine.Say("Medals, game by game")), plot, block.Figures{
		{Name: engine.Say("Medals at the end"), Value: block.Money(r.MedianEnd), Lead: true},
		{Name: engine.Say("Payout rate"), Value: block.Rate(r.PayoutRate)},
		{Name: engine.Say("All-clears in this run"), Value: block.Count(r.Clears)},
	})
	if r.Ruin.Value() > 0 {
		blocks = append(blocks, block.Paragraph(engine.Say("After game %s there were too few medals to bet again.", block.Count(len(r.OnlyRun)))))
	}
	return blocks
}

func medalsPlot(curve engine.Message) block.Lines {
	return block.Lines{X: engine.Say("Game"), Y: engine.Say("Medals"), Curves: []block.Curve{{Name: curve}}}
}

func medalsValue(medals study.Medals) block.Value { return block.Money(block.Float(medals.Value())) }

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

// IsSampled holds although a bankroll has runs in place of trials.
func (bankrollData) IsSampled() bool { return true }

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
