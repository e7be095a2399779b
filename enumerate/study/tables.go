package study

import (
	"context"

	"github.com/lottaodds/lotta/engine"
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
