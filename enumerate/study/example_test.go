package study_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

func Example() {
	card, err := meteor.Example("standard") // or meteor.Parse, for a file
	if err != nil {
		log.Fatal(err)
	}
	var games []meteor.Game
	for _, kind := range []meteor.Kind{meteor.Bomb, meteor.Right, meteor.Left} {
		changed := card // a copy, which shares nothing
		changed.Grid.Cell(14).Kind = kind
		game, err := meteor.NewGame(changed, nil)
		if err == nil {
			game, err = game.Draw(24, 10, 1) // leave this out for the odds before the first ball
		}
		if err != nil {
			log.Fatal(err)
		}
		games = append(games, game)
	}

	all, err := enumerate.SweepMeteor(context.Background(), games, enumerate.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, odds := range all {
		best, _ := odds.Game.Draw(odds.TopDraw[3:]...)
		fmt.Printf("%v pays %.2f%%, wins %.2f%% of games, and at best %v×\n",
			odds.Game.Card().Grid.Cell(14), 100*odds.PayoutRate.Value(), 100*odds.AnyWin.Value(), best.Payout())
	}
	// Output:
	// X14* pays 97.66%, wins 62.98% of games, and at best 55.6×
	// X14> pays 107.65%, wins 55.74% of games, and at best 55.4×
	// X14< pays 88.81%, wins 55.74% of games, and at best 55×
}
