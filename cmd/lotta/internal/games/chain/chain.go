// Package chain describes Chain Bomber. On the page it shares Meteor Bomber's editor.
package chain

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	sheets "github.com/lottaodds/lotta/reports/chain"
)

var (
	card    = &game.Field{Name: "card", Argument: "CARD", File: true, MaxSize: meteor.MaxFileSize, Choices: game.Examples(chain.Examples())}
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
	Name:     "chain",
	Summary:  engine.Say("A model of Chain Bomber, on a card"),
	Help:     engine.Say("CARD is a card file, - for standard input, or one of %s.", strings.Join(card.Choices, ", ")),
	Fields:   append([]*game.Field{card, batches, drawn}, pay...),
	Question: question,
	Odds: game.Command{
		Run: game.Exact(read, enumerate.Chain, sheets.Odds), Fields: []*game.Field{weights},
		Help:    engine.Say("The count takes every bomb to be black, and leaves out odds-ups. lotta simulate chain has both."),
		Example: "lotta odds chain example:standard\nlotta odds chain example:standard --drawn 22,10,3,21,4",
	},
	Sweep: game.Command{Example: "lotta sweep chain example:standard example:lively --batches 3+2"},
	Simulate: game.Command{
		Run: game.Simulate(readSampled, sheets.Odds), Fields: bombs,
		Help: engine.Say("It may also be random, for a fresh deal in every game."),
		Example: `lotta simulate chain example:standard --seed 1
lotta simulate chain random --bombs 90,10,0,0 --red square`,
	},
	Check: game.Command{
		Run: game.Check(readBlack, sheets.Check), Fields: []*game.Field{weights},
		Example: "lotta check chain example:standard --seed 1\nlotta check chain example:lively --drawn 23,8,14,22,1",
	},
	Tables: sheets.Tables,
}

func read(r *game.Request) enumerate.ChainQuestion {
	return ask(r, game.ReadCard(r, card, chain.Example, func(file game.File) (chain.Card, []engine.Message, error) {
		c, warnings, err := chain.Parse(file.Data)
		c.Title = cmp.Or(c.Title, file.Title)
		return c, warnings, err
	}))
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

// readBlack reads a question for the commands that count, and refuses coloured bombs, which they do not know.
func readBlack(r *game.Request) enumerate.ChainQuestion {
	q := read(r)
	if r.Err() == nil && !q.Card.AllBlack() {
		r.FieldError(nil, engine.Errorf("the card has coloured bombs, and only black ones can be counted exactly").
			WithHint("lotta simulate chain plays them; or add --bombs 1,0,0,0 to count them as black"))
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

// question reads the fields of odds into the form that a job keeps.
func question(r *game.Request) game.Question {
	q := readBlack(r)
	title := q.Card.Title
	q.Card.Title = ""
	return game.Question{Fields: game.CardFields(q.Batches, q.Drawn), Text: q.Card.String(), Title: title}
}
