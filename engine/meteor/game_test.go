package meteor_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

func Example() {
	card, _ := meteor.Example("standard")
	game, _ := meteor.NewGame(card, nil)
	game, _ = game.Draw(24, 10, 1, 3, 4, 7, 9, 13)
	for _, step := range game.Steps() {
		fmt.Println(step.Balls, "chain", step.Chain)
	}
	fmt.Println("pays", card.Payout(game.Outcome()))
	// Output:
	// [24 10 1] chain 4
	// [3 4] chain 2
	// [7] chain 1
	// [9] chain 1
	// [13] chain 0
	// pays 2.2
}

// play returns a game after some balls.
func play(t testing.TB, card meteor.Card, batches engine.Batches, balls ...int) meteor.Game {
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

// low returns a card from its bottom rows, with one chest for each column.
func low(t testing.TB, rows ...string) meteor.Card {
	t.Helper()
	return parse(t, strings.Repeat(". . . . . . .\n", meteor.Rows-len(rows))+strings.Join(rows, "\n"))
}

type recordedStep struct {
	Balls []int
	Chain int
	Board []string
	Hits  []uint8 `json:"meteor_hits"`
	Open  []bool
}

// The games were recorded by another program, written from the same rules.
func TestRecordedGames(t *testing.T) {
	games := 0
	for text := range strings.Lines(read(t, "testdata/plays.jsonl")) {
		games++
		var want struct {
			Card, Batches string
			Balls         []int
			Steps         []recordedStep
			MaxChain      int `json:"max_chain"`
			Clear         bool
			Payout        float64
		}
		if err := json.Unmarshal([]byte(text), &want); err != nil {
			t.Fatal(err)
		}
		batches, err := engine.ParseBatches(want.Batches)
		if err != nil {
			t.Fatal(err)
		}
		card := parse(t, want.Card)
		game, chests := play(t, card, batches, want.Balls...), card.Chests.Len()
		var steps []recordedStep
		for _, step := range game.Steps() {
			outcome := step.After.Outcome()
			steps = append(steps, recordedStep{step.Balls, step.Chain, step.After.Grid().Lines(), outcome.Hits[:chests], outcome.Open[:chests]})
		}
		if !reflect.DeepEqual(steps, want.Steps) {
			t.Errorf("game %d has the steps\n%v\nwant\n%v", games, steps, want.Steps)
		}
		outcome := game.Outcome()
		if payout := float64(card.Payout(outcome)) / float64(meteor.Bet); payout != want.Payout || outcome.Chain != want.MaxChain || outcome.Clear != want.Clear {
			t.Errorf("game %d ends in %+v and pays %v", games, outcome, payout)
		}
	}
	if games != 52 {
		t.Errorf("played %d games", games)
	}
}

// marked lists the marked cells as column and row, both from 1.
func marked(marks meteor.Marks) string {
	var cells []string
	for x, column := range marks {
		for y, mark := range column {
			if mark {
				cells = append(cells, fmt.Sprintf("%d%d", x+1, y+1))
			}
		}
	}
	return strings.Join(cells, " ")
}

func TestFrames(t *testing.T) {
	card := low(t,
		"R2>  .    .    .    .    .    .",
		"B    .    .    .    .    .    .",
		"X1*  .    .    .    .    .    .",
		"G    .    .    .    .    .    .",
		"R    Y    .    .    .    .    .")
	type frame struct {
		phase         meteor.Phase
		column, marks string
	}
	want := []frame{
		{meteor.Hit, "[R G X1* B R2>]", "13"},
		{meteor.Fire, "[R G X1* B R2>]", "12 13 14 22 23 24"},
		{meteor.Fall, "[R R2> . . .]", ""},
		{meteor.Match, "[R R2> . . .]", "11 12"},
		{meteor.Fall, "[. . . . .]", ""},
		{meteor.Drop, "[X2> . . . .]", "11"},
	}
	steps := play(t, card, engine.Batches{1, 1}, 1, 25).Steps()
	var got []frame
	for _, f := range steps[0].Frames {
		got = append(got, frame{f.Phase, fmt.Sprint(f.Grid[0][:5]), marked(f.Marks)})
	}
	if !slices.Equal(got, want) || steps[0].Chain != 2 {
		t.Errorf("got chain %d and %v; want 2 and %v", steps[0].Chain, got, want)
	}
	if miss := steps[1]; miss.Chain != 0 || len(miss.Frames) > 0 {
		t.Errorf("a ball that is not on the board gives %+v", miss)
	}
}

func TestBlastsAndFlights(t *testing.T) {
	card := low(t,
		".    .    .    .    .    X1>  .",
		".    .    .    .    .    R    .",
		".    X2*  .    .    X3<  B    .",
		".    R    .    .    B    R    .",
		"R    B    R    B    R    B    R")
	for _, c := range []struct {
		key, value string
		ball       int
		reached    string
		hits       [7]uint8
	}{
		{"blast", "square", 2, "12 13 14 22 23 24 32 33 34", [7]uint8{}},
		{"blast", "cross", 2, "13 22 23 24 33", [7]uint8{}},
		{"meteor", "down", 1, "65 74", [7]uint8{}},
		{"meteor", "down", 3, "31 42 53", [7]uint8{1: 1}},
		{"meteor", "through", 3, "31 42 53 64 75", [7]uint8{1: 1}},
		{"meteor", "bounce", 1, "41 52 63 65 74", [7]uint8{2: 1}},
	} {
		card := card
		if err := card.Set(c.key, c.value); err != nil {
			t.Fatal(err)
		}
		game := play(t, card, engine.Batches{1}, c.ball)
		if got := marked(game.Steps()[0].Frames[1].Marks); got != c.reached || game.Outcome().Hits != c.hits {
			t.Errorf("%s %s reaches %s and hits %v; want %s and %v", c.key, c.value, got, game.Outcome().Hits, c.reached, c.hits)
		}
	}
}

func TestBallsWaitForTheirBatch(t *testing.T) {
	card := standard(t)
	landed := play(t, card, nil, 24, 10)
	acted, err := landed.Draw(1)
	if err != nil || acted.Due() != 2 || acted.Grid() == card.Grid {
		t.Errorf("the third ball gives %v, with %d due", err, acted.Due())
	}
	if landed.Due() != 1 || landed.Grid() != card.Grid || len(landed.Steps()) > 0 || !slices.Equal(landed.Balls(), []int{24, 10}) {
		t.Errorf("two balls have acted, or the third changed the earlier game")
	}
}

func TestRefusedBalls(t *testing.T) {
	game := play(t, standard(t), nil, 24)
	for want, balls := range map[string][]int{
		"ball 0 is not on the wheel":  {0},
		"ball 26 is not on the wheel": {26},
		"ball 24 is drawn twice":      {1, 2, 3, 24},
		"ball 8 is one too many":      {1, 2, 3, 4, 5, 6, 7, 8},
	} {
		if _, err := game.Draw(balls...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}
