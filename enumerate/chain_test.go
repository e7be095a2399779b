package enumerate

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
)

func chainCard(t *testing.T, name string, settings ...string) chain.Card {
	t.Helper()
	card, err := chain.Example(name)
	for setting := range slices.Chunk(settings, 2) {
		err = errors.Join(err, card.Set(setting[0], setting[1]))
	}
	if err != nil {
		t.Fatal(err)
	}
	return card
}

func TestChainOddsAreThoseOfItsMeteorCard(t *testing.T) {
	t.Parallel()
	q := ChainQuestion{Card: chainCard(t, "lively", "odds", "0 1 1 1 1 2"), Drawn: []int{23, 8, 14, 22}}
	got, err := Chain(t.Context(), q, Options{})
	game, _ := q.asMeteor()
	want, _ := Meteor(t.Context(), game, Options{})
	if err != nil || fmt.Sprint(got.BaseRate, got.Clear, got.AnyWin, got.MeanChain) != fmt.Sprint(want.PayoutRate, want.Clear, want.AnyWin, want.MeanChain) {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}

func TestChainLengths(t *testing.T) {
	t.Parallel()
	odds := &ChainOdds{Draws: 10, Chains: []ChainCount{{1, 5}, {3, 3}, {4, 2}}}
	for length, want := range []string{"0/1 1/1", "1/2 1/1", "0/1 1/2", "3/10 1/2", "1/5 1/5", "0/1 0/1"} {
		if exactly, atLeast := odds.Longest(length); fmt.Sprint(exactly.Fraction(), atLeast.Fraction()) != want {
			t.Errorf("a chain of %d: %v and %v, want %s", length, exactly, atLeast, want)
		}
	}
}

// The figures that a separate program of the same model found on 100,000 deals.
// Each margin is the rounding and three standard errors of the two samples together.
func TestChainDealsGiveTheModelsFigures(t *testing.T) {
	t.Parallel()
	odds := sampleOf[*ChainOdds](t, ChainQuestion{Card: chainCard(t, "standard"), Dealt: true}, 100_000, 1)
	square := sampleOf[*ChainOdds](t, ChainQuestion{Card: chainCard(t, "standard", "bombs", "0 1 0 0", "red", "square"), Dealt: true}, 40_000, 1)
	for _, c := range []struct {
		name         string
		got          Figure
		want, margin float64
	}{
		{"payout rate", *odds.PayoutRate, .74, .03},
		{"before odds-ups", odds.BaseRate, .61, .027},
		{"all-clears", odds.Clear, .00067, .00035},
		{"some column", odds.AnyColumn, .44, .012},
		{"mean chain", odds.MeanChain, 4.55, .025},
		{"with a 3×3 blast", *square.PayoutRate, 1.51, .085},
	} {
		if math.Abs(c.got.Value()-c.want) > c.margin {
			t.Errorf("%s: %v, want %v", c.name, c.got, c.want)
		}
	}
}

func TestChainSamplesGoOnFromTheBallsDrawn(t *testing.T) {
	t.Parallel()
	q := ChainQuestion{Card: chainCard(t, "lively"), Drawn: []int{23, 8, 14, 22}}
	check, err := CrossCheck(t.Context(), q, Sampling{Trials: 10_000, Seed: 1}, Options{})
	if err != nil || len(check.Disagreements()) > 0 {
		t.Fatalf("%+v, %v", check, err)
	}
	// A check plays with black bombs, whatever the card says.
	q.Card = chainCard(t, "lively", "bombs", "1 1 0 0", "red", "row")
	coloured, err := CrossCheck(t.Context(), q, check.Sampling, Options{})
	if err != nil || !reflect.DeepEqual(coloured.Comparisons, check.Comparisons) {
		t.Errorf("with red bombs: %+v, %v", coloured, err)
	}
	if low, _, _ := sampleOf[*ChainOdds](t, q, 5000, 1).BaseRate.Interval(); low < check.Comparisons[0].Exact.Value() {
		t.Errorf("bombs that take a whole row pay only %v", low)
	}
}

func TestChainRefusesWhatCannotBe(t *testing.T) {
	t.Parallel()
	card := chainCard(t, "standard")
	wide := card
	wide.Grid[chain.Columns][0].Colour = meteor.Pink
	for name, q := range map[string]ChainQuestion{
		"no card":          {},
		"a seventh column": {Card: wide},
		"no shape":         {Card: chainCard(t, "standard", "bombs", "1 1 0 0")},
		"a ball twice":     {Card: card, Drawn: []int{1, 1}},
		"an empty batch":   {Card: card, Batches: engine.Batches{0}, Dealt: true},
	} {
		_, counted := Chain(t.Context(), q, Options{})
		_, sampled := Simulate(t.Context(), q, Sampling{Trials: 1}, Options{})
		for _, err := range []error{counted, sampled} {
			if _, refused := errors.AsType[*engine.Error](err); !refused {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}
