// Package chain describes Chain Bomber. On the page it shares Meteor Bomber's editor.
package chain

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	sheets "github.com/lottaodds/lotta/reports/chain"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

var (
	card    = &game.Field{Name: "card", Argument: "CARD", File: true, Choices: examples()}
	drawn   = &game.Field{Name: "drawn", Help: engine.Say("start after these `BALLS`, such as 24,10,1")}
	batches = &game.Field{Name: "batches", Default: "3+2+1+1+1", Help: engine.Say("let the balls act in these `BATCHES`")}

	// pay and bombs are named as the keys of [chain.Card.Set].
	pay = []*game.Field{
		{Name: "odds", Help: engine.Say("use these six `ODDS`, one for each column")},
		{Name: "all-clear", Help: engine.Say("let an all-clear add `N` times the bet")},
	}
	weights = &game.Field{Name: "bombs", Help: engine.Say("give black, red, blue and rainbow bombs these `WEIGHTS`, such as 80,8,7,5")}
	bombs   = []*game.Field{
		weights,
		{Name: "red", Help: engine.Say("give red bombs this `SHAPE`: cross, square, diamond, row, column or a drawing")},
		{Name: "blue", Help: engine.Say("give blue bombs this `SHAPE`")},
		{Name: "rainbow", Help: engine.Say("give rainbow bombs this `SHAPE`")},
	}
)

// Game is the description.
var Game = &game.Game{
	Name:    "chain",
	Summary: engine.Say("A model of Chain Bomber, on a card"),
	Help:    engine.Say("CARD is a card file, - for standard input, or one of %s.", strings.Join(card.Choices, ", ")),
	Fields:  append([]*game.Field{card, batches, drawn}, pay...),
	Job:     readJob,
	Odds: game.Command{
		Run:     game.Exact(readBlack, enumerate.Chain, sheets.Odds),
		Help:    engine.Say("The count takes every bomb to be black, and leaves out odds-ups. lotta simulate chain has both."),
		Example: "lotta odds chain example:standard\nlotta odds chain example:standard --drawn 22,10,3,21,4",
	},
	Sweep: "lotta sweep chain example:standard example:lively --batches 3+2",
	Simulate: game.Command{
		Run: game.Simulate(readSampled, sheets.Odds), Fields: bombs,
		Help: engine.Say("It may also be random, for a fresh deal in every game."),
		Example: `lotta simulate chain example:standard --seed 1
lotta simulate chain random --bombs 90,10,0,0 --red square`,
	},
	Check: game.Command{
		Run:     game.Check(readBlack, sheets.Check),
		Example: "lotta check chain example:standard --seed 1\nlotta check chain example:lively --drawn 23,8,14,22,1",
	},
	Tables: sheets.Tables,
}

func examples() (names []string) {
	for _, name := range chain.Examples() {
		names = append(names, meteorgame.ExamplePrefix+name)
	}
	return names
}

// load returns the card that argument names.
func load(r *game.Request, argument string) (chain.Card, []engine.Message, error) {
	if name, builtIn := strings.CutPrefix(input.Fold(argument), meteorgame.ExamplePrefix); builtIn {
		c, err := chain.Example(name)
		return c, nil, err
	}
	file, err := r.File(card, argument)
	if err != nil {
		return chain.Card{}, nil, err
	}
	c, warnings, err := chain.Parse(file.Data)
	for i := range warnings {
		warnings[i] = engine.Say("%s: %s", file.Source, warnings[i])
	}
	c.Title = cmp.Or(c.Title, file.Title)
	return c, warnings, input.From(file.Source, err)
}

func read(r *game.Request) enumerate.ChainQuestion {
	return ask(r, game.Read(r, card, game.Warned(r, func(argument string) (chain.Card, []engine.Message, error) { return load(r, argument) })))
}

// ask returns the question of a card as the request's other fields change it.
func ask(r *game.Request, c chain.Card) enumerate.ChainQuestion {
	for _, f := range slices.Concat(pay, bombs) {
		r.Apply(f, func(text string) error { return c.Set(f.Name, text) })
	}
	q := enumerate.ChainQuestion{Card: c, Batches: game.Read(r, batches, engine.ParseBatches), Drawn: game.Read(r, drawn, engine.ParseBalls)}
	r.FieldError(weights, c.Validate()) // all else has been checked alone
	if started, err := meteor.NewGame(c.Meteor(), q.Batches); err == nil {
		_, err = started.Draw(q.Drawn...)
		r.FieldError(drawn, err)
	}
	return q
}

// readBlack is [read] for the commands that count, which know only black bombs.
func readBlack(r *game.Request) enumerate.ChainQuestion {
	q := read(r)
	if r.Err() == nil && !q.Card.AllBlack() {
		r.AddWarning(engine.Say("the card's coloured bombs are counted as black ones; only lotta simulate chain plays them"))
	}
	return q
}

func readSampled(r *game.Request) enumerate.ChainQuestion {
	if input.Fold(r.Text(card)) != "random" {
		return read(r)
	}
	if r.Has(drawn) {
		r.FieldError(nil, engine.Errorf("%s needs a card, and random deals a new one for every game", engine.Field(drawn.Name)))
	}
	q := ask(r, chain.NewCard(chain.Deal(rand.New(rand.NewPCG(0, 0))))) // any grid will do
	q.Dealt = true
	return q
}

func readJob(r *game.Request) game.Job {
	q := readBlack(r)
	job := game.Job{Title: q.Card.Title, Fields: map[string]string{card.Name: "-", batches.Name: q.Batches.String()}}
	if len(q.Drawn) > 0 {
		job.Fields[drawn.Name] = strings.Trim(fmt.Sprint(q.Drawn), "[]")
	}
	q.Card.Title = ""
	job.Text = q.Card.String()
	return job
}
