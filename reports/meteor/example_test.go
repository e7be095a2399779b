package meteor_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	sheets "github.com/lottaodds/lotta/reports/meteor"
)

func Example() {
	card, _ := meteor.Example("standard")
	game, _ := meteor.NewGame(card, nil)
	game, _ = game.Draw(24, 10, 1, 3, 4)
	odds, err := enumerate.Meteor(context.Background(), game, enumerate.Options{})
	if err != nil {
		log.Fatal(err)
	}

	var out strings.Builder
	page := sheets.Odds(odds, sheets.View{})
	if err := page.Write(&out, reports.Style{Format: reports.Markdown, Language: reports.Japanese}); err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		if strings.HasPrefix(line, "- PO率") {
			fmt.Print(line)
		}
	}
	// Output:
	// - PO率: **154.70%**
}
