package enumerate

import (
	"math/big"
	"testing"

	"github.com/lottaodds/lotta/engine/balloon"
)

func TestBalloonAgreesWithItsPlainEngine(t *testing.T) {
	t.Parallel()
	for _, game := range []balloon.Game{
		{Plus: []int{2, 25}, Hit: []int{25, 13}},
		{Hit: []int{3}, Frees: new(0)},
		{Plus: []int{6, 7, 12}, Hit: []int{6, 7, 12, 14, 18}},
	} {
		check, err := CrossCheck(t.Context(), BalloonQuestion{game}, Sampling{Trials: 20_000, Seed: 1}, Options{})
		if err != nil || len(check.Disagreements()) > 0 {
			t.Errorf("%+v: %v, %+v", game, err, check)
		}
	}
}

// The two are counted in different ways: one from best play on all cards, and the other position by position.
func TestABalloonRateIsTheMeanOverTheFifthBall(t *testing.T) {
	t.Parallel()
	rate := func(hit ...int) *big.Rat {
		odds, err := Balloon(t.Context(), BalloonQuestion{balloon.Game{Plus: []int{1, 20}, Hit: hit}}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		return odds.PayoutRate.Fraction()
	}
	mean := new(big.Rat)
	for cell := 5; cell <= balloon.Cells; cell++ {
		mean.Add(mean, rate(1, 2, 3, 4, cell))
	}
	if got := rate(1, 2, 3, 4); got.Cmp(mean.Quo(mean, big.NewRat(21, 1))) != 0 {
		t.Errorf("got %v, want %v", got, mean)
	}
}
