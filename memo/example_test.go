package memo_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
)

func Example() {
	folder, _ := os.MkdirTemp("", "lotta")
	defer os.RemoveAll(folder)
	card, _ := meteor.Example("standard")
	game, _ := meteor.NewGame(card, engine.Batches{3, 1})

	options := enumerate.Options{
		Store: memo.New(folder, func(warning engine.Message) { log.Print(warning) }),
		Note:  func(note engine.Message) { fmt.Println(note) },
	}
	for range 2 {
		if odds, err := enumerate.Meteor(context.Background(), game, options); err == nil {
			fmt.Println(odds.Draws, "draws")
		}
	}
	// Output:
	// 303600 draws
	// This result comes from the store.
	// 303600 draws
}
