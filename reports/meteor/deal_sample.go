package meteor

import (
	"maps"
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type dealSampleData struct {
	sheet.Method
	mainFiguresData
	Patterns []patternData `json:"patterns"`
	WhatIfs  sheet.WhatIfs `json:"what_if,omitempty"`
}

type patternData struct {
	Borders string `json:"borders"`
	Widths  []int  `json:"widths"`
	Trials  int64  `json:"trials"`
	mainFiguresData
}

// DealSample returns the page of the sampled odds of fresh deals, overall and by chest pattern.
func DealSample(sample *enumerate.DealOdds) reports.Page {
	games, deal := sample.Question, sample.Question.Deal
	whatIfs := dealWhatIfs(deal)
	maps.Insert(whatIfs, meteor.Card{Pay: *games.Pay, Rules: games.Rules}.Changes())
	whatIfs.Note("batches", games.Batches.String(), bomber.RealBatches)
	data := dealSampleData{sheet.MethodOf("meteor", sample.Sampling), mainFiguresData(sample.MeteorFigures), nil, whatIfs}
	patterns := block.Table{Columns: []engine.Message{engine.Say("Borders"), engine.Say("Chests"), engine.Say("Payout rate"), engine.Say("Trials")}}
	for _, p := range sample.Patterns {
		borders := mergedBorders(p.Chests)
		data.Patterns = append(data.Patterns, patternData{borders, p.Chests.Widths(), p.Trials, mainFiguresData(p.MeteorFigures)})
		patterns.Add(block.Text(borders), block.Text(p.Chests.String()), block.Rate(p.PayoutRate), block.Count(p.Trials))
	}
	page := reports.NewPage(engine.Say("Meteor Bomber: a fresh deal in every game"), data,
		sampledFigures(sample.MeteorFigures),
		block.Heading(engine.Say("By chest pattern")), patterns,
		block.Note(engine.Say("Borders are those that are merged, counted from the left: 13 joins columns 1 and 2, and 3 and 4.")),
		sheet.SamplingNote(sample.Sampling),
	)
	page.Add(rulesNotes(whatIfs)...)
	return page
}

// mergedBorders names a chest pattern as the published figures do: 13 is chests 2 2 1 1 1.
func mergedBorders(chests meteor.Chests) (borders string) {
	for chest := range chests.Len() {
		from, to := chests.Span(chest)
		for border := from + 1; border < to; border++ {
			borders += strconv.Itoa(border)
		}
	}
	return borders
}
