// Package meteor describes Meteor Bomber. Its views on the page are made by hand.
package meteor

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	sheets "github.com/lottaodds/lotta/reports/meteor"
)

// Game is the description.
var Game = &game.Game{
	Name:    "meteor",
	Summary: engine.Say("Meteor Bomber, on a card"),
	Help:    engine.Say("CARD is a card file, - for standard input, or one of %s.", strings.Join(card.Choices, ", ")),
	Fields:  append([]*game.Field{card}, whatIfs...),
	Odds: game.Command{Run: game.Ask(readOdds, odds), Fields: append([]*game.Field{drawn}, view...), Example: `lotta odds meteor example:standard
lotta odds meteor example:standard --drawn 24,10,1,3,4
lotta odds meteor example:lively --chests 1,1,1,1,1,1,1 --detail --bet 100`},
	Simulate: game.Command{
		Run: simulate, Fields: append([]*game.Field{drawn, beforeBet}, dealing...),
		Help: engine.Say("It may also be random, for a fresh deal in every game."),
		Example: `lotta simulate meteor example:standard --seed 1
lotta simulate meteor example:standard --drawn 24,10,1
lotta simulate meteor random --armed 16% --mix 8:1:1`,
	},
	Check: game.Command{Run: game.Check(readUnderWay, sheets.Check), Fields: []*game.Field{drawn}, Example: `lotta check meteor example:standard --seed 1
lotta check meteor example:standard --drawn 24,10,1`},
	Play: game.Command{
		Run: game.Ask(read, play), Fields: []*game.Field{balls},
		Help:    engine.Say("BALLS are the numbers in the order drawn. Without them the draw is that of the card's balls line, or else random; with too few, the game stops after its last complete batch."),
		Example: "lotta play meteor example:standard 24,10,1,3,4\nlotta play meteor example:lively --seed 1",
	},
	OwnSweep:  sweepCommand,
	Own:       []game.OwnCommand{reviewCommand, bankrollCommand, dealCommand, benchCommand},
	Question:  question,
	Tables:    sheets.Tables,
	OwnTables: ownTables,
}

// view is the fields of odds that change only what is shown.
var view = []*game.Field{detail, bet, readings}

// An oddsQuestion is a game, and how much to show of it.
type oddsQuestion struct {
	Game     meteor.Game
	View     sheets.View
	Readings bool // sample the other readings of the rules too
}

func readOdds(r *game.Request) oddsQuestion {
	const maxBet = 1_000_000_000
	return oddsQuestion{read(r), sheets.View{Detail: r.On(detail), Bet: game.Whole[int64](r, bet, 1, maxBet)}, r.On(readings)}
}

// question reads the fields of odds into the form that a job keeps.
func question(r *game.Request) (q game.Question) {
	g := readOdds(r).Game
	if r.Err() != nil {
		return q
	}
	c := *g.Card()
	q = game.Question{Fields: game.CardFields(g.Batches(), g.Balls()), View: map[string]string{}, Title: c.Title}
	if c.WhatIfs != (meteor.WhatIfs{}) {
		q.WhatIfs = map[string]string{chests.Name: c.WhatIfs.Chests, kinds.Name: c.WhatIfs.Kinds}
	}
	for _, f := range view {
		if r.Has(f) {
			q.View[f.Name] = r.Text(f)
		}
	}
	c.Title = ""
	q.Text = c.String()
	return q
}

func odds(ctx context.Context, q oddsQuestion, r *game.Request) (game.Result, error) {
	odds, err := enumerate.Meteor(ctx, q.Game, r.Options)
	if err != nil {
		return game.Result{}, err
	}
	if !q.Readings {
		return game.Result{Page: sheets.Odds(odds, q.View)}, nil
	}
	rates, err := study.SampleReadings(ctx, q.Game, enumerate.Sampling{Trials: 100_000, Seed: 1}, r.Options)
	return game.Result{Page: sheets.WithReadings(odds, q.View, rates)}, err
}

func simulate(ctx context.Context, r *game.Request) (game.Result, error) {
	if r.Exclude(kinds, mix); r.On(beforeBet) {
		return game.Simulate(readBeforeBet, sheets.BeforeBet)(ctx, r)
	}
	if input.Fold(r.Text(card)) == "random" {
		return game.Simulate(readRandom, sheets.DealSample)(ctx, r)
	}
	refuseDealing(r)
	return game.Simulate(readUnderWay, sheets.Sample)(ctx, r)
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
