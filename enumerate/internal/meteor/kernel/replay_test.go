package kernel

import (
	"math/rand/v2"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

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
