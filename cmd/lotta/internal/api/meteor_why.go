package api

import (
	"context"
	"math"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	meteorsheets "github.com/lottaodds/lotta/reports/meteor"
)

// Only about one game in eight has a given number in its first batch.
var numbersSampling = enumerate.Sampling{Trials: 300_000, Seed: 1}

// A heatMap has the payout rate with each number in the batch that is due.
type heatMap struct {
	Tiles   map[int]tile `json:"tiles"`
	Note    string       `json:"note"`              // says whether it is exact
	Picture string       `json:"picture,omitempty"` // if it is
}

type tile struct {
	Rate string `json:"rate"`
	Heat int    `json:"heat"` // from -2 to 2
}

// A change is one of a card's kinds or borders, with its sampled gain in points.
type change struct {
	Name   string `json:"name"`
	Gain   string `json:"gain"`
	Margin string `json:"margin"`
	Card   draft  `json:"card"`
}

func mapSolver(x *exchange, game meteor.Game) solver {
	estimate := func(ctx context.Context, options enumerate.Options) (oddsLine, error) {
		numbers, err := enumerate.SampleMeteorNumbers(ctx, game, numbersSampling, options)
		var margin float64
		for _, n := range numbers {
			low, high, _ := n.PayoutRate.Interval()
			margin = max(margin, high-n.PayoutRate.Value(), n.PayoutRate.Value()-low)
		}
		note := x.say("Estimated map, within %d points.", int(math.Ceil(100*margin)))
		return oddsLine{Map: &heatMap{Tiles: tilesOf(numbers), Note: note}}, err
	}
	count := func(ctx context.Context, options enumerate.Options) (oddsLine, error) {
		numbers, err := enumerate.MeteorNumbers(ctx, game, options)
		if err != nil {
			return oddsLine{}, err
		}
		picture := x.render(meteorsheets.HeatMap(game, numbers)).Picture
		return oddsLine{Stage: "exact", Map: &heatMap{tilesOf(numbers), x.say("The map is exact."), picture}}, nil
	}
	return solver{estimate: estimate, count: count, quick: isQuick(game)}
}

func tilesOf(numbers []enumerate.NumberOdds) map[int]tile {
	tiles := map[int]tile{}
	for i, heat := range meteorsheets.Heats(numbers) {
		tiles[numbers[i].Number] = tile{meteorsheets.ShortRate(numbers[i].PayoutRate.Value()), heat}
	}
	return tiles
}

func changesSolver(x *exchange, game meteor.Game) solver {
	return solver{estimate: func(ctx context.Context, options enumerate.Options) (line oddsLine, err error) {
		ranked, err := enumerate.MeteorChanges(ctx, &enumerate.MeteorOdds{Game: game}, options) // gains need no rate
		for _, c := range ranked {
			gain, name := meteorsheets.Gain(c.Gain), x.Language.Say(meteorsheets.ChangeName(c))
			line.Changes = append(line.Changes, change{name, x.Language.Say(gain.Shown), x.Language.Say(gain.Aside), meteorDraft(c.Card)})
		}
		return line, err
	}}
}
