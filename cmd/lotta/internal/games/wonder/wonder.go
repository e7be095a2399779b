// Package wonder holds what the descriptions of the Wonder Chances share: two fields, and the ranking of them all.
package wonder

import (
	"cmp"
	"context"
	"strconv"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate"
	stardustsheets "github.com/lottaodds/lotta/reports/stardust"
	sunshinesheets "github.com/lottaodds/lotta/reports/sunshine"
	"github.com/lottaodds/lotta/reports/wonder"
)

// Games is the length of a Wonder Chance, and Current the game of it that is under way.
var (
	Games = &game.Field{
		Name: "games", Default: strconv.Itoa(engine.Games), Help: engine.Say("the Wonder Chance lasts `N` games"),
		Label: engine.Say("Games"), Keyboard: "numeric",
	}
	Current = &game.Field{
		Name: "game", Help: engine.Say("start in game `N` of the Wonder Chance"),
		Label: engine.Say("Game under way"), Keyboard: "numeric",
	}
)

// Rivals solves the parts of Stardust and of Sunshine in the ranking. Stardust's ends with its card of six open cells.
func Rivals(ctx context.Context, options enumerate.Options) (cards, boards wonder.Section, err error) {
	ranked := []stardust.Card{{Open: 1, Double: 1}, {Open: 1}, {Open: 2}, {Open: 3}, {Open: 4}, {Open: 5}, {Open: 6}}
	solved, cardsErr := game.SolveEach(ranked, func(card stardust.Card) (*enumerate.StardustOdds, error) {
		card.Games = engine.Games
		return enumerate.Stardust(ctx, enumerate.StardustQuestion{Card: card}, options)
	})
	sampled, boardsErr := SampleBoards(ctx, options, sunshine.MinDoubles, sunshine.MaxDoubles)
	if err := cmp.Or(cardsErr, boardsErr); err != nil {
		return cards, boards, err
	}
	return stardustsheets.Ranking(solved), sunshinesheets.Ranking(sampled), nil
}

// SampleBoards samples shuffled boards of Sunshine with each number of doubles, alike for the ranking and for the game's own tables.
func SampleBoards(ctx context.Context, options enumerate.Options, doubles ...int) ([]*enumerate.SunshineOdds, error) {
	options.Progress = nil // each is too short for it
	return game.SolveEach(doubles, func(n int) (*enumerate.SunshineOdds, error) {
		question := enumerate.SunshineQuestion{Shuffled: n, Rules: sunshine.Rules{Games: engine.Games}}
		odds, err := enumerate.Simulate(ctx, question, enumerate.Sampling{Trials: 100_000, Seed: 1}, options)
		own, _ := odds.(*enumerate.SunshineOdds) // nil with an error
		return own, err
	})
}
