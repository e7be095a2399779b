package enumerate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lottaodds/lotta/engine/meteor"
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
