package enumerate

import (
	"testing"

	"github.com/lottaodds/lotta/engine/stardust"
)

func TestStardustKnownFractions(t *testing.T) {
	for card, want := range map[stardust.Card]string{
		{Open: 1, Games: 3}:            "10712/15625",
		{Open: 4, Games: 3}:            "93165133621/455464040625",
		{Open: 5, Games: 3}:            "181428368764/1366392121875",
		{Open: 6, Games: 3}:            "193074803503/2277320203125",
		{Open: 1, Double: 1, Games: 3}: "382571/421875",
		{Open: 9, Games: 1}:            "0/1",
	} {
		if odds, err := Stardust(t.Context(), card, Options{}); err != nil || odds.Win.Fraction().String() != want {
			t.Errorf("%+v: %+v, %v; want %s", card, odds, err, want)
		}
	}
}

func TestSimulateStardustIsNearTheExactOdds(t *testing.T) {
	odds, err := SimulateStardust(t.Context(), stardust.Card{Open: 1, Games: 3}, Sampling{5000, 1}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	wantNear(t, "win", odds.Win, 10712.0/15625)
	wantNear(t, "first game", odds.WinBy[0], 8.0/25)
	wantNear(t, "one left", odds.Left[1], 4913.0/15625)
}

func TestCheckStardustCatchesAMissingNumber(t *testing.T) {
	card, sampling := stardust.Card{Open: 5, Double: 2, Games: 3}, Sampling{8000, 1}
	check, err := CheckStardust(t.Context(), card, sampling, Options{})
	if err != nil || len(check.Disagreements()) > 0 {
		t.Fatalf("right rules: %+v, %v", check, err)
	}
	odds, err := Stardust(t.Context(), card, Options{})
	if err != nil {
		t.Fatal(err)
	}
	card.Double--
	counts, err := countStardust(t.Context(), card, sampling, Options{})
	if err != nil || len(compareStardust(odds, sampling, counts).Disagreements()) == 0 {
		t.Errorf("wrong rules passed: %v", err)
	}
}
