package enumerate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
)

func ExampleMoonlight() {
	layout, err := moonlight.ParseLayout("2-5,7-10,12-15")
	if err != nil {
		log.Fatal(err)
	}
	question := enumerate.MoonlightQuestion{Position: moonlight.Position{Layout: layout, Rules: moonlight.Standard()}}
	odds, err := enumerate.Moonlight(context.Background(), question, enumerate.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("one game %v, three games %.2f%%\n", odds.Clear.Fraction(), 100*odds.Win.Value())
	// Output: one game 299381/4326300, three games 19.36%
}
