// Package meteortest gives tests Meteor Bomber games, and their outcomes by brute force.
package meteortest

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// Game returns a game on a card, after some balls.
func Game(t testing.TB, card meteor.Card, batches engine.Batches, balls ...int) meteor.Game {
	t.Helper()
	game, err := meteor.NewGame(card, batches)
	if err == nil {
		game, err = game.Draw(balls...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// Example returns a game on an example card, after some balls.
func Example(t testing.TB, name string, batches engine.Batches, balls ...int) meteor.Game {
	t.Helper()
	card, err := meteor.Example(name)
	if err != nil {
		t.Fatal(err)
	}
	return Game(t, card, batches, balls...)
}

// RandomGame returns a game whose remaining batches are left, on any rules, from any deal.
// Some cards are cut down, so that chests open and boards clear, and some games
// have begun, so that there are meteor hits, a chain and balls that have landed.
func RandomGame(t testing.TB, seed int, left engine.Batches) meteor.Game {
	t.Helper()
	random := rand.New(rand.NewPCG(uint64(seed), uint64(left.Balls()<<8+len(left))))
	deal := meteor.StandardDeal()
	deal.Colours = 3 + random.IntN(3)
	deal.Armed = big.NewRat([]int64{0, 8, 8, 30, 60, 100}[random.IntN(6)], 100)
	deal.Mix = [3]int{random.IntN(4), random.IntN(3), 1 + random.IntN(2)}
	deal.Chests, _ = meteor.NewChests([][]int{nil, nil, {1, 1, 1, 1, 1, 1, 1}, {3, 1, 3}, {7}}[random.IntN(5)]...) // no widths leave them to the dealer
	dealer, err := meteor.NewDealer(deal)
	if err != nil {
		t.Fatal(err)
	}
	card := dealer.Card(random)
	if random.IntN(2) == 0 {
		card.Rules = meteor.Rules{Blast: meteor.Blast(random.IntN(2)), Flight: meteor.Flight(random.IntN(3))}
	}
	if tallest := 2 + random.IntN(2*meteor.Rows); tallest <= meteor.Rows {
		for x := range card.Grid {
			clear(card.Grid[x][max(random.IntN(tallest), 1-x):])
		}
	}

	batches := slices.Clone(left)
	drawn := random.IntN(2) * random.IntN(engine.MaxBalls-left.Balls()+1)
	landed := random.IntN(2) * random.IntN(min(drawn, 2)+1)
	batches[0] += landed
	batches = append(slices.Repeat(engine.Batches{1}, drawn-landed), batches...)
	return Game(t, card, batches, engine.RandomDraw(random, drawn)...)
}

// BruteForce plays every ordered draw that is left with the plain engine, merging
// and pruning nothing, and counts the outcomes.
func BruteForce(game meteor.Game) map[meteor.Outcome]uint64 {
	counts := map[meteor.Outcome]uint64{}
	var play func(meteor.Game)
	play = func(game meteor.Game) {
		if game.Due() == 0 {
			counts[game.Outcome()]++
			return
		}
		drawn := game.Balls()
		for ball := 1; ball <= engine.Pockets; ball++ {
			if !slices.Contains(drawn, ball) {
				next, _ := game.Draw(ball)
				play(next)
			}
		}
	}
	play(game)
	return counts
}

// Canonical returns an outcome of a card as the packed engine has it: mirrored if
// the position is, and without the hits on closed chests.
func Canonical(outcome meteor.Outcome, card *meteor.Card, mirrored bool) meteor.Outcome {
	for chest, open := range outcome.Open {
		if !open {
			outcome.Hits[chest] = 0
		}
	}
	if mirrored {
		slices.Reverse(outcome.Open[:card.Chests.Len()])
		slices.Reverse(outcome.Hits[:card.Chests.Len()])
	}
	return outcome
}
