package enumerate_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

// exampleGame returns a game on an example card, after some balls.
func exampleGame(t testing.TB, name string, batches engine.Batches, balls ...int) meteor.Game {
	t.Helper()
	card, err := meteor.Example(name)
	if err != nil {
		t.Fatal(err)
	}
	return gameOn(t, card, batches, balls...)
}

func gameOn(t testing.TB, card meteor.Card, batches engine.Batches, balls ...int) meteor.Game {
	t.Helper()
	game, err := meteor.NewGame(card, batches)
	if err == nil {
		game, err = game.Draw(balls...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func oddsOf(t testing.TB, game meteor.Game) *enumerate.MeteorOdds {
	t.Helper()
	odds, err := enumerate.Meteor(t.Context(), game, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	checkExampleDraws(t, odds)
	return odds
}

func checkExampleDraws(t testing.TB, odds *enumerate.MeteorOdds) {
	t.Helper()
	card, drawn := odds.Game.Card(), odds.Game.Balls()
	end := func(balls []int) meteor.Outcome {
		game := gameOn(t, *card, odds.Game.Batches(), balls...)
		if game.Due() != 0 || !slices.Equal(balls[:len(drawn)], drawn) {
			t.Errorf("%v is not a whole draw that begins with %v", balls, drawn)
		}
		return game.Outcome()
	}
	if got, want := card.Payout(end(odds.TopDraw)), odds.Payouts[len(odds.Payouts)-1].Payout; got != want {
		t.Errorf("the top draw %v pays %v, want %v", odds.TopDraw, got, want)
	}
	if (len(odds.ClearDraws) == 0) != (odds.Clear.Value() == 0) || len(odds.ClearDraws) > 5 {
		t.Errorf("%d all-clear draws at a rate of %v", len(odds.ClearDraws), odds.Clear.Value())
	}
	for _, balls := range odds.ClearDraws {
		if !end(balls).Clear {
			t.Errorf("%v is no all-clear", balls)
		}
	}
}

// The expected results come from an independent solver.
func TestMeteorExamples(t *testing.T) {
	if testing.Short() {
		t.Skip("counts whole cards")
	}
	for name, batches := range map[string]engine.Batches{
		"standard": nil, "heavy": nil, "lively": nil, "three-colours": nil,
		"standard.one-by-one": {1, 1, 1, 1, 1, 1, 1, 1},
		"standard.nine-balls": {3, 2, 1, 1, 1, 1},
	} {
		t.Run(name, func(t *testing.T) {
			type figure struct{ Fraction string }
			var want struct {
				Draws      uint64
				PayoutRate figure `json:"payout_rate"`
				Clear      figure
				Chests     []struct{ Open figure }
				Chains     []enumerate.ChainCount `json:"max_chains"`
				Payouts    []struct {
					Payout json.Number
					Draws  uint64
				}
			}
			data, err := os.ReadFile("testdata/" + name + ".json")
			if err == nil {
				err = json.Unmarshal(data, &want)
			}
			if err != nil {
				t.Fatal(err)
			}
			card, _, _ := strings.Cut(name, ".")
			odds := oddsOf(t, exampleGame(t, card, batches))
			var chests []*big.Rat
			for _, chest := range odds.Chests {
				chests = append(chests, chest.Open.Fraction())
			}
			got := fmt.Sprint(odds.Draws, odds.PayoutRate.Fraction(), odds.Clear.Fraction(), chests, odds.Chains, odds.Payouts)
			if got, want := words(got), words(fmt.Sprint(want)); !slices.Equal(got, want) {
				t.Errorf("got  %v\nwant %v", got, want)
			}
		})
	}
}

// words returns the values in a printed structure.
func words(printed string) []string {
	return strings.FieldsFunc(printed, func(r rune) bool { return strings.ContainsRune("{}[] ", r) })
}
