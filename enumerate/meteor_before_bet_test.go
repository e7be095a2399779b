package enumerate

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// With two numbers there are 36 cards to reveal, whose exact rates give the mean and the deviation.
func TestBeforeTheBetAgreesWithEveryRevealedCard(t *testing.T) {
	chests, _ := meteor.NewChests(1, 2, 1, 3)
	card := meteor.NewCard(meteor.Grid{}, chests)
	for x := range meteor.Columns {
		card.Grid[x][0].Colour = meteor.Red + meteor.Colour(x%3)
	}
	card.Grid[1][1], card.Grid[5][0].Number, card.Grid[5][0].Kind = meteor.Cell{Colour: meteor.Blue, Number: 1, Kind: meteor.Bomb}, 2, meteor.Bomb
	var mean, square float64
	for i := range 36 {
		revealed := card
		for cell, choice := range map[*meteor.Cell]int{&revealed.Grid[1][1]: i / 6, &revealed.Grid[5][0]: i % 6} {
			if cell.Kind = meteor.Bomb + meteor.Kind(choice%3); choice >= 3 {
				cell.Colour = meteor.Armed
			}
		}
		game, _ := meteor.NewGame(revealed, engine.Batches{2, 1})
		odds, err := Meteor(t.Context(), game, Options{})
		if err != nil {
			t.Fatal(err)
		}
		rate := odds.PayoutRate.Value()
		mean, square = mean+rate/36, square+rate*rate/36
	}
	deal := meteor.StandardDeal()
	deal.Armed, deal.Mix = big.NewRat(1, 2), [3]int{1, 1, 1}
	game, _ := meteor.NewGame(card, engine.Batches{2, 1})
	got, err := SimulateBeforeBet(t.Context(), game, deal, Sampling{Trials: 100_000, Seed: 1}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for figure, want := range map[Figure]float64{got.PayoutRate: mean, got.Deviation: math.Sqrt(square - mean*mean)} {
		if low, high, _ := figure.Interval(); want < low || want > high || high-low > want/3 {
			t.Errorf("got %v, want %v", figure, want)
		}
	}
}

func TestProductsLeaveOutTheNoise(t *testing.T) {
	random, pairs := rand.New(rand.NewPCG(1, 1)), make([][2]float64, 20_000)
	for i := range pairs {
		shared := 5 + 2*random.NormFloat64()
		pairs[i] = [2]float64{shared + 3*random.NormFloat64(), shared + 3*random.NormFloat64()}
	}
	if variance, margin := meanAndMargin(products(pairs)); math.Abs(variance-4) > margin || margin > 0.2 {
		t.Errorf("got %v ± %v, want 4", variance, margin)
	}
}
