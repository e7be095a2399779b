package moonlight_test

import (
	"fmt"
	"log"

	"github.com/lottaodds/lotta/engine/moonlight"
)

func ExamplePlay() {
	rules := moonlight.Standard()
	rules.Bomb = moonlight.NoBomb
	game, err := moonlight.Play(moonlight.All, rules, []int{2, 14, 0, 13})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("these arrows would clear:", game.Steps[3].Reach)
	// Output: these arrows would clear: 5,12
}
