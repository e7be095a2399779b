package enumerate

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/lottaodds/lotta/engine/stardust"
)

func TestStardustKnownFractions(t *testing.T) {
	t.Parallel()
	for card, want := range map[stardust.Card]string{
		{Open: 1, Games: 3}:                    "10712/15625",
		{Open: 4, Games: 3}:                    "93165133621/455464040625",
		{Open: 5, Games: 3}:                    "181428368764/1366392121875",
		{Open: 6, Games: 3}:                    "193074803503/2277320203125",
		{Open: 1, Double: 1, Games: 3}:         "382571/421875",
		{Open: 9, Games: 1}:                    "0/1",
		{Open: 1, Games: 3, Game: 3, After: 5}: "3/20",
		{Open: 1, Games: 3, Game: 2, After: 5}: "211/500",
	} {
		if odds, err := Stardust(t.Context(), StardustQuestion{card}, Options{}); err != nil || odds.Win.Fraction().String() != want {
			t.Errorf("%+v: %+v, %v; want %s", card, odds, err, want)
		}
	}
}

func TestSimulateStardustIsNearTheExactOdds(t *testing.T) {
	t.Parallel()
	sampled, err := Simulate(t.Context(), StardustQuestion{stardust.Card{Open: 1, Games: 3}}, Sampling{5000, 1}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	odds := sampled.(*StardustOdds)
	wantNear(t, "win", odds.Win, 10712.0/15625)
	wantNear(t, "first game", odds.WinBy[0], 8.0/25)
	wantNear(t, "one left", odds.Left[1], 4913.0/15625)
}

func TestCheckStardustCatchesAMissingNumber(t *testing.T) {
	t.Parallel()
	card, sampling := stardust.Card{Open: 5, Double: 2, Games: 3}, Sampling{8000, 1}
	check, err := CrossCheck(t.Context(), StardustQuestion{card}, sampling, Options{})
	if err != nil || len(check.Disagreements()) > 0 {
		t.Fatalf("right rules: %+v, %v", check, err)
	}
	card.Double--
	if wrong, err := Simulate(t.Context(), StardustQuestion{card}, check.Sampling, Options{}); err != nil || len(check.Odds.(*StardustOdds).compare(wrong.(*StardustOdds)).Disagreements()) == 0 {
		t.Errorf("wrong rules passed: %v", err)
	}
}

func TestCheckStardustInMidGame(t *testing.T) {
	t.Parallel()
	for _, card := range []stardust.Card{{Open: 3, Double: 1, Games: 3, Game: 2, After: 5}, {Open: 9, Double: 9, Games: 3, After: 7}, {Open: 2, Games: 2, Game: 1, After: 8}} {
		if check, err := CrossCheck(t.Context(), StardustQuestion{card}, Sampling{10_000, 1}, Options{}); err != nil || len(check.Disagreements()) > 0 {
			t.Errorf("%+v: %+v, %v", card, check, err)
		}
	}
}

// At every point of some random games, the next balls average to the odds, which end at 0 or 1.
func TestStardustFollowsAGame(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for open := 1; open <= stardust.Cells; open++ {
		card := stardust.Card{Open: open, Double: random.IntN(open + 1), Games: 3}
		steps := card.RandomSteps(random)
		for i, step := range steps {
			odds, err := Stardust(t.Context(), StardustQuestion{step.After}, Options{})
			if err != nil {
				t.Fatal(err)
			}
			mean := new(big.Rat)
			for _, ball := range odds.Next {
				mean.Add(mean, new(big.Rat).Mul(ball.Chance.Fraction(), ball.Win.Fraction()))
			}
			if i == len(steps)-1 {
				mean.SetInt64(int64(1 - min(step.After.Open, 1)))
			}
			if mean.Cmp(odds.Win.Fraction()) != 0 {
				t.Errorf("%+v: what comes next gives %v, and the odds are %v", step.After, mean, odds.Win.Fraction())
			}
		}
	}
}
