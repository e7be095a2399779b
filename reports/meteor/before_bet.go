package meteor

import (
	"context"
	"maps"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type beforeBetData struct {
	sheet.Method
	mainFiguresData
	Deviation enumerate.Figure `json:"rate_deviation"`
	Low       float64          `json:"rate_low"`
	High      float64          `json:"rate_high"`
	WhatIfs   sheet.WhatIfs    `json:"what_if"`
}

// BeforeBet returns the page of a card whose kinds are not yet known.
func BeforeBet(sample *enumerate.BeforeBetOdds) reports.Page {
	game, deal := sample.Question.Game, sample.Question.Deal
	card, rates := game.Card(), sample.Rates
	low, high := rates[len(rates)/20], rates[len(rates)-1-len(rates)/20]
	whatIfs := gameWhatIfs(game)
	maps.Copy(whatIfs, dealWhatIfs(deal))
	data := beforeBetData{sheet.MethodOf("meteor", sample.Sampling), mainFiguresData(sample.MeteorFigures), sample.Deviation, low, high, maps.Clone(whatIfs)}
	data.WhatIfs["before-bet"] = "true"

	board := gameBoard(game, nil)
	copy(board.Rows, bomber.Board(card.Grid, meteor.Columns, false).Rows)
	percent := func(rate float64) block.Value { return block.Percent(block.Float(rate), 0) }
	figures := sampledFigures(sample.MeteorFigures)
	figures[0].Name = engine.Say("Payout rate before the bet")
	page := reports.NewPage(title(card), data, board, append(figures,
		block.Figure{Name: engine.Say("Once revealed, 9 in 10 pay"), Value: block.Words(engine.Say("%s–%s", percent(low), percent(high)))},
		block.Figure{Name: engine.Say("Their standard deviation"), Value: block.Percent(sample.Deviation, 1)},
	), legend(board), block.Heading(engine.Say("The payout rate, once kinds and armed numbers show")), rateHistogram(rates))
	page.Add(block.Note(engine.Say("Each number is armed with a chance of %s, and its kind is dealt %s. Neither is known of real machines. The spread is that of %d such cards, each sampled over %s games.",
		block.Rate(figure.Exact(deal.Armed)), mixText(deal.Mix), len(rates), block.Count(sample.RateTrials))))
	if known := sample.Question.Known; len(known) > 0 {
		page.Add(block.Note(engine.Say("These numbers keep the kinds that were given: %s.", sheet.List(slices.Sorted(slices.Values(known))))))
	}
	page.Add(sheet.SamplingNote(sample.Sampling))
	page.Add(rulesNotes(whatIfs)...)
	return page
}

// rateHistogram groups ascending rates in about ten rows of a round width.
func rateHistogram(rates []float64) block.Table {
	width := 1
	for step := 0; 100*(rates[len(rates)-1]-rates[0]) > 10*float64(width); step++ {
		width = width * [...]int{4, 5, 4}[step%3] / 2 // 1, 2, 5, 10, 20 …
	}
	bars := block.Table{Columns: []engine.Message{engine.Say("Payout rate"), engine.Say("Cards")}}
	for from := int(100*rates[0]) / width * width; len(rates) > 0; from += width {
		count := 0
		for ; len(rates) > 0 && 100*rates[0] < float64(from+width); rates = rates[1:] {
			count++
		}
		bars.AddBar(float64(count), block.Words(engine.Say("%d%% to %d%%", from, from+width)), block.Count(count))
	}
	return bars
}

type beforeBetTableData struct {
	Cards        int              `json:"cards"`
	VisibleShare sheet.SteadyRate `json:"visible_share"`
}

// beforeBetTable measures how well a card can be judged before the bet.
func beforeBetTable(ctx context.Context, options enumerate.Options) (reports.NamedPage, error) {
	const cards = 5000
	share, err := study.VisibleShare(ctx, cards, 1, options)
	rounded := sheet.Steady(share, 0)
	page := reports.NewPage(engine.Say("Meteor Bomber: before the bet"), beforeBetTableData{cards, rounded},
		block.Paragraph(engine.Say("Colours, numbers and chests show while bets are taken. Kinds and armed numbers show only afterwards, so the published analysis holds that a card cannot be judged beforehand. This is the share of the variance of the payout rate, between standard deals, that the visible part explains.")),
		block.Figures{{Name: engine.Say("Explained by what is visible"), Value: rounded.Shown(), Lead: true}},
		block.Paragraph(engine.Say("The rest is settled after the bet. A machine is free to choose it with the visible part in mind, so this is true of lotta's deals and may not be of real ones.")),
		block.Note(engine.Say("Sampled, not exact; the brackets hold a 95%% interval. Each of %s cards was revealed twice, and each outcome was played 1,000 times. The share is the covariance of the two outcomes' rates, over that of two halves of one outcome's games.", block.Count(cards))),
		block.Command("lotta simulate meteor CARD --before-bet"), sheet.Credit("monnpare.blogspot.com"))
	return reports.NamedPage{Name: "meteor-before-bet", Page: page, Summary: engine.Say("How much of a card's worth can be seen before betting closes.")}, err
}
