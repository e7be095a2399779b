package study

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

// recorded returns a game of two balls on a low card with many armed pieces, which often pays.
func recorded(t *testing.T, seed uint64, bet int64, balls ...int) meteor.Game {
	t.Helper()
	deal := meteor.StandardDeal()
	deal.Armed, deal.Bias = big.NewRat(1, 2), meteor.Bottom
	dealer, _ := meteor.NewDealer(deal)
	card := dealer.Card(rand.New(rand.NewPCG(seed, 0)))
	for x := range card.Grid {
		clear(card.Grid[x][3:])
	}
	card.Record.Bet = bet
	card.Record.SetBalls(balls)
	game, err := meteor.NewGame(card, engine.Batches{1, 1})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// wins returns what games win together on each draw of two balls, by the plain engine.
func wins(games ...meteor.Game) (all []int64) {
	for draw := range engine.Pockets * engine.Pockets {
		if first, second := 1+draw/engine.Pockets, 1+draw%engine.Pockets; first != second {
			all = append(all, winOn(games, first, second))
		}
	}
	return all
}

func winOn(games []meteor.Game, balls ...int) (win int64) {
	for _, g := range games {
		played, _ := g.Draw(balls...)
		win += g.Card().Record.Bet * int64(g.Card().Payout(played.Outcome()))
	}
	return win
}

// bruteLuck tries every pair of a win from a and one from b.
func bruteLuck(a, b []int64, paid int64) (worse, same *big.Rat) {
	var below, equal int64
	for _, x := range a {
		for _, y := range b {
			if x+y < paid {
				below++
			} else if x+y == paid {
				equal++
			}
		}
	}
	return big.NewRat(below, int64(len(a)*len(b))), big.NewRat(equal, int64(len(a)*len(b)))
}

func seeded() enumerate.Sampling { return enumerate.Sampling{Seed: 1} }

func TestLuckEqualsBruteForce(t *testing.T) {
	paying := 0
	for seed := range uint64(20) {
		balls := engine.RandomDraw(rand.New(rand.NewPCG(seed, 1)), 4)
		games := []meteor.Game{recorded(t, seed, 100, balls[:2]...), recorded(t, seed+50, int64(1+7*seed), balls[2:]...)}
		visit, err := Review(t.Context(), games, nil, enumerate.Options{})
		if err != nil {
			t.Fatal(err)
		}
		first := winOn(games[:1], balls[:2]...)
		paid := first + winOn(games[1:], balls[2:]...)
		for got, want := range map[Luck]string{
			visit.Games[0].Luck: fmt.Sprint(bruteLuck(wins(games[0]), []int64{0}, first)),
			visit.Luck:          fmt.Sprint(bruteLuck(wins(games[0]), wins(games[1]), paid)),
		} {
			if fmt.Sprint(got.Worse.Fraction(), got.Same.Fraction()) != want {
				t.Errorf("seed %d: got %v, want %s", seed, got, want)
			}
		}
		if want := big.NewRat(paid, 100*int64(101+7*seed)); visit.PaidRate.Fraction().Cmp(want) != 0 {
			t.Errorf("seed %d: paid %v, want %v", seed, visit.PaidRate, want)
		}
		if paid > 0 {
			paying++
		}
	}
	if paying < 5 {
		t.Errorf("only %d visits won anything", paying)
	}
}

func TestReviewOfEstimatesCoversTheExactOne(t *testing.T) {
	t.Parallel()
	games := []meteor.Game{recorded(t, 1, 10, 1, 2), recorded(t, 2, 300, 3, 4), recorded(t, 3, 100, 5, 6)}
	exact, err := Review(t.Context(), games, seeded, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const runs = 20
	var covered [2]int
	for seed := range uint64(runs) {
		solved := []*enumerate.MeteorOdds{exact.Cards[0].Odds}
		for i, game := range games[1:] {
			odds, _ := enumerate.Simulate(t.Context(), enumerate.MeteorQuestion{Game: game}, enumerate.Sampling{Trials: 2000, Seed: 2*seed + uint64(i)}, enumerate.Options{})
			solved = append(solved, odds.(*enumerate.MeteorOdds))
		}
		rough, err := ReviewOdds(t.Context(), solved, func() enumerate.Sampling { return enumerate.Sampling{Trials: 2000, Seed: seed} }, enumerate.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for i, pair := range [][2]enumerate.Figure{{rough.PayoutRate, exact.PayoutRate}, {rough.AtMost, exact.AtMost}} {
			if low, high, sampled := pair[0].Interval(); sampled && low <= pair[1].Value() && pair[1].Value() <= high {
				covered[i]++
			}
		}
	}
	if min(covered[0], covered[1]) < runs-3 {
		t.Errorf("the rate and the luck were covered %v times in %d", covered, runs)
	}
}

func TestCardsOnOneDrawAreSampledTogether(t *testing.T) {
	top, err := enumerate.Meteor(t.Context(), recorded(t, 3, 1), enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	// A card and its twin win together, so their best draw is far likelier than it would be twice over.
	balls := top.TopDraw
	games := []meteor.Game{recorded(t, 3, 10, balls...), recorded(t, 3, 20, balls...), recorded(t, 4, 5, balls[1], balls[0])}
	visit, err := Review(t.Context(), games, seeded, enumerate.Options{})
	if err != nil || visit.Draws != 2 {
		t.Fatal(visit, err)
	}
	worse, same := bruteLuck(wins(games[:2]...), wins(games[2]), winOn(games[:2], balls...)+winOn(games[2:], balls[1], balls[0]))
	for got, want := range map[enumerate.Figure]*big.Rat{visit.Worse: worse, visit.Same: same} {
		value, _ := want.Float64()
		if low, high, sampled := got.Interval(); !sampled || value < 2*low-got.Value() || value > 2*high-got.Value() {
			t.Errorf("got %v, want %v", got, value)
		}
	}
}

func TestAReplayUnderEachReading(t *testing.T) {
	card, _ := meteor.Example("standard")
	card.Rules.Flight = meteor.Bounce
	card.Record.SetBalls([]int{24, 10, 1, 3, 4, 7, 9, 15})
	if err := card.Set("won", "1"); err != nil {
		t.Fatal(err)
	}
	game, _ := meteor.NewGame(card, nil)
	var readings []string
	for _, replay := range replays(game) {
		card.Rules = replay.Rules
		plain, _ := meteor.NewGame(card, replay.Batches)
		if plain, _ = plain.Played(); card.Payout(plain.Outcome()) != replay.Payout {
			t.Errorf("%v", replay)
		}
		readings = append(readings, fmt.Sprint(replay.Blast, replay.Flight, replay.Batches))
	}
	if first := readings[0]; first != "square bounce 3+2+1+1+1" || len(slices.Compact(slices.Sorted(slices.Values(readings)))) != 12 {
		t.Errorf("got %q", readings)
	}
}
