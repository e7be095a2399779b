package meteor

import (
	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

var (
	card    = &game.Field{Name: "card", Argument: "CARD", Choices: game.Examples(meteor.Examples()), File: true, MaxSize: meteor.MaxFileSize, Split: splitCards}
	balls   = &game.Field{Name: "balls", Argument: "[BALLS]", Spaced: true}
	drawn   = &game.Field{Name: "drawn", Help: engine.Say("start after these `BALLS`, such as 24,10,1"), Label: engine.Say("Play")}
	detail  = &game.Field{Name: "detail", Switch: true, Help: engine.Say("add the full odds sheet: chains, example draws, every payout and the volatility")}
	bet     = &game.Field{Name: "bet", Help: engine.Say("show wins in medals, on a bet of `N`")}
	batches = &game.Field{Name: "batches", Default: "3+2+1+1+1", Help: engine.Say("let the balls act in these `BATCHES`")}
	chests  = &game.Field{Name: "chests", Help: engine.Say("use chests of these `WIDTHS`, such as 2,1,1,1,2")}
	kinds   = &game.Field{Name: "kinds", Choices: []string{"bomb", "right", "left"}, Help: engine.Say("change the `KINDS` of some numbers, such as \"14<,7*\", or of all: bomb, right or left")}
	armed   = &game.Field{Name: "armed", Default: "8%", Help: engine.Say("deal each number armed with this `CHANCE`")}
	mix     = &game.Field{Name: "mix", Default: "2:1:1", Help: engine.Say("deal bombs, right meteors and left meteors in this `RATIO`")}
	colours = &game.Field{Name: "colours", Default: "5", Choices: []string{"3", "4", "5"}, Help: engine.Say("deal blocks in `N` colours, from 3 to 5")}
	bias    = &game.Field{Name: "bias", Default: "none", Choices: []string{"none", "bottom", "top"}, Help: engine.Say("deal numbers towards one `END`: bottom, top or none")}

	why      = &game.Field{Name: "why", Switch: true, Help: engine.Say("add which numbers you want, and what one change of the card would do")}
	readings = &game.Field{Name: "readings", Switch: true, Help: engine.Say("add the payout rate under each other reading of the rules, sampled")}

	// settings are named as the keys of [meteor.Card.Set], and dealing as those of [meteor.Deal.Set].
	settings = []*game.Field{
		chests, kinds,
		{Name: "odds", Help: engine.Say("use these seven `ODDS`, one for each column")},
		{Name: "all-clear", Help: engine.Say("pay an all-clear by `BASE,STEP,CHAIN`, such as 50,25,4")},
		{Name: "blast", Help: engine.Say("give bombs this `SHAPE`: square or cross")},
		{Name: "meteor", Help: engine.Say("give meteors this `PATH`: down, through or bounce")},
	}
	dealing = []*game.Field{armed, mix, colours, bias}

	// whatIfs change a game without editing its card.
	whatIfs = append([]*game.Field{batches}, settings...)
)

// start begins a game on a card as the request's what-ifs change it.
func start(r *game.Request, card meteor.Card) meteor.Game {
	own := card.Chests
	if r.Set(card.Set, settings...); card.Chests != own {
		card.WhatIfs.Chests = card.Chests.String()
	}
	started, err := meteor.NewGame(card, game.Read(r, batches, engine.ParseBatches))
	r.FieldError(nil, err)
	return started
}

// draw returns a game after the balls that f lists.
func draw(r *game.Request, g meteor.Game, f *game.Field) meteor.Game {
	if balls := game.Read(r, f, engine.ParseBalls); r.Err() == nil {
		var err error
		g, err = g.Draw(balls...)
		r.FieldError(f, err)
	}
	return g
}

// read returns the game that the card, the what-ifs and the balls drawn make.
func read(r *game.Request) meteor.Game { return draw(r, start(r, readCard(r)), drawn) }
