// Package stardust describes the Stardust Wonder Chance.
package stardust

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/wonder"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	sheets "github.com/lottaodds/lotta/reports/stardust"
)

//go:embed picker.html picker.js picker.css
var picker embed.FS

var (
	counts = strings.Fields("0 1 2 3 4 5 6 7 8 9")
	open   = &game.Field{Name: "open", Argument: "OPEN", Spaced: true, Label: engine.Say("Open cells"), Choices: counts[1:], Start: "6"}
	double = &game.Field{
		Name: "double", Default: "0", Help: engine.Say("`K` of the open cells hold two numbers"),
		Label: engine.Say("With two numbers"), Choices: counts,
	}
	after = &game.Field{
		Name: "after", Help: engine.Say("start after `N` balls of that game; OPEN is the cells open then"),
		Label: engine.Say("Its balls so far"), Keyboard: "numeric",
	}
	drawn = []*game.Field{{Name: "drawn", Help: engine.Say("start after more balls have filled these `CELLS`, listed as for play")}}
	fills = &game.Field{Name: "fills", Argument: "[BALLS]", Spaced: true}
)

// Game is the description.
var Game = &game.Game{
	Name: "stardust", Tab: engine.Say("Stardust"), Picker: picker, Captions: captions,
	Summary:  engine.Say("The Stardust Wonder Chance, by its number of open cells"),
	Fields:   []*game.Field{open, double, wonder.Games, wonder.Current, after},
	Odds:     game.Command{Run: game.Exact(read, enumerate.Stardust, sheets.Odds), Fields: drawn, Example: "lotta odds stardust 6\nlotta odds stardust 4 --double 1 --games 2\nlotta odds stardust 1 --game 2 --after 5"},
	Sweep:    game.Command{Example: "lotta sweep stardust 4 5 6 --games 2"},
	Simulate: game.Command{Run: game.Simulate(read, sheets.Odds), Fields: drawn, Example: "lotta simulate stardust 6 --trials 100000 --seed 1"},
	Check:    game.Command{Run: game.Check(read, sheets.Check), Fields: drawn, Example: "lotta check stardust 5 --double 2 --seed 1"},
	Play: game.Command{
		Run: game.Ask(read, play), Fields: []*game.Field{fills},
		Help:    engine.Say("BALLS lists the open cell that each ball fills, from 1, with 0 for none. Those with two numbers come first. Without it the balls are random."),
		Example: "lotta play stardust 6 --seed 1\nlotta play stardust 3 0,2,0,0,1,0,0,0,0,3",
	},
	TablesOf: "moonlight",
}

func read(r *game.Request) enumerate.StardustQuestion {
	card := stardust.Card{
		Open:   game.Read(r, open, stardust.ParseOpen),
		Double: game.Whole(r, double, 0, stardust.Cells),
		Games:  game.Whole(r, wonder.Games, 1, engine.MaxGames),
	}
	r.FieldError(double, card.Validate()) // all else has been checked alone
	if r.Has(wonder.Current) || r.Has(after) {
		card.Game, card.After = max(1, game.Whole(r, wonder.Current, 1, card.Games)), game.Whole(r, after, 0, engine.Balls)
		r.FieldError(after, card.Validate())
	}
	if steps := game.Read(r, drawn[0], card.ParseSteps); len(steps) > 0 {
		card = steps[len(steps)-1].After
	}
	return enumerate.StardustQuestion{Card: card}
}

func play(ctx context.Context, q enumerate.StardustQuestion, r *game.Request) (game.Result, error) {
	steps := game.Read(r, fills, q.ParseSteps)
	if !r.Has(fills) {
		steps = q.RandomSteps(rand.New(rand.NewPCG(r.Seed(), 0)))
	}
	odds, err := game.SolveEach(append([]stardust.Step{{After: q.Card}}, steps...), func(step stardust.Step) (*enumerate.StardustOdds, error) {
		return enumerate.Stardust(ctx, enumerate.StardustQuestion{Card: step.After}, r.Options)
	})
	if err := cmp.Or(r.Err(), err); err != nil {
		return game.Result{}, err
	}
	return game.Result{Page: sheets.Play(steps, odds)}, nil
}

// captions says how the card stands, and gives the win rate after each thing that the next ball
// may do, by the numbers on the cell that it fills.
func captions(ctx context.Context, r *game.Request) (map[string]engine.Message, error) {
	now := read(r).Due()
	odds, err := enumerate.Stardust(ctx, enumerate.StardustQuestion{Card: now}, r.Options)
	if err != nil {
		return nil, err
	}
	texts := map[string]engine.Message{
		"gone": engine.Say("Game %d, balls: %d of %d", now.Game, now.After, engine.Balls),
		"open": engine.Say("%d open", now.Open),
	}
	for _, ball := range odds.Next {
		texts[fmt.Sprint("fills-", ball.Numbers)] = game.Percent(ball.Win)
	}
	return texts, nil
}
