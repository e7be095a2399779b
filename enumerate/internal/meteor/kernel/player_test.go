package kernel

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

// The player's games are compared one by one with the plain engine's on the same balls.
func TestPlayerEqualsPlainEngine(t *testing.T) {
	for _, backend := range Backends() {
		player := NewPlayer(backend)
		for seed := range 300 {
			game := meteortest.RandomGame(t, seed, []engine.Batches{{3, 2, 1, 1, 1}, {1, 1, 1, 1, 1, 1}, {5, 5}}[seed%3])
			position, mirrored := game.Position()
			var got meteor.Outcome
			player.Play(rand.New(rand.NewPCG(1, uint64(seed))), []*meteor.Position{&position}, func(_ int, o meteor.Outcome) { got = o })

			for random := rand.New(rand.NewPCG(1, uint64(seed))); game.Due() > 0; {
				free := freeNumbers(game, mirrored)
				game, _ = game.Draw(free[random.IntN(len(free))])
			}
			if want := meteortest.Canonical(game.Outcome(), game.Card(), mirrored); got != want {
				t.Fatalf("%s, seed %d: got %+v, want %+v", backend.Name, seed, got, want)
			}
		}
	}
}

// freeNumbers lists the numbers in the wheel as the player counts them: by cell, then those off the board.
func freeNumbers(game meteor.Game, mirrored bool) (numbers []int) {
	grid, drawn := game.Grid(), game.Balls()
	if mirrored {
		slices.Reverse(grid[:])
	}
	for _, column := range grid {
		for _, cell := range column {
			numbers = append(numbers, int(cell.Number))
		}
	}
	return slices.DeleteFunc(append(numbers, grid.Missing()...), func(n int) bool { return n == 0 || slices.Contains(drawn, n) })
}

func TestNthCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		cells := random.Uint64() & random.Uint64() & all
		rest := cells
		for n := range bits.OnesCount64(cells) + 3 {
			if got := nthCell(cells, uint64(n)); got != rest&-rest {
				t.Fatalf("cell %d of %x is %x", n, cells, got)
			}
			rest &= rest - 1
		}
	}
}

func TestReplayEqualsPlainEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range 300 {
		batches := []engine.Batches{{3, 2, 1, 1, 1}, {1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, {5, 5}}[seed%3]
		card := meteortest.RandomGame(t, seed, batches).Card()
		for range 10 {
			balls := engine.RandomDraw(random, batches.Balls())
			want := meteortest.Canonical(meteortest.Game(t, *card, batches, balls...).Outcome(), card, false)
			if got := Replay(card, batches, balls); got != want {
				t.Fatalf("seed %d, balls %v: got %+v, want %+v", seed, balls, got, want)
			}
		}
	}
}
