// Package sunshine describes the Sunshine Wonder Chance.
package sunshine

import (
	"cmp"
	"context"
	"embed"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/wonder"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	sheets "github.com/lottaodds/lotta/reports/sunshine"
)

//go:embed picker.html picker.js picker.css
var picker embed.FS

var (
	layout = &game.Field{
		Name: "layout", Argument: "LAYOUT", Spaced: true,
		Label: engine.Say("Animas on each square"), Start: "0220202202022020", Keyboard: "numeric",
	}
	refill = &game.Field{
		Name: "refill", Default: sunshine.StandardRefill, Help: engine.Say("between games, empty squares get an anima by `CHANCES` of each number of squares"),
		Label: engine.Say("Refills"), Hint: engine.Say("How many empty squares get an anima between games, and how often"),
	}
	doubles = &game.Field{Name: "doubles", Choices: strings.Fields("4 5 6 7 8 9"), Help: engine.Say("a random board has `K` squares of two animas")}
)

// Game is the description.
var Game = &game.Game{
	Name: "sunshine", Tab: engine.Say("Sunshine"), Slow: true, Picker: picker, Captions: captions,
	Summary: engine.Say("The Sunshine Wonder Chance, with a loop of animas"),
	Help:    engine.Say("LAYOUT is 16 digits: the animas on each square, 0, 1 or 2, from the start square onwards."),
	Fields:  []*game.Field{layout, wonder.Games, refill},
	Odds: game.Command{
		Run:     game.Exact(read, enumerate.Sunshine, sheets.Odds),
		Example: "lotta odds sunshine 0220202202022020\nlotta odds sunshine 0121012112102121 --games 1",
	},
	Sweep: game.Command{Example: "lotta sweep sunshine 0121012112102121 0111122012121120 --games 2"},
	Simulate: game.Command{
		Run: game.Simulate(read, sheets.Odds), Fields: []*game.Field{doubles},
		Help:    engine.Say("LAYOUT may also be random: a real board, shuffled anew for each trial."),
		Example: "lotta simulate sunshine 0121012112102121 --trials 100000 --seed 1\nlotta simulate sunshine random --doubles 9 --trials 100000 --seed 1",
	},
	Check:  game.Command{Run: game.Check(read, sheets.Check), Example: "lotta check sunshine 0121012112102121 --games 2 --seed 1"},
	Tables: tables,
}

func read(r *game.Request) enumerate.SunshineQuestion {
	q := enumerate.SunshineQuestion{
		Shuffled: game.Whole(r, doubles, sunshine.MinDoubles, sunshine.MaxDoubles),
		Rules:    sunshine.Rules{Games: game.Whole(r, wonder.Games, 1, engine.MaxGames), Refill: game.Read(r, refill, sunshine.ParseRefill)},
	}
	switch word := input.Fold(r.Text(layout)); {
	case word != "random" && word != "ランダム":
		if q.Layout = game.Read(r, layout, sunshine.ParseLayout); r.Has(doubles) {
			r.FieldError(doubles, engine.Errorf("this is for the layout random alone"))
		}
	case !r.Has(doubles):
		r.FieldError(layout, engine.Errorf("a random board is sampled, by its number of doubles").
			WithHint("try lotta simulate sunshine random --doubles 6"))
	}
	return q
}

// captions sums up the board, so that a slip in entering it shows.
func captions(_ context.Context, r *game.Request) (map[string]engine.Message, error) {
	board := read(r).Layout
	texts := map[string]engine.Message{"animas": engine.Say("Animas: %d", board.Animas()), "doubles": engine.Say("Doubles: %d", board.Doubles())}
	if !board.Real() {
		texts["unreal"] = engine.Say("A real board has %d animas, and none on its start.", sunshine.RealAnimas)
	}
	return texts, nil
}

// example has nine doubles, which makes it one of the quickest to count.
var example = sunshine.Layout{0, 2, 2, 0, 2, 0, 2, 2, 0, 2, 0, 2, 2, 0, 2, 0}

// exampleMemory is enough for two threads, and a little over the least that a user may allow.
const exampleMemory = 192 << 20

func tables(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
	shuffled, sampleErr := wonder.SampleBoards(ctx, options, 4, 5, 6, 7, 8, 9)
	options.Memory = exampleMemory // so that no setting leaves the tables without it
	exact, err := enumerate.Sunshine(ctx, enumerate.SunshineQuestion{Layout: example, Rules: sunshine.Rules{Games: engine.Games}}, options)
	if err := cmp.Or(sampleErr, err); err != nil {
		return nil, err
	}
	return sheets.Tables(shuffled, exact), nil
}
