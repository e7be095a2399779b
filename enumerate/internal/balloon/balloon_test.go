package balloon

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/balloon"
)

func newPlayer(t *testing.T, game balloon.Game) *Player {
	t.Helper()
	player, err := NewPlayer(t.Context(), 2, game)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func total(player *Player) int64 {
	pay, _ := player.Total()
	return pay
}

func TestWholeCards(t *testing.T) {
	t.Parallel()
	for frees, want := range []int64{4_574_808, 28_444_048, 115_007_298, 295_700_758, 929_947_797} {
		if got := total(newPlayer(t, balloon.Game{Frees: &frees})); got != want*balloon.Bet {
			t.Errorf("%d FREEs pay %d hundredths, want %d bets", frees, got, want)
		}
	}
	player, byGame := newPlayer(t, balloon.Game{Plus: []int{13}}), int64(0)
	for pay, games := range player.Pays() {
		byGame += pay * int64(games)
	}
	if got := total(player); got != 47_474_680*balloon.Bet || got != byGame {
		t.Errorf("+FREE on the centre pays %d, and %d game by game", got, byGame)
	}
}

// The analyst who published 1535.8% took seven lines of three to pay 50.
func TestPublishedRateOfFourFrees(t *testing.T) {
	t.Parallel()
	table := balloon.Standard
	table[3] = append(slices.Clone(table[3][:7]), 50*balloon.Bet)
	strategy, err := solve(t.Context(), 2, newScorer(&table), 4)
	if err != nil {
		t.Fatal(err)
	}
	percent := float64(total(&Player{game: balloon.Game{Frees: new(4)}, strategy: strategy})) / (openings * Endings)
	if percent < 1535.79555 || percent > 1535.79565 {
		t.Errorf("the rate is %v%%, want 1535.7956%%", percent)
	}
}

func TestPublishedPosition(t *testing.T) {
	t.Parallel()
	for _, want := range []Placing{{[]int{2}, 594}, {[]int{2, 22}, 3236}, {[]int{2, 6, 22}, 5748}, {[]int{2, 5, 9, 22}, 8594}} {
		got := Placings(balloon.Game{Hit: []int{6, 7, 12, 14, 18}, Frees: new(len(want.Cells))}, nil)[0]
		if !slices.Equal(got.Cells, want.Cells) || got.Pay != want.Pay*balloon.Bet {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

// plainPay plays every ending with the plain engine.
func plainPay(hits, frees []int) (pay int64) {
	for last := range (everyCell &^ setOf(hits)).subsets(lastBalls) {
		pay += balloon.Score(append(last.cells(), hits...), frees).Pay
	}
	return pay
}

func TestPositionsEqualBruteForce(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for frees := range balloon.MaxFrees + 1 {
		game := balloon.Game{Hit: engine.RandomDraw(random, balloon.PlaceAfter), Frees: &frees}
		with := engine.RandomDraw(random, max(0, frees-2)) // leaves the plain engine some 300 placings
		var best int64
		for more := range (everyCell &^ setOf(with)).subsets(frees - len(with)) {
			best = max(best, plainPay(game.Hit, append(more.cells(), with...)))
		}
		placings := Placings(game, with)
		if placings[0].Pay != best {
			t.Errorf("%v with %v: the best is %v, want a pay of %d", game.Hit, with, placings[0], best)
		}
		for range 20 {
			placing := placings[random.IntN(len(placings))]
			if want := plainPay(game.Hit, placing.Cells); placing.Pay != want || len(placing.Cells) != frees {
				t.Errorf("%v: got %v, want %d FREEs that pay %d", game.Hit, placing, frees, want)
			}
		}
	}
}

func TestStrategyPlacesAsEachPositionDoes(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		hits := engine.RandomDraw(random, balloon.PlaceAfter)
		game := balloon.Game{Plus: hits[:random.IntN(balloon.MaxPlus+1)]}
		frees, pay := newPlayer(t, game).place(setOf(hits))
		game.Hit = hits
		if best := Placings(game, nil)[0]; pay != best.Pay || pay != plainPay(hits, frees.cells()) || frees.size() != len(best.Cells) {
			t.Errorf("%+v: the strategy has %v for %d, and the position %v", game, frees.cells(), pay, best)
		}
	}
}

// A sample must depend on its seed alone, so equal placings are chosen alike however the work is shared.
func TestThreadsDoNotChangeTheStrategy(t *testing.T) {
	t.Parallel()
	alone, err := solve(t.Context(), 1, standard(), 2)
	shared, sharedErr := solve(t.Context(), 8, standard(), 2)
	if err != nil || sharedErr != nil || alone.best != shared.best {
		t.Errorf("the strategies differ (%v, %v)", err, sharedErr)
	}
}

func BenchmarkEveryCard(b *testing.B) {
	for b.Loop() {
		if _, err := solve(b.Context(), 1, standard(), balloon.MaxFrees); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkPositionWithFourFrees(b *testing.B) {
	for b.Loop() {
		Placings(balloon.Game{Hit: []int{6, 7, 12, 14, 18}, Frees: new(balloon.MaxFrees)}, nil)
	}
}
