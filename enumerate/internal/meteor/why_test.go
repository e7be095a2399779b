package meteor_test

import (
	"context"
	"encoding/hex"
	"math/big"
	"reflect"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
	"github.com/lottaodds/lotta/enumerate/worker"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// covers allows twice the 95% interval, as tests make many comparisons.
func covers(sampled enumerate.Figure, exact float64) bool {
	low, high, _ := sampled.Interval()
	return 2*low-sampled.Value()-1e-9 <= exact && exact <= 2*high-sampled.Value()+1e-9
}

func TestEachNumberIsTheGameAfterIt(t *testing.T) {
	t.Parallel()
	games := []meteor.Game{
		meteortest.Example(t, "lively", engine.Batches{3, 1, 1}),
		meteortest.Example(t, "standard", nil, 24, 10, 1),
		meteortest.Example(t, "heavy", engine.Batches{3, 3, 1, 1}, 24, 10, 1, 3),
	}
	for seed, left := range []engine.Batches{{1, 2}, {2, 1}, {3}, {3, 1}, {4}, {2, 2}, {1}} {
		games = append(games, meteortest.RandomGame(t, seed, left))
	}
	for i, game := range games {
		numbers := must(enumerate.MeteorNumbers(t.Context(), game, enumerate.Options{Threads: 1 + i%3}))
		sampled := must(enumerate.SampleMeteorNumbers(t.Context(), game, enumerate.Sampling{Trials: 10_000, Seed: 1}, enumerate.Options{}))
		mean, next := new(big.Rat), slices.Collect(game.Next())
		if len(numbers) != len(next) || len(sampled) != len(next) {
			t.Fatalf("game %d: %d and %d numbers, want %d", i, len(numbers), len(sampled), len(next))
		}
		for j, n := range numbers {
			want := must(enumerate.Meteor(t.Context(), must(game.Draw(n.Number)), enumerate.Options{}))
			if n.PayoutRate.String() != want.PayoutRate.String() || n.Clear.String() != want.Clear.String() {
				t.Errorf("game %d: %v, want %v and %v", i, n, want.PayoutRate, want.Clear)
			}
			if s := sampled[j]; s.Number != n.Number || !covers(s.PayoutRate, n.PayoutRate.Value()) || !covers(s.Clear, n.Clear.Value()) {
				t.Errorf("game %d: sampled %v, exact %v", i, s, n)
			}
			mean.Add(mean, n.PayoutRate.Fraction())
		}
		want := must(enumerate.Meteor(t.Context(), game, enumerate.Options{})).PayoutRate
		if mean.Quo(mean, big.NewRat(int64(len(numbers)), 1)).Cmp(want.Fraction()) != 0 {
			t.Errorf("game %d: the mean is %v, want %v", i, mean, want)
		}
	}
}

type mapStore map[string]enumerate.Record

func (s mapStore) Load(_ context.Context, keys [][]byte) (records []enumerate.Record) {
	for _, key := range keys {
		records = append(records, s[string(key)])
	}
	return records
}

func (s mapStore) Save(_ context.Context, records []enumerate.Record) {
	for _, record := range records {
		s[string(record.Key)] = record
	}
}

func TestNumbersResumeAndAreKeptByCard(t *testing.T) {
	t.Parallel()
	game, store := meteortest.Example(t, "lively", engine.Batches{3, 2, 1}), mapStore{}
	want := must(enumerate.MeteorNumbers(t.Context(), game, enumerate.Options{Workers: []worker.Worker{worker.New()}}))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := enumerate.MeteorNumbers(ctx, game, enumerate.Options{Store: store, Progress: func(share float64) {
		if share > 0.5 {
			stop()
		}
	}}); err == nil {
		t.Fatal("the count did not stop")
	}
	for _, from := range []float64{0.5, 1} {
		first := 1.0
		got := must(enumerate.MeteorNumbers(t.Context(), game, enumerate.Options{Store: store, Progress: func(share float64) { first = min(first, share) }}))
		if first < from || !reflect.DeepEqual(got, want) {
			t.Errorf("from %v, want %v: %v, want %v", first, from, got, want)
		}
	}

	card := *game.Card() // the same position, with two numbers swapped
	one, two := card.Grid.Cell(1), card.Grid.Cell(2)
	one.Number, two.Number = 2, 1
	swapped := must(enumerate.MeteorNumbers(t.Context(), meteortest.Game(t, card, game.Batches()), enumerate.Options{Store: store}))
	if swapped[0].PayoutRate.String() != want[1].PayoutRate.String() || swapped[0].PayoutRate.String() == want[0].PayoutRate.String() {
		t.Errorf("after a swap: %v, want %v", swapped[0], want[1])
	}
}

// The records hold figures that no count gives, so they can only have been read.
func TestStoredNumbersAndGainsOpen(t *testing.T) {
	t.Parallel()
	bytes := func(text string) []byte { return must(hex.DecodeString(text)) }
	position := bytes("012f6d0bdd26e4ad2d0576c47451b2f4ba7a8abaaa8a494a402438f4a3c41a440000020008240000000000000000000000000000190602000100010001000100010002")
	key := func(kind string) string {
		return string(position) + kind + string(bytes("f5c841f8849b269ff2cdaba65a8ecb23f4ce9e9132e97aba2f1b508beddd8e0c"))
	}
	store := mapStore{
		key("numbers 1"): {Finished: true, Data: slices.Concat(make([]byte, 2300), bytes("0000000000000000"+"bc02000000000000"+"0400000000000000"+"0100000000000000"), make([]byte, 24*32))},
		key("gains 1"):   {Finished: true, Data: slices.Concat(bytes("0000000000000040"+"000000000000f03f"+"0000000000000840"), make([]byte, 55*24))},
	}
	why := must(enumerate.ExplainMeteor(t.Context(), meteortest.Example(t, "standard", engine.Batches{2}), enumerate.Options{Store: store}))
	if n, c := why.Numbers[0], why.Changes[0]; n.PayoutRate.String() != "1.75 (7/4)" || n.Clear.String() != "0.25 (1/4)" || c.Number != 1 || c.Gain.String() != "2 (1 to 3)" {
		t.Errorf("read %v and %v", n, c.Gain)
	}
}

func TestChangesAreNearTheirExactOdds(t *testing.T) {
	t.Parallel()
	game := meteortest.Example(t, "standard", nil, 24, 10, 1, 3, 4)
	why := must(enumerate.ExplainMeteor(t.Context(), game, enumerate.Options{}))
	if len(why.Changes) != 56 {
		t.Fatalf("%d changes", len(why.Changes))
	}
	for i, change := range why.Changes {
		exact := must(enumerate.Meteor(t.Context(), change.Game, enumerate.Options{})).PayoutRate.Value()
		if !covers(change.PayoutRate, exact) || !covers(change.Gain, exact-why.PayoutRate.Value()) || change.Gain.Value() > why.Changes[max(i-1, 0)].Gain.Value() {
			t.Errorf("%v: %v, a gain of %v; exactly %v", change.Card.WhatIfs, change.PayoutRate, change.Gain, exact)
		}
		// Number 10 was drawn as a block, so its kind changes no trial.
		if change.Number == 10 && change.Gain.Value() != 0 {
			t.Errorf("%v gains %v", change.Card.WhatIfs, change.Gain)
		}
	}
}

func TestCardsOnOneDraw(t *testing.T) {
	t.Parallel()
	balls := []int{24, 10, 1, 3, 4, 7}
	games := []meteor.Game{meteortest.Example(t, "standard", nil, balls...), meteortest.Example(t, "heavy", nil, balls...), meteortest.Example(t, "standard", nil, balls...)}
	var draws, paid, lost, even float64
	for next := range games[0].Next() {
		for end := range next.Next() {
			var sum meteor.Multiple
			for _, game := range games {
				sum += must(game.Draw(end.Balls()[len(balls):]...)).Payout()
			}
			if draws, paid = draws+1, paid+float64(sum)/300; sum == 0 {
				lost++
			} else if sum >= 300 {
				even++
			}
		}
	}
	alone := 1.0
	for _, game := range games {
		alone *= 1 - must(enumerate.Meteor(t.Context(), game, enumerate.Options{})).AnyWin.Value()
	}
	odds := must(enumerate.Simulate(t.Context(), enumerate.TogetherQuestion{Games: games}, enumerate.Sampling{Trials: 20_000, Seed: 1}, enumerate.Options{})).(*enumerate.TogetherOdds)
	if !covers(odds.PayoutRate, paid/draws) || !covers(odds.OneDraw.AllLose, lost/draws) || !covers(odds.AtLeastTimes(1), even/draws) ||
		!covers(odds.OwnDraws.AllLose, alone) || covers(odds.OneDraw.AllLose, alone) {
		t.Errorf("%+v, want %v, %v, %v and %v", odds, paid/draws, lost/draws, even/draws, alone)
	}
}
