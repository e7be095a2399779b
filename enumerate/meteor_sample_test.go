package enumerate

import (
	"math"
	"reflect"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

// The exact figures of example:heavy.
const (
	heavyPayoutRate = 7058293391.0 / 9085230000
	heavyClear      = 46273.0 / 47817000
	heavyFirstChest = 3027029.0 / 63756000
)

func TestSimulateMeteorIsNearTheExactOddsOnAnyThreads(t *testing.T) {
	game, sampling := meteortest.Example(t, "heavy", nil), Sampling{10_000, 1}
	got, err := SimulateMeteor(t.Context(), game, sampling, Options{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	wantNear(t, "payout rate", got.PayoutRate, heavyPayoutRate)
	wantNear(t, "clear", got.Clear, heavyClear)
	wantNear(t, "first chest", got.Chests[0], heavyFirstChest)
	if again, err := SimulateMeteor(t.Context(), game, sampling, Options{Threads: 3}); err != nil || !reflect.DeepEqual(got, again) {
		t.Errorf("three threads gave %+v, %v; one gave %+v", again, err, got)
	}
}

// At this size most samples hold no all-clear, though all-clears pay a sixth of the rate.
func TestPayoutRateIntervalCovers(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many samples")
	}
	const runs = 300
	game, covered := meteortest.Example(t, "heavy", nil), 0
	for seed := range uint64(runs) {
		got, err := SimulateMeteor(t.Context(), game, Sampling{500, seed}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if low, high, _ := got.PayoutRate.Interval(); low <= heavyPayoutRate && heavyPayoutRate <= high {
			covered++
		}
	}
	if covered < runs*95/100 {
		t.Errorf("covered %d times in %d", covered, runs)
	}
}

func TestSimulateDeal(t *testing.T) {
	got, err := SimulateDeal(t.Context(), DealtGames{Deal: meteor.StandardDeal()}, Sampling{8000, 1}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	wantNear(t, "payout rate", got.PayoutRate, 0.5533)
	var trials, paid float64
	for _, pattern := range got.Patterns {
		trials += float64(pattern.Trials)
		paid += float64(pattern.Trials) * pattern.PayoutRate.Value()
	}
	if len(got.Patterns) != 21 || trials != 8000 || math.Abs(paid/trials-got.PayoutRate.Value()) > 1e-12 {
		t.Errorf("%d patterns paid %v in %v trials", len(got.Patterns), paid, trials)
	}
	if one, err := SimulateDeal(t.Context(), DealtGames{Deal: meteor.StandardDeal()}, Sampling{1, 1}, Options{}); err != nil || len(one.Patterns) != 1 {
		t.Errorf("one trial: %+v, %v", one, err)
	}
}

func BenchmarkSimulateMeteor(b *testing.B) {
	game := meteortest.Example(b, "heavy", nil)
	b.Run("card", func(b *testing.B) {
		if _, err := SimulateMeteor(b.Context(), game, Sampling{int64(b.N), 1}, Options{}); err != nil {
			b.Fatal(err)
		}
	})
	b.Run("plain", func(b *testing.B) {
		if _, err := countTrials(b.Context(), Sampling{int64(b.N), 1}, Options{}, plainMeteor(game)); err != nil {
			b.Fatal(err)
		}
	})
	b.Run("random", func(b *testing.B) {
		if _, err := SimulateDeal(b.Context(), DealtGames{Deal: meteor.StandardDeal()}, Sampling{int64(b.N), 1}, Options{}); err != nil {
			b.Fatal(err)
		}
	})
}
