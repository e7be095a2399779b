// Package meteor describes Meteor Bomber. Its views on the page are made by hand.
package meteor

import (
	"context"
	"maps"
	"math/rand/v2"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
	sheets "github.com/lottaodds/lotta/reports/meteor"
)

// Game is the description.
var Game = &game.Game{
	Name:    "meteor",
	Summary: engine.Say("Meteor Bomber, on a card"),
	Help:    engine.Say("CARD is a card file, - for standard input, or one of %s.", strings.Join(card.Choices, ", ")),
	Fields:  append([]*game.Field{card}, whatIfs...),
	Odds: game.Command{Run: game.Ask(readOdds, odds), Fields: append([]*game.Field{drawn, why}, view...), Example: `lotta odds meteor example:standard
lotta odds meteor example:standard --why
lotta odds meteor example:standard --drawn 24,10,1,3,4
lotta odds meteor example:lively --chests 1,1,1,1,1,1,1 --detail --bet 100`},
	Simulate: game.Command{
		Run: simulate, Many: true, Fields: append([]*game.Field{drawn, beforeBet}, dealing...),
		Help: engine.Say("It may also be random, for a fresh deal in every game. Up to ten cards, given as to sweep, are played on one draw."),
		Example: `lotta simulate meteor example:standard --seed 1
lotta simulate meteor example:standard --drawn 24,10,1
lotta simulate meteor example:standard example:heavy example:lively
lotta simulate meteor random --armed 16% --mix 8:1:1`,
	},
	Check: game.Command{Run: game.Check(readUnderWay, sheets.Check), Fields: []*game.Field{drawn}, Example: `lotta check meteor example:standard --seed 1
lotta check meteor example:standard --drawn 24,10,1`},
	Play: game.Command{
		Run: game.Ask(read, play), Fields: []*game.Field{balls},
		Help:    engine.Say("BALLS are the numbers in the order drawn. Without them the draw is that of the card's balls line, or else random; with too few, the game stops after its last complete batch."),
		Example: "lotta play meteor example:standard 24,10,1,3,4\nlotta play meteor example:lively --seed 1",
	},
	Sweep:      sweepCommand,
	Commands:   []game.Command{reviewCommand, bankrollCommand, dealCommand, benchCommand},
	Question:   question,
	Tables:     sheets.Tables,
	UserTables: userTables,
}

// view is the fields of odds that change only what is shown.
var view = []*game.Field{detail, bet, readings}

// An oddsQuestion is a game, and how much to show of it.
type oddsQuestion struct {
	Game     meteor.Game
	Card     meteor.Card // as it was before the what-ifs
	View     sheets.View
	Why      bool
	Readings bool // sample the other readings of the rules too
}

func readOdds(r *game.Request) oddsQuestion {
	const maxBet = 1_000_000_000
	own := readCard(r)
	q := oddsQuestion{draw(r, start(r, own), drawn), own, sheets.View{Detail: r.On(detail), Bet: game.Whole[int64](r, bet, 1, maxBet)}, r.On(why), r.On(readings)}
	if r.Err() == nil && q.Why && q.Game.Due() == 0 {
		r.FieldError(drawn, engine.Errorf("the game is over, so %s has nothing to tell", engine.Field(why.Name)).WithHint("give fewer balls"))
	}
	return q
}

// question reads the fields of odds into the form that a job keeps.
func question(r *game.Request) (q game.Question) {
	asked := readOdds(r)
	if r.Err() != nil {
		return q
	}
	g := asked.Game
	c := *g.Card()
	q = game.Question{Fields: game.CardFields(g.Batches(), g.Balls()), View: typed(r, view...), Title: c.Title}
	if asked.Why { // which shows the card before its what-ifs too
		maps.Copy(q.Fields, typed(r, settings...))
		c, q.Fields[why.Name] = asked.Card, "true"
	}
	if c.WhatIfs != (meteor.WhatIfs{}) {
		q.WhatIfs = map[string]string{chests.Name: c.WhatIfs.Chests, kinds.Name: c.WhatIfs.Kinds}
	}
	c.Title = ""
	q.Text = c.String()
	return q
}

