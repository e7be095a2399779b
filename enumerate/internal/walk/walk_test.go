package walk

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/kernel"
)

// randomGame returns a game with so many batches left, on any rules, from any deal.
// Some cards are cut down, so that chests open and boards clear, and some games
// have begun, so that there are meteor hits, a chain and balls that have landed.
func randomGame(t testing.TB, random *rand.Rand, left engine.Batches) meteor.Game {
	t.Helper()
	deal := meteor.StandardDeal()
	deal.Colours = 3 + random.IntN(3)
	deal.Armed = big.NewRat([]int64{0, 8, 8, 30, 60, 100}[random.IntN(6)], 100)
	deal.Mix = [3]int{random.IntN(4), random.IntN(3), 1 + random.IntN(2)}
	deal.Chests = []meteor.Chests{nil, nil, {1, 1, 1, 1, 1, 1, 1}, {3, 1, 3}, {7}}[random.IntN(5)]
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
	game, err := meteor.NewGame(card, batches)
	if err == nil {
		game, err = game.Draw(engine.RandomDraw(random, drawn)...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

type outcomes map[meteor.Outcome]uint64

// bruteForce plays every ordered draw with the plain engine: no merging, no pruning.
func (o outcomes) bruteForce(game meteor.Game, mirror bool) outcomes {
	if game.Due() == 0 {
		end, chests := game.Outcome(), len(game.Card().Chests)
		for chest, open := range end.Open {
			if !open {
				end.Hits[chest] = 0
			}
		}
		if mirror {
			slices.Reverse(end.Open[:chests])
			slices.Reverse(end.Hits[:chests])
		}
		o[end]++
		return o
	}
	drawn := game.Balls()
	for ball := 1; ball <= engine.Pockets; ball++ {
		if !slices.Contains(drawn, ball) {
			next, _ := game.Draw(ball)
			o.bruteForce(next, mirror)
		}
	}
	return o
}

func count(t testing.TB, position meteor.Position, options Options) Tally {
	t.Helper()
	options.Memory = 1 << 30
	tally, err := Count(t.Context(), position, options)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestEqualsBruteForce(t *testing.T) {
	for _, test := range []struct {
		left  engine.Batches
		games int
	}{
		{engine.Batches{1}, 400}, {engine.Batches{2}, 60}, {engine.Batches{1, 1}, 200},
		{engine.Batches{3}, 10}, {engine.Batches{2, 1}, 10}, {engine.Batches{1, 2}, 10}, {engine.Batches{1, 1, 1}, 20},
		{engine.Batches{2, 1, 1}, 2}, {engine.Batches{1, 1, 1, 1}, 2},
	} {
		if testing.Short() {
			test.games /= 10
		}
		for seed := range test.games {
			game := randomGame(t, rand.New(rand.NewPCG(uint64(seed), uint64(test.games+len(test.left)))), test.left)
			position, mirrored := game.Position()
			want := outcomes{}.bruteForce(game, mirrored)
			for _, backend := range kernel.Backends() {
				got := outcomes{}
				for _, ending := range count(t, position, Options{Threads: 1 + seed%3, Backend: backend}) {
					got[ending.Score.Outcome(len(position.Chests))] += ending.Ways
				}
				if !maps.Equal(got, want) {
					t.Fatalf("%s, batches %v after %v on\n%v\ngot  %v\nwant %v", backend.Name, game.Batches(), game.Balls(), game.Card(), got, want)
				}
			}
		}
	}
}

// Walks too long for brute force must agree on everything, paths included.
func TestSameHoweverCounted(t *testing.T) {
	lefts := []engine.Batches{{3, 1, 1}, {1, 1, 1, 1, 1}, {2, 2, 1}, {5, 1}, {1, 1, 3}, {3, 2, 1}}
	if testing.Short() {
		lefts = lefts[:1]
	}
	for seed, left := range lefts {
		position, _ := randomGame(t, rand.New(rand.NewPCG(uint64(seed), 2)), left).Position()
		want := count(t, position, Options{Threads: 1})
		for i, backend := range kernel.Backends() {
			if got := count(t, position, Options{Threads: 2 + 3*i, Backend: backend}); !slices.Equal(got, want) {
				t.Errorf("%v: %s on %d threads differs from one thread", left, backend.Name, 2+3*i)
			}
		}
	}
}

func examplePosition(t testing.TB, name string, batches engine.Batches) meteor.Position {
	t.Helper()
	card, err := meteor.Example(name)
	if err != nil {
		t.Fatal(err)
	}
	game, err := meteor.NewGame(card, batches)
	if err != nil {
		t.Fatal(err)
	}
	position, _ := game.Position()
	return position
}

func TestResume(t *testing.T) {
	position := examplePosition(t, "lively", engine.Batches{2, 1, 1, 1})
	want := count(t, position, Options{})
	var checkpoint *Checkpoint
	for i, stop := range []float64{0.1, 0.5, 0.9} {
		ctx, cancel := context.WithCancel(t.Context())
		backends := kernel.Backends()
		_, err := Count(ctx, position, Options{
			Threads: 1 + i, Memory: 128 << 20 << i, Backend: backends[i%len(backends)], From: checkpoint,
			Save: func(c *Checkpoint) { checkpoint = c },
			Progress: func(share float64) {
				if share >= stop {
					cancel()
				}
			},
		})
		cancel()
		if !errors.Is(err, context.Canceled) || checkpoint == nil || checkpoint.Share() == 1 {
			t.Fatalf("stopping at %v gave %v and %v", stop, err, checkpoint)
		}
	}
	if got := count(t, position, Options{From: checkpoint}); !slices.Equal(got, want) {
		t.Error("the resumed walk differs from the undisturbed one")
	}

	checkpoint.Tally[0].Ways++
	if _, err := Count(t.Context(), position, Options{From: checkpoint}); !errors.Is(err, ErrMiscount) {
		t.Errorf("a false checkpoint gave %v", err)
	}
}

// Stored checkpoints name units by number, so what is in each must not drift.
func TestLayoutIsFixed(t *testing.T) {
	position := examplePosition(t, "standard", engine.Batches{3, 1, 1, 1})
	w := &walker{kernel.NewField(kernel.Backends()[0], &position), batchesOf(&position), 2}
	base, err := w.base(t.Context(), kernel.Start(&position))
	if err != nil {
		t.Fatal(err)
	}
	var sum uint64
	for unit, states := range &base.units {
		for _, s := range states {
			sum += uint64(unit+1) * (uint64(s.Path) + s.Ways)
		}
	}
	if got, want := fmt.Sprint(Layout, base.depth, sum), "1 2 399103706400322"; got != want {
		t.Errorf("layout, depth and checksum are %s, were %s: a change of units needs a new Layout", got, want)
	}
}
