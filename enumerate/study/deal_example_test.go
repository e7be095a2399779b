package study_test

import (
	"context"
	"fmt"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
)

func ExampleDealing() {
	dealing := study.Dealing{Deal: meteor.StandardDeal(), Count: 2, Seed: 1}
	err := dealing.Run(context.Background(), enumerate.Options{}, func(dealt study.DealtCard) error {
		fmt.Printf("%s has the chests %v\n", dealt.Card.Title, dealt.Card.Chests)
		return nil
	})
	if err != nil {
		fmt.Println(err)
	}
	// Output:
	// dealt card 1 of seed 1 has the chests 1 2 1 1 2
	// dealt card 2 of seed 1 has the chests 1 1 1 1 1 2
}
