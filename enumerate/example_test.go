package enumerate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
)

func ExampleMeteor() {
	card, err := meteor.Example("standard") // or meteor.Parse, for a card file
	if err != nil {
		log.Fatal(err)
	}
	game, err := meteor.NewGame(card, nil)
	if err == nil {
		game, err = game.Draw(24, 10, 1) // leave this out for the odds before the first ball
	}
	if err != nil {
		log.Fatal(err)
	}
	odds, err := enumerate.Meteor(context.Background(), game, enumerate.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(odds.Draws, "draws pay", odds.PayoutRate.Fraction())
	fmt.Println(odds.PayoutRate)
	fmt.Println(odds.AtLeastTimes(3))
	// Output:
	// 3160080 draws pay 2126141/1975050
	// 1.0765 (2126141/1975050)
	// 0.0406888 (2143/52668)
}

// These are the names that every release keeps. Errors are left out.
func Example() {
	ctx, sampling := context.Background(), enumerate.Sampling{Trials: 1000, Seed: 1}

	example, _ := meteor.Example("standard")
	card, _, _ := meteor.Parse([]byte(example.String()))
	game, _ := meteor.NewGame(card, nil)
	game, _ = game.Draw(24, 10, 1)
	odds, _ := enumerate.Meteor(ctx, game, enumerate.Options{})
	fmt.Println(odds.PayoutRate.Fraction())

	chainExample, _ := chain.Example("lively")
	chainCard, _, _ := chain.Parse([]byte(chainExample.String()))
	question := enumerate.ChainQuestion{Card: chainCard, Drawn: []int{23, 8, 14, 22}}
	counted, _ := enumerate.Chain(ctx, question, enumerate.Options{})
	sampled, _ := enumerate.Simulate(ctx, question, sampling, enumerate.Options{})
	check, _ := enumerate.CrossCheck(ctx, question, sampling, enumerate.Options{})
	fmt.Printf("%.3f %.3f %d\n", counted.BaseRate.Value(), sampled.(*enumerate.ChainOdds).BaseRate.Value(), len(check.Disagreements()))

	layouts, _ := enumerate.MoonlightLayouts(ctx, moonlight.Standard(), enumerate.Options{})
	fmt.Println(layouts.Clear(moonlight.All).Fraction())
	// Output:
	// 2126141/1975050
	// 0.736 0.749 0
	// 1522432201/10902276000
}
