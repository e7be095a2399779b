package study

import (
	"cmp"
	"context"
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate"
)

// Tables hold the results that the reference tables are drawn from.
type Tables struct {
	Layouts   *enumerate.MoonlightTable
	AllArrows *enumerate.MoonlightOdds
	Stardust  []*enumerate.StardustOdds
	Sunshine  []*enumerate.SunshineOdds // sampled on shuffled boards

	Cards map[string]*enumerate.MeteorOdds // by the name of the example
	Deals *enumerate.DealSample            // of the standard deal

	// A complete gacha of 2012: within a round budget, within the draws of a run
	// that was published, and with 1 to 5 of its cards needed.
	GachaBudget, GachaRun *enumerate.GachaOdds
	GachaNeeds            []*enumerate.GachaOdds

	GachaGrid    [][]*enumerate.GachaOdds        // equal items: a row for each size, a column for each rate
	GachaUnequal map[string]*enumerate.GachaOdds // by their rates as typed
}

// ComputeTables solves every part of the tables. The examples and deals are those of [Tables.SolveMeteor].
func ComputeTables(ctx context.Context, examples []string, deals enumerate.Sampling, options enumerate.Options) (*Tables, error) {
	var t Tables
	if err := cmp.Or(t.SolveWonderChances(ctx, options), t.SolveGachas(ctx, options), t.SolveMeteor(ctx, examples, deals, options)); err != nil {
		return nil, err
	}
	return &t, nil
}

// SolveWonderChances fills in Layouts, AllArrows and Stardust, and Sunshine with its fewest and most doubles.
func (t *Tables) SolveWonderChances(ctx context.Context, options enumerate.Options) (err error) {
	for _, card := range []stardust.Card{{Open: 1, Double: 1}, {Open: 1}, {Open: 2}, {Open: 3}, {Open: 4}, {Open: 5}, {Open: 6}} {
		card.Games = engine.Games
		odds, err := enumerate.Stardust(ctx, card, options)
		if err != nil {
			return err
		}
		t.Stardust = append(t.Stardust, odds)
	}
	if err := t.SolveSunshine(ctx, []int{sunshine.MinDoubles, sunshine.MaxDoubles}, options); err != nil {
		return err
	}
	if t.Layouts, err = enumerate.MoonlightLayouts(ctx, moonlight.Standard(), options); err != nil {
		return err
	}
	t.AllArrows, err = enumerate.Moonlight(ctx, moonlight.All, moonlight.Standard(), options)
	return err
}

// SolveSunshine adds to Sunshine the boards with each number of doubles.
func (t *Tables) SolveSunshine(ctx context.Context, doubles []int, options enumerate.Options) error {
	options.Progress = nil // each is too short for it
	for _, n := range doubles {
		question := enumerate.SunshineQuestion{Shuffled: n, Rules: sunshine.Rules{Games: engine.Games}}
		odds, err := enumerate.Simulate(ctx, question, enumerate.Sampling{Trials: 100_000, Seed: 1}, options)
		if err != nil {
			return err
		}
		t.Sunshine = append(t.Sunshine, odds.(*enumerate.SunshineOdds))
	}
	return nil
}

// SolveGachas fills in the gachas.
func (t *Tables) SolveGachas(ctx context.Context, options enumerate.Options) (err error) {
	options.Progress = nil // each is too short for it
	// solve does nothing after the first error.
	solve := func(rates string, need int, within *int64) (odds *enumerate.GachaOdds) {
		game := gacha.Game{Need: need}
		if err == nil {
			game.Rates, err = gacha.ParseRates(rates)
		}
		if err == nil {
			odds, err = enumerate.Gacha(ctx, enumerate.GachaQuestion{Game: game, Within: within}, options)
		}
		return odds
	}
	const event, cards = "5x2.4%", 5
	t.GachaBudget, t.GachaRun = solve(event, 0, new(int64(100))), solve(event, 0, new(int64(233)))
	for need := range cards {
		t.GachaNeeds = append(t.GachaNeeds, solve(event, need+1, nil))
	}
	for _, size := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20} {
		var row []*enumerate.GachaOdds
		for _, rate := range []string{"0.5%", "1%", "2%", "3%", "5%"} {
			row = append(row, solve(fmt.Sprintf("%dx%s", size, rate), 0, nil))
		}
		t.GachaGrid = append(t.GachaGrid, row)
	}
	t.GachaUnequal = map[string]*enumerate.GachaOdds{}
	for _, rates := range []string{"1:2:3", "10x1/110,10x10/110", "1:2:3:4:5:6:5:4:3:2:1"} {
		t.GachaUnequal[rates] = solve(rates, 0, nil)
	}
	return err
}

// SolveMeteor fills in Cards with the named examples, and samples Deals. With a
// store, cards that were solved before are not solved again.
func (t *Tables) SolveMeteor(ctx context.Context, examples []string, deals enumerate.Sampling, options enumerate.Options) error {
	games := make([]meteor.Game, len(examples))
	for i, name := range examples {
		card, err := meteor.Example(name)
		if err != nil {
			return err
		}
		if games[i], err = meteor.NewGame(card, nil); err != nil {
			return err
		}
	}
	solved, err := Sweep(ctx, games, options)
	if err != nil {
		return err
	}
	t.Cards = map[string]*enumerate.MeteorOdds{}
	for i, odds := range solved {
		t.Cards[examples[i]] = odds
	}
	t.Deals, err = enumerate.SimulateDeal(ctx, enumerate.DealtGames{Deal: meteor.StandardDeal()}, deals, options)
	return err
}
