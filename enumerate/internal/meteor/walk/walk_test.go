package walk

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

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
			game := meteortest.RandomGame(t, seed, test.left)
			position, mirrored := game.Position()
			want := map[meteor.Outcome]uint64{}
			for outcome, draws := range meteortest.BruteForce(game) {
				want[meteortest.Canonical(outcome, game.Card(), mirrored)] += draws
			}
			for _, backend := range kernel.Backends() {
				got := map[meteor.Outcome]uint64{}
				for _, ending := range count(t, position, Options{Threads: 1 + seed%3, Backend: backend}) {
					got[ending.Score.Outcome(position.Chests.Len())] += ending.Ways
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
	lefts := []engine.Batches{{3, 1, 1}, {1, 1, 1, 1, 1}, {2, 2, 1}, {5, 1}, {1, 1, 3}, {1, 2, 1, 1}}
	if testing.Short() {
		lefts = lefts[:1]
	}
	for seed, left := range lefts {
		position, _ := meteortest.RandomGame(t, seed, left).Position()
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
	position, _ := meteortest.Example(t, name, batches).Position()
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
	w := newWalker(kernel.Backends()[0], &position, 2)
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

func TestPartsMakeTheWhole(t *testing.T) {
	position := examplePosition(t, "lively", engine.Batches{3, 1})
	w := newWalker(kernel.Backends()[0], &position, 2)
	base, ledger := firstLayer(kernel.Start(&position)), newLedger(Options{})
	base.spread(base.balance())
	if err := w.finish(t.Context(), base, ledger); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(ledger.total.tally(), count(t, position, Options{})) {
		t.Error("a state shared among units gives another tally")
	}
}

// Hashes collide too seldom for whole walks to be sure of meeting this.
func TestMergeLooksPastEqualHashes(t *testing.T) {
	l, censuses := new(layer), make([]census, 1)
	for i, score := range []kernel.Score{1, 2, 3, 2, 1, 3, 3} {
		l.memory = append(l.memory, kernel.State{Score: score, Ways: 1, Path: kernel.Path(9 - i)})
		censuses[0][0] = append(censuses[0][0], member{hash: 7, place: uint32(i + 1)})
	}
	l.units[0] = l.memory
	want := []kernel.State{{Score: 2, Ways: 2, Path: 6}, {Score: 1, Ways: 2, Path: 5}, {Score: 3, Ways: 3, Path: 3}}
	if err := l.merge(t.Context(), censuses); err != nil || !slices.Equal(l.units[0], want) {
		t.Errorf("got %v (%v)", l.units[0], err)
	}
}
