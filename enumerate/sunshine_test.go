package enumerate

import (
	"encoding/hex"
	"math"
	"math/big"
	"os"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
)

func sunshineQuestion(t *testing.T, layout string, games int) SunshineQuestion {
	t.Helper()
	read, err := sunshine.ParseLayout(layout)
	if err != nil {
		t.Fatal(err)
	}
	return SunshineQuestion{Layout: read, Rules: sunshine.Rules{Games: games}}
}

func TestSunshineInOneGame(t *testing.T) {
	t.Parallel()
	odds, err := Sunshine(t.Context(), sunshineQuestion(t, "0121012112102121", 1), Options{})
	if err != nil {
		t.Fatal(err)
	}
	tenOrMore := new(big.Rat)
	for _, chance := range odds.Totals[10:] {
		tenOrMore.Add(tenOrMore, chance.Fraction())
	}
	if mean := odds.MeanAnimas.Fraction().String(); mean != "2838271/367080" || tenOrMore.String() != "121532519/807576000" {
		t.Errorf("the mean is %s, and ten or more have %v", mean, tenOrMore)
	}
}

// The figures come from 100 million trials of another program, with their 95% intervals.
func TestSunshineInThreeGames(t *testing.T) {
	t.Parallel()
	if os.Getenv("CI") == "" {
		t.Skip("it takes seconds; set CI=true")
	}
	q := sunshineQuestion(t, "0220202202022020", 3)
	check, err := CrossCheck(t.Context(), q, Sampling{50_000, 1}, Options{})
	if err != nil || len(check.Disagreements()) > 0 {
		t.Fatalf("%+v, %v", check, err)
	}
	odds := check.Odds.(*SunshineOdds)
	if win, few := odds.Win.Value(), odds.FirstBonus.Value(); math.Abs(win-.13431) > .00007 || math.Abs(few-.02069) > .00003 {
		t.Errorf("it wins with %v, and twelve or fewer have %v", win, few)
	}
	q.Rules.Refill, _ = sunshine.ParseRefill("2:99%,4:1%")
	if wrong, err := Simulate(t.Context(), q, check.Sampling, Options{}); err != nil || len(check.Odds.(*SunshineOdds).compare(wrong.(*SunshineOdds)).Disagreements()) == 0 {
		t.Errorf("a wrong refill passed: %v", err)
	}
}

func TestCheckSunshineCatchesAWrongRefill(t *testing.T) {
	t.Parallel()
	q := sunshineQuestion(t, "0000000000001111", 2)
	check, err := CrossCheck(t.Context(), q, Sampling{10_000, 1}, Options{})
	if err != nil || len(check.Disagreements()) > 0 {
		t.Fatalf("%+v, %v", check, err)
	}
	q.Rules.Refill, _ = sunshine.ParseRefill("4")
	if wrong, err := Simulate(t.Context(), q, check.Sampling, Options{}); err != nil || len(check.Odds.(*SunshineOdds).compare(wrong.(*SunshineOdds)).Disagreements()) == 0 {
		t.Errorf("a wrong refill passed: %v", err)
	}
}

func TestSunshineOnShuffledBoards(t *testing.T) {
	t.Parallel()
	for doubles, want := range map[int]float64{4: .0781, 5: .0901, 6: .1016, 7: .1129, 8: .1230, 9: .1323} {
		odds, err := Simulate(t.Context(), SunshineQuestion{Shuffled: doubles, Rules: sunshine.Rules{Games: 3}}, Sampling{30_000, 1}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		wantNear(t, "win", odds.(*SunshineOdds).Win, want)
	}
}

func TestSunshineIsStored(t *testing.T) {
	t.Parallel()
	// Version 1 of a count of one game, in which 1 way collects nothing and 3 collect one anima.
	sample, _ := hex.DecodeString("01" + "0101" + "0103" + strings.Repeat("00", 15))
	q := sunshineQuestion(t, "0100000000000000", 1)
	if key := hex.EncodeToString(q.Rules.Key(q.Layout)); key != "0201"+"0001"+strings.Repeat("00", 14)+"020304" {
		t.Errorf("the key is %s", key)
	}
	mean := func(store *oneRecord) (_ string, warnings int) {
		odds, err := Sunshine(t.Context(), q, Options{Store: store, Warn: func(engine.Message) { warnings++ }})
		if err != nil {
			t.Fatal(err)
		}
		return odds.MeanAnimas.Fraction().String(), warnings
	}
	if got, _ := mean(&oneRecord{Record{Data: sample, Finished: true}}); got != "3/4" {
		t.Errorf("the sample gives %s", got)
	}
	store := &oneRecord{Record{Data: sample[:5], Finished: true}}
	counted, warnings := mean(store)
	if stored, more := mean(store); counted == "3/4" || stored != counted || warnings != 1 || more != 0 {
		t.Errorf("a damaged record gave %s with %d warnings, and then %s with %d", counted, warnings, stored, more)
	}
}
