package gacha_test

import (
	"fmt"
	"log"

	"github.com/lottaodds/lotta/engine/gacha"
)

func Example() {
	rates, err := gacha.ParseRates("５×２．４％")
	if err != nil {
		log.Fatal(err)
	}
	game := gacha.Game{Rates: rates, Copies: 2, Owned: []int{2, 1, 0, 0, 0}}
	if err := game.Validate(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(gacha.FormatRates(rates)+":", game.Missing(), "copies to go")
	// Output: 5x2.4%: 7 copies to go
}
