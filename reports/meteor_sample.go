package reports

import (
	"fmt"
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

type sampledFiguresData struct {
	PayoutRate enumerate.Figure `json:"payout_rate"`
	Clear      enumerate.Figure `json:"clear"`
	AnyWin     enumerate.Figure `json:"any_win"`
	MeanChain  enumerate.Figure `json:"mean_chain"`
}

type meteorSampleData struct {
	methodData
	sampledFiguresData
	Chests []sampledChestData `json:"chests"`
}

type sampledChestData struct {
	Open enumerate.Figure `json:"open"`
}

// MeteorSample returns the page of a Meteor Bomber game's sampled odds.
func MeteorSample(sample *enumerate.MeteorSample) Page {
	game, card := sample.Game, sample.Game.Card()
	data := meteorSampleData{methodOf("meteor", sample.Sampling), sampledFiguresData(sample.MeteorFigures), nil}
	figures := sampledFigures(sample.MeteorFigures)
	for _, payout := range winLevels {
		figures = append(figures, block.Figure{Name: say("At least %s×", payout.String()), Value: block.Rate(sample.AtLeast(payout))})
	}
	chests := block.Bars{Table: block.Table{Columns: []engine.Message{say("Chest"), say("Base pay"), say("Chance to open")}}}
	for i, open := range sample.Chests {
		data.Chests = append(data.Chests, sampledChestData{open})
		chests.Add(open.Value(), block.Count(i+1), multiple(card.ChestBase(i)), block.Rate(open))
	}
	page := newPage(meteorTitle(card), data)
	page.add(soFar(game)...)
	page.add(gameBoard(game, nil), figures, boardKey(), block.Heading(say("Chests, from the left")), chests)
	page.add(samplingNote(sample.Sampling), block.Note(say("The balls act in batches of %s.", game.Batches().String())))
	page.add(rulesNotes(card)...)
	return page
}

func sampledFigures(f enumerate.MeteorFigures) block.Figures {
	return block.Figures{
		{Name: say("Payout rate"), Value: block.Rate(f.PayoutRate), Lead: true},
		{Name: say("All-clear rate"), Value: block.Rate(f.Clear)},
		{Name: say("Mean longest chain"), Value: block.Number(f.MeanChain, 3)},
		{Name: say("Any win"), Value: block.Rate(f.AnyWin)},
	}
}

type dealSampleData struct {
	methodData
	sampledFiguresData
	Patterns []patternData `json:"patterns"`
}

type patternData struct {
	Borders string `json:"borders"`
	Widths  []int  `json:"widths"`
	Trials  int64  `json:"trials"`
	sampledFiguresData
}

// DealSample returns the page of the sampled odds of fresh deals, overall and by chest pattern.
func DealSample(sample *enumerate.DealSample) Page {
	data := dealSampleData{methodOf("meteor", sample.Sampling), sampledFiguresData(sample.MeteorFigures), nil}
	patterns := block.Table{Columns: []engine.Message{say("Borders"), say("Chests"), say("Payout rate"), say("Trials")}}
	for _, p := range sample.Patterns {
		borders := mergedBorders(p.Chests)
		data.Patterns = append(data.Patterns, patternData{borders, p.Chests, p.Trials, sampledFiguresData(p.MeteorFigures)})
		patterns.Add(block.Text(borders), block.Text(p.Chests.String()), block.Rate(p.PayoutRate), block.Count(p.Trials))
	}
	games, deal := sample.Games, sample.Games.Deal
	page := newPage(say("Meteor Bomber: a fresh deal in every game"), data,
		sampledFigures(sample.MeteorFigures),
		block.Heading(say("By chest pattern")), patterns,
		block.Note(say("Borders are those that are merged, counted from the left: 13 joins columns 1 and 2, and 3 and 4.")),
		block.Note(say("Armed %s, mix %s, %d colours, bias %s; batches %s.",
			block.Rate(ratio{deal.Armed}), fmt.Sprintf("%d:%d:%d", deal.Mix[0], deal.Mix[1], deal.Mix[2]), deal.Colours, deal.Bias.String(),
			games.Batches.String())),
		samplingNote(sample.Sampling),
	)
	page.add(rulesNotes(&meteor.Card{Pay: *games.Pay, Rules: games.Rules})...)
	return page
}

// mergedBorders names a chest pattern as the published figures do: 13 is chests 2 2 1 1 1.
func mergedBorders(chests meteor.Chests) (borders string) {
	for chest := range chests {
		from, to := chests.Span(chest)
		for border := from + 1; border < to; border++ {
			borders += strconv.Itoa(border)
		}
	}
	return borders
}
