// Package moonlight describes the Moonlight Wonder Chance.
package moonlight

import (
	"cmp"
	"context"
	"embed"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/wonder"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	sheets "github.com/lottaodds/lotta/reports/moonlight"
	ranking "github.com/lottaodds/lotta/reports/wonder"
)

//go:embed picker.html picker.js picker.css
var picker embed.FS

var (
	arrows  = &game.Field{Name: "arrows", Argument: "LAYOUT", Spaced: true}
	shots   = &game.Field{Name: "shots", Argument: "[BALLS]"}
	without = &game.Field{Name: "without", AddsUp: true, Help: engine.Say("leave out `ARROWS`, such as 11,13-16")}
	bomb    = &game.Field{Name: "bomb", Default: "random", Help: engine.Say("this game's bomb is at `ROW,COL` from the top left; or none")}
	balls   = &game.Field{Name: "balls", Default: strconv.Itoa(engine.Balls), Help: engine.Say("a game has `N` balls")}
	drawn   = &game.Field{Name: "drawn", Help: engine.Say("start after this game's balls have fired these `ARROWS`, with 0 for none")}
	games   = []*game.Field{wonder.Games, wonder.Current, drawn}
)

const numbering = `  6  7  8  9 10 11
  5  o  o  o  o 12
  4  o  o  o  o 13
  3  o  o  o  o 14
  2  o  o  o  o 15
  1             16`

// Game is the description.
var Game = &game.Game{
	Name: "moonlight", Tab: engine.Say("Moonlight"), Picker: picker, Captions: captions,
	Summary: engine.Say("The Moonlight Wonder Chance, with a layout of arrows"),
	Help:    engine.Say("%s\n\n%s", engine.Say("LAYOUT lists the arrows that are present, like 1-10,12, or is all. They are numbered like this:"), numbering),
	Fields:  []*game.Field{arrows, without, bomb, balls},
	Odds: game.Command{Run: game.Ask(read, odds), Fields: games, Example: `lotta odds moonlight 1-10,12
lotta odds moonlight all --without 11,13-16
lotta odds moonlight all --bomb 2,2 --games 1
lotta odds moonlight 1-10,12 --bomb 3,2 --drawn 12,0,4,0,5 --game 2`},
	Sweep:    game.Command{Example: "lotta sweep moonlight 1-10,12 1-10,13 all"},
	Simulate: game.Command{Run: game.Simulate(read, sheets.Odds), Fields: games, Example: "lotta simulate moonlight 1-10,12 --trials 100000 --seed 1"},
	Check:    game.Command{Run: game.Check(read, sheets.Check), Fields: games, Example: "lotta check moonlight 1-10,12 --seed 1"},
	Play: game.Command{
		Run: game.Ask(read, play), Fields: []*game.Field{shots},
		Help:    engine.Say("BALLS lists the arrow that each ball fires, with 0 for none. Without it the balls are random."),
		Example: "lotta play moonlight all --seed 1\nlotta play moonlight 1-10,12 12,0,4,12 --bomb 3,2",
	},
	Tables: tables,
}

func read(r *game.Request) (q enumerate.MoonlightQuestion) {
	q.Layout = game.Read(r, arrows, moonlight.ParseLayout)
	if !r.Has(without) && moonlight.MayListMissing(r.Text(arrows)) {
		r.AddWarning(engine.Say("%s is read as the only arrows present; if they are the missing ones, write %[1]s空き or \"%[1]s missing\"", q.Layout.String()))
	}
	r.Apply(without, func(text string) error {
		absent, err := moonlight.ParseLayout(text)
		if err == nil && strings.ContainsAny(input.Fold(text), "0123456789") {
			_, err = engine.ParseNumbers(text, 1, moonlight.Arrows) // 3,4空き would leave out all the others
		}
		q.Layout &^= absent
		return err
	})
	q.Rules = moonlight.Rules{
		Bomb:  game.Read(r, bomb, moonlight.ParseBomb),
		Balls: game.Whole(r, balls, 1, engine.MaxBalls),
		Games: game.Whole(r, wonder.Games, 1, engine.MaxGames),
	}
	if r.Has(drawn) || r.Has(wonder.Current) {
		q.Game, q.Drawn = max(1, game.Whole(r, wonder.Current, 1, q.Rules.Games)), game.Read(r, drawn, parseShots)
		r.FieldError(drawn, q.Validate()) // all else has been checked alone
	}
	return q
}

// noShot matches the words for a ball that fires no arrow.
var noShot = regexp.MustCompile(`(?i)none|miss|なし|はずれ|ハズレ`)

func parseShots(text string) ([]int, error) {
	return engine.ParseNumbers(noShot.ReplaceAllString(text, "0"), 0, moonlight.Arrows)
}

func odds(ctx context.Context, q enumerate.MoonlightQuestion, r *game.Request) (game.Result, error) {
	odds, err := enumerate.Moonlight(ctx, q, r.Options)
	var all *enumerate.MoonlightTable
	if err == nil && !r.Brief && !q.UnderWay() {
		all, err = ranksFor(ctx, q.Rules, r.Options)
	}
	if err != nil {
		return game.Result{}, err
	}
	return game.Result{Page: sheets.Ranked(odds, all)}, nil
}

func play(_ context.Context, q enumerate.MoonlightQuestion, r *game.Request) (game.Result, error) {
	if q.Rules.Bomb == moonlight.Anywhere {
		q.Rules.Bomb = moonlight.Anywhere.Pick(rand.New(rand.NewPCG(r.Seed(), 0)))
	}
	fired := game.Read(r, shots, parseShots)
	if !r.Has(shots) {
		fired = moonlight.RandomShots(rand.New(rand.NewPCG(r.Seed(), 1)), q.Layout, 0, q.Rules.Balls)
	}
	played, err := moonlight.Play(q.Layout, q.Rules, fired)
	r.FieldError(shots, err)
	return game.Report(sheets.Play, played, r.Err())
}

// tables solves the game's reference tables, and before them the ranking of all Wonder Chances, which its findings draw on.
func tables(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
	all, allErr := enumerate.MoonlightLayouts(ctx, moonlight.Standard(), options)
	full, fullErr := enumerate.Moonlight(ctx, enumerate.MoonlightQuestion{Position: moonlight.Position{Layout: moonlight.All, Rules: moonlight.Standard()}}, options)
	cards, boards, rivalsErr := wonder.Rivals(ctx, options)
	if err := cmp.Or(allErr, fullErr, rivalsErr); err != nil {
		return nil, err
	}
	sixOpen := cards.Entries[len(cards.Entries)-1]
	return append([]reports.NamedPage{ranking.Ranking(sheets.Ranking(all), cards, boards)}, sheets.Tables(all, full, sixOpen)...), nil
}
