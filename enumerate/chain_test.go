package enumerate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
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

func sampleChain(t *testing.T, q ChainQuestion, trials int64) *ChainOdds {
	t.Helper()
	odds, err := Simulate(t.Context(), q, Sampling{Trials: trials, Seed: 1}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return odds.(*ChainOdds)
}

// lowCard keeps the two lowest rows of a grid and numbers them all, so that a few balls can clear it.
func lowCard(grid meteor.Grid) chain.Card {
	for x := range chain.Columns {
		clear(grid[x][2:])
		for y := range 2 {
			grid[x][y].Number, grid[x][y].Kind = uint8(1+2*x+y), meteor.Bomb
		}
	}
	return chain.NewCard(grid)
}

// playAll plays every draw that begins with balls.
func playAll(q *ChainQuestion, balls []int, random *rand.Rand, counts map[chainEnding]uint64) {
	if len(balls) == q.Batches.Balls() {
		outcome := q.Card.Play(q.Batches, balls, random)
		outcome.Payout = outcome.Base
		counts[endingOf(outcome)]++
		return
	}
	for ball := 1; ball <= engine.Pockets; ball++ {
		if !slices.Contains(balls, ball) {
			playAll(q, append(balls, ball), random, counts)
		}
	}
}

func TestChainCountsWhatThePlainEnginePlays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var cleared, mirrored int
	for i := range 40 {
		q := ChainQuestion{Card: chain.NewCard(chain.Deal(random)), Batches: engine.Batches{3, 2, 1, 1, 1}, Drawn: engine.RandomDraw(random, 6)}
		if i%10 == 0 {
			q.Batches, q.Drawn = engine.Batches{2, 2}, q.Drawn[:1]
		} else if i%2 == 0 {
			q.Card, q.Drawn = lowCard(q.Card.Grid), []int{1, 5, 9, 4, 8, 12}
		}
		odds, counts, err := q.count(t.Context(), Options{})
		if err != nil {
			t.Fatal(err)
		}
		want := map[chainEnding]uint64{}
		playAll(&q, slices.Clone(q.Drawn), random, want)
		if !maps.Equal(counts.Counts, want) {
			t.Fatalf("after %v on\n%scounted %v, played %v", q.Drawn, q.Card, counts.Counts, want)
		}
		var paid, draws int64
		for e, n := range want {
			paid, draws = paid+int64(e.base)*int64(n), draws+int64(n)
		}
		if rate := big.NewRat(paid, 100*draws); odds.BaseRate.Fraction().Cmp(rate) != 0 {
			t.Errorf("the rate is %v, want %v", odds.BaseRate, rate)
		}
		game, _ := q.asMeteor()
		if _, turned := game.Position(); turned {
			mirrored++
		}
		if counts.cleared() > 0 {
			cleared++
		}
	}
	if cleared == 0 || mirrored == 0 {
		t.Errorf("%d cards could be cleared and %d were mirrored; want some of each", cleared, mirrored)
	}
}

func TestChainLengths(t *testing.T) {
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
	if testing.Short() {
		t.Skip("plays 140,000 games")
	}
	odds := sampleChain(t, ChainQuestion{Card: chainCard(t, "standard"), Dealt: true}, 100_000)
	square := sampleChain(t, ChainQuestion{Card: chainCard(t, "standard", "bombs", "0 1 0 0", "red", "square"), Dealt: true}, 40_000)
	for _, c := range []struct {
		name         string
		got          Figure
		want, margin float64
	}{
		{"payout rate", odds.PayoutRate, .74, .03},
		{"before odds-ups", odds.BaseRate, .61, .027},
		{"all-clears", odds.Clear, .00067, .00035},
		{"some column", odds.AnyColumn, .44, .012},
		{"mean chain", odds.MeanChain, 4.55, .025},
		{"with a 3×3 blast", square.PayoutRate, 1.51, .085},
	} {
		if math.Abs(c.got.Value()-c.want) > c.margin {
			t.Errorf("%s: %v, want %v", c.name, c.got, c.want)
		}
	}
}

func TestChainSamplesGoOnFromTheBallsDrawn(t *testing.T) {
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
	if low, _, _ := sampleChain(t, q, 5000).BaseRate.Interval(); low < check.Comparisons[0].Exact.Value() {
		t.Errorf("bombs that take a whole row pay only %v", low)
	}
}

func TestChainRefusesWhatCannotBe(t *testing.T) {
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
	ended, end := context.WithCancel(t.Context())
	end()
	if _, err := Chain(ended, ChainQuestion{Card: card}, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("after the end: %v", err)
	}
}
