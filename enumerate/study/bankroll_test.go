package study

import (
	"math"
	"math/big"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
)

// sureCard returns a card whose payout is always pays, from the open chest under its empty columns.
func sureCard(pays meteor.Multiple) meteor.Card {
	card := meteor.NewCard(meteor.Grid{{{Colour: meteor.Red}}}, chests(1, 6))
	card.Pay.Odds = [meteor.Columns]meteor.Multiple{1: pays}
	return card
}

func runBankroll(t *testing.T, b Bankroll, options enumerate.Options) *BankrollResult {
	t.Helper()
	result, err := b.Run(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestGivenCardsArePlayedInTurnUntilRuin(t *testing.T) {
	t.Parallel()
	b := Bankroll{Medals: 5, Bet: 1, Cards: 2, Games: 10, Runs: 1, Given: []meteor.Card{sureCard(0), sureCard(25), sureCard(100)}}
	got := runBankroll(t, b, enumerate.Options{})
	var held []Medals
	for _, game := range got.OnlyRun {
		held = append(held, game.Medals)
	}
	if want := []Medals{325, 225, 150}; !reflect.DeepEqual(held, want) {
		t.Errorf("held %v hundredths; want %v", held, want)
	}
	if got.Ruin.Value() != 1 || got.Ahead.Value() != 0 || got.PayoutRate.Value() != 2.5/6 || got.Curve[10] != (BankrollPoint{10, 150, 150, 150}) {
		t.Errorf("got %+v", got)
	}
}

func TestBreakingEvenIsNeitherRuinNorAhead(t *testing.T) {
	t.Parallel()
	for pays, want := range map[meteor.Multiple][2]float64{99: {1, 0}, 100: {0, 0}, 101: {0, 1}} {
		got := runBankroll(t, Bankroll{Medals: 3, Bet: 3, Cards: 1, Games: 250, Runs: 2, Given: []meteor.Card{sureCard(pays)}}, enumerate.Options{})
		if chances := [2]float64{got.Ruin.Value(), got.Ahead.Value()}; chances != want || len(got.Curve) != 101 || got.Curve[100].Game != 250 {
			t.Errorf("paying %v: ruin and ahead are %v, on %d points", pays, chances, len(got.Curve))
		}
	}
}

func TestCardsShareTheirDraw(t *testing.T) {
	t.Parallel()
	card := meteor.NewCard(meteor.Grid{{{Colour: meteor.Red, Number: 7, Kind: meteor.Bomb}}}, chests(7))
	got := runBankroll(t, Bankroll{Medals: 1000, Bet: 2, Cards: 2, Games: 30, Runs: 1, Given: []meteor.Card{card}}, enumerate.Options{})
	for _, game := range got.OnlyRun {
		want := BankrollGame{Balls: game.Balls, Medals: game.Medals}
		if slices.Contains(game.Balls, 7) {
			want.Won, want.Clears = 4*5380, []AllClear{{1, 1, 5380}, {2, 1, 5380}}
		}
		if !reflect.DeepEqual(game, want) {
			t.Errorf("got %+v; want %+v", game, want)
		}
	}
	if got.Clears == 0 || len(got.OnlyRun) != 30 {
		t.Errorf("%d all-clears in %d games", got.Clears, len(got.OnlyRun))
	}
}

func TestBankrollDoesNotDependOnThreads(t *testing.T) {
	t.Parallel()
	b := Bankroll{Medals: 100, Bet: 3, Cards: 3, Games: 15, Runs: 12, Seed: 5, Deal: meteor.StandardDeal()}
	one, three := runBankroll(t, b, enumerate.Options{Threads: 1}), runBankroll(t, b, enumerate.Options{Threads: 3})
	if end := one.Curve[15]; !reflect.DeepEqual(one, three) || end.Low == end.High {
		t.Errorf("got %+v and %+v", one, three)
	}
}

func TestThePublishedBankroll(t *testing.T) {
	t.Parallel()
	got := runBankroll(t, Bankroll{Medals: 1_000_000, Bet: 3000, Cards: 10, Games: 40, Runs: 100, Seed: 1, Deal: meteor.StandardDeal()}, enumerate.Options{})
	low, high, _ := got.PayoutRate.Interval()
	if median := got.MedianEnd.Value(); median < 390_000 || median > 470_000 || low > 0.5533 || high < 0.5533 {
		t.Errorf("the median is %v, and the rate from %v to %v", median, low, high)
	}
}

func TestSteering(t *testing.T) {
	t.Parallel()
	b := Bankroll{Medals: 1_000_000, Bet: 1, Cards: 10, Games: 2000, Runs: 1, Seed: 1, Deal: meteor.StandardDeal(), Target: big.NewRat(9, 10)}
	stocks := [][]meteor.Card{{sureCard(20), sureCard(120)}}
	if os.Getenv("CI") != "" {
		stocks = append(stocks, nil) // a thousand cards are dealt and rated
	}
	for _, b.Given = range stocks {
		if got := runBankroll(t, b, enumerate.Options{}).PayoutRate; math.Abs(got.Value()-0.9) > 0.02 {
			t.Errorf("%d given cards paid %v", len(b.Given), got)
		}
	}
	b.Given = []meteor.Card{sureCard(20), sureCard(50)}
	if _, err := b.Run(t.Context(), enumerate.Options{}); err == nil || !strings.Contains(err.Error(), "from about 20.0% to 50.0%") {
		t.Errorf("a target out of reach gave %v", err)
	}
}

// The ranks are those of any table of the sign test.
func TestMedianInterval(t *testing.T) {
	t.Parallel()
	for runs, want := range map[int]figure.Figure{
		5: figure.Bare(3), 6: figure.Sampled(3.5, 1, 6), 20: figure.Sampled(10.5, 6, 15), 100: figure.Sampled(50.5, 40, 61),
	} {
		ends := make([]Medals, runs)
		for i := range ends {
			ends[i] = Medals(i+1) * medal
		}
		if got := medianEstimate(ends); got != want {
			t.Errorf("%d runs give %v; want %v", runs, got, want)
		}
	}
}

func TestRefusedBankrolls(t *testing.T) {
	t.Parallel()
	for want, spoil := range map[string]func(*Bankroll){
		"the bet must be":    func(b *Bankroll) { b.Bet = MaxBet + 1 },
		"the cards in a":     func(b *Bankroll) { b.Cards = 0 },
		"the runs must be":   func(b *Bankroll) { b.Runs = -1 },
		"one game costs 110": func(b *Bankroll) { b.Bet = 11 },
		"runs × games":       func(b *Bankroll) { b.Runs, b.Games = MaxRuns, MaxGames },
		"the target must be": func(b *Bankroll) { b.Target = big.NewRat(11, 1) },
		"wholly empty":       func(b *Bankroll) { b.Given = []meteor.Card{{}} },
		"3 to 5 colours":     func(b *Bankroll) { b.Deal.Colours = 6 },
	} {
		b := Bankroll{Medals: 100, Bet: 1, Cards: 10, Games: 1, Deal: meteor.StandardDeal()}
		spoil(&b)
		if _, err := b.Run(t.Context(), enumerate.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func chests(widths ...int) meteor.Chests {
	c, _ := meteor.NewChests(widths...)
	return c
}
