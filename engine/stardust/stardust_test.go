package stardust_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
)

func ExampleCard_Play() {
	// The cells hold 1 or 10, 2, and 3.
	card := stardust.Card{Open: 3, Double: 1, Games: engine.Games}
	draws := [][]int{{10, 1, 11, 12, 20, 21, 22, 23}, {2, 3, 4, 5, 6, 7, 8, 9}}
	fmt.Printf("%+v\n", card.Play(func() (balls []int) {
		balls, draws = draws[0], draws[1:]
		return balls
	}))
	// Output: {Left:0 Games:2}
}

func TestValidateRefuses(t *testing.T) {
	t.Parallel()
	for want, card := range map[string]stardust.Card{
		"a card cannot have 0 open cells":  {Open: 0, Games: 3},
		"a card cannot have 10 open cells": {Open: 10, Games: 3},
		"3 cells cannot hold two numbers":  {Open: 2, Double: 3, Games: 3},
		"-1 cells cannot hold two numbers": {Open: 2, Double: -1, Games: 3},
		"0 games are too few":              {Open: 2},
	} {
		if refusal, ok := errors.AsType[*engine.Error](card.Validate()); !ok || refusal.Cause.String() != want {
			t.Errorf("%+v: %v, want %s", card, refusal, want)
		}
	}
}

func FuzzParseOpen(f *testing.F) {
	for _, seed := range []string{"6", "６", "", "0", "10", "1-3", "six"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		open, err := stardust.ParseOpen(text)
		if valid := (stardust.Card{Open: open, Games: 1}).Validate() == nil; valid != (err == nil) {
			t.Errorf("%q: %d, %v", text, open, err)
		}
	})
}