// typed returns the values of those of fields that were given, by name.
func typed(r *game.Request, fields ...*game.Field) map[string]string {
	values := map[string]string{}
	for _, f := range fields {
		if r.Has(f) && r.Text(f) != f.Default {
			values[f.Name] = r.Text(f)
		}
	}
	return values
}

func odds(ctx context.Context, q oddsQuestion, r *game.Request) (result game.Result, err error) {
	if q.Why {
		result, err = explain(ctx, q, r)
	} else {
		var odds *enumerate.MeteorOdds
		if odds, err = enumerate.Meteor(ctx, q.Game, r.Options); err == nil {
			result.Page = sheets.Odds(odds, q.View)
		}
	}
	if err != nil || !q.Readings {
		return result, err
	}
	rates, err := study.SampleReadings(ctx, q.Game, enumerate.Sampling{Trials: 100_000, Seed: 1}, r.Options)
	return game.Result{Page: sheets.WithReadings(result.Page, rates)}, err
}

func explain(ctx context.Context, q oddsQuestion, r *game.Request) (_ game.Result, err error) {
	e := sheets.Explanation{Flags: typed(r, append([]*game.Field{drawn}, whatIfs...)...)}
	before, _ := meteor.NewGame(q.Card, nil) // the card has been read
	if before, err = before.Draw(q.Game.Balls()...); err == nil && len(typed(r, whatIfs...)) > 0 {
		quiet := r.Options
		quiet.Note = nil
		if e.Before, err = enumerate.Meteor(ctx, before, quiet); err != nil {
			return game.Result{}, err
		}
	}
	if e.MeteorWhy, err = enumerate.ExplainMeteor(ctx, q.Game, r.Options); err != nil {
		return game.Result{}, err
	}
	return game.Result{Page: sheets.Why(e, q.View)}, nil
}

func simulate(ctx context.Context, r *game.Request) (game.Result, error) {
	if len(r.Rows) > 1 {
		return together(ctx, r)
	}
	r = r.Rows[0].Ask()
	if r.Exclude(kinds, mix); r.On(beforeBet) {
		return game.Simulate(readBeforeBet, sheets.BeforeBet)(ctx, r)
	}
	if input.Fold(r.Text(card)) == "random" {
		return game.Simulate(readRandom, sheets.DealSample)(ctx, r)
	}
	refuseDealing(r)
	return game.Simulate(readUnderWay, sheets.Sample)(ctx, r)
}

func together(ctx context.Context, r *game.Request) (game.Result, error) {
	if refuseDealing(r); r.On(beforeBet) {
		r.FieldError(nil, engine.Errorf("%s takes one card", engine.Field(beforeBet.Name)))
	}
	var files []string
	for _, row := range r.Rows {
		files = append(files, row.Name)
	}
	return game.Simulate(
		func(r *game.Request) enumerate.TogetherQuestion {
			return enumerate.TogetherQuestion{Games: readEvery(r, read)}
		},
		func(odds *enumerate.TogetherOdds) reports.Page { return sheets.Together(odds, files) })(ctx, r)
}

func readUnderWay(r *game.Request) enumerate.MeteorQuestion {
	return enumerate.MeteorQuestion{Game: read(r)}
}

func play(_ context.Context, g meteor.Game, r *game.Request) (game.Result, error) {
	if r.Has(balls) {
		g = draw(r, g, balls)
		return game.Report(sheets.Play, g, r.Err())
	}
	if g.Card().Record.Balls() != nil {
		g, err := g.Played()
		return game.Report(sheets.Play, g, err)
	}
	g, err := g.Draw(engine.RandomDraw(rand.New(rand.NewPCG(r.Seed(), 0)), g.Batches().Balls())...)
	return game.Report(sheets.Play, g, err)
}
