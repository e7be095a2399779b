package chain

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	solver "github.com/lottaodds/lotta/enumerate/internal/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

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
func playAll(card *chain.Card, batches engine.Batches, balls []int, random *rand.Rand, counts Counts) {
	if len(balls) == batches.Balls() {
		outcome := card.Play(batches, balls, random)
		outcome.Payout = outcome.Base
		counts[endingOf(outcome)]++
		return
	}
	for ball := 1; ball <= engine.Pockets; ball++ {
		if !slices.Contains(balls, ball) {
			playAll(card, batches, append(balls, ball), random, counts)
		}
	}
}

func TestCountsAreWhatThePlainEnginePlays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var cleared, mirrored int
	for i := range 40 {
		card, batches, drawn := chain.NewCard(chain.Deal(random)), engine.Batches{3, 2, 1, 1, 1}, engine.RandomDraw(random, 6)
		if i%10 == 0 {
			batches, drawn = engine.Batches{2, 2}, drawn[:1]
		} else if i%2 == 0 {
			card, drawn = lowCard(card.Grid), []int{1, 5, 9, 4, 8, 12}
		}
		game := meteortest.Game(t, card.Meteor(), batches, drawn...)
		counts, err := Count(t.Context(), game, solver.Options{Threads: 1, Memory: 1 << 30})
		if err != nil {
			t.Fatal(err)
		}
		want := Counts{}
		playAll(&card, batches, slices.Clone(drawn), random, want)
		if !maps.Equal(counts, want) {
			t.Fatalf("after %v on\n%scounted %v, played %v", drawn, card, counts, want)
		}
		if _, turned := game.Position(); turned {
			mirrored++
		}
		if counts.Where(func(e Ending) bool { return !slices.Contains(e.Won[:], false) }) > 0 {
			cleared++
		}
	}
	if cleared == 0 || mirrored == 0 {
		t.Errorf("%d cards could be cleared and %d were mirrored; want some of each", cleared, mirrored)
	}
}
