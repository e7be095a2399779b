package sample

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

var die = Each(func(random *rand.Rand) int { return random.IntN(6) })

func TestCountDependsOnTheSeedAndNotOnThreads(t *testing.T) {
	t.Parallel()
	count := func(seed uint64, threads int) Counts[int] {
		counts, err := Count(t.Context(), Plan{Trials: 10_007, Seed: seed, Block: 100, Threads: threads}, die)
		if err != nil {
			t.Fatal(err)
		}
		return counts
	}
	want := count(1, 1)
	if trials := want.Where(func(int) bool { return true }); trials != 10_007 {
		t.Errorf("played %d trials", trials)
	}
	for _, threads := range []int{2, 7, 1000} {
		if got := count(1, threads); !maps.Equal(got, want) {
			t.Errorf("%d threads: %v, want %v", threads, got, want)
		}
	}
	if maps.Equal(count(2, 1), want) {
		t.Error("two seeds gave the same counts")
	}
}

func TestStreamsDiffer(t *testing.T) {
	t.Parallel()
	seen := map[uint64]bool{}
	for i := range uint64(100) {
		seen[Stream(i/10, i%10).Uint64()] = true
	}
	if len(seen) != 100 {
		t.Errorf("100 streams began in %d ways", len(seen))
	}
}

func TestProgressRisesFromNothingToAll(t *testing.T) {
	t.Parallel()
	var shares []float64
	plan := Plan{Trials: 1050, Block: 100, Threads: 4, Progress: func(share float64) { shares = append(shares, share) }}
	if _, err := Count(t.Context(), plan, die); err != nil {
		t.Fatal(err)
	}
	if len(shares) != 12 || shares[0] != 0 || shares[11] != 1 || !slices.IsSorted(shares) {
		t.Errorf("progress was %v", shares)
	}
}

func TestCountStops(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Count(ctx, Plan{Trials: 1e10, Progress: func(float64) { cancel() }}, die); !errors.Is(err, context.Canceled) {
		t.Errorf("after a cancel: %v", err)
	}
}
