// Package sample is the Monte Carlo method that every game shares: seeded
// trials whose result does not depend on the number of threads, 95% intervals,
// and tests of a sample against exact odds. docs/sampling.md gives the theory.
package sample

import (
	"cmp"
	"context"
	"encoding/binary"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

const defaultBlock = 4096

// A Plan says how many trials to play, and how. The result depends on Trials,
// Seed and Block alone.
type Plan struct {
	Trials int64
	Seed   uint64
	Block  int // trials that share a stream; 0 suits trials of a few microseconds

	Threads  int
	Progress func(share float64) // may be nil; calls never overlap
}

// Counts holds the number of trials that ended in each outcome.
type Counts[K comparable] map[K]uint64

// Total returns the number of trials.
func (c Counts[K]) Total() uint64 { return c.Where(func(K) bool { return true }) }

// Ascending yields counted values in order, with their counts.
func Ascending(values Counts[int64]) iter.Seq2[int64, uint64] {
	return func(yield func(int64, uint64) bool) {
		for _, value := range slices.Sorted(maps.Keys(values)) {
			if !yield(value, values[value]) {
				return
			}
		}
	}
}

// Where returns the number of trials whose outcome passes a test.
func (c Counts[K]) Where(test func(K) bool) (trials uint64) {
	for outcome, count := range c {
		if test(outcome) {
			trials += count
		}
	}
	return trials
}

// Values returns the number of trials with each value of some quantity.
func (c Counts[K]) Values(value func(K) int64) Counts[int64] {
	values := Counts[int64]{}
	for outcome, count := range c {
		values[value(outcome)] += count
	}
	return values
}

// A Player plays one block of trials and adds their outcomes to counts. It may
// keep scratch between blocks, but nothing that affects an outcome.
type Player[K comparable] func(random *rand.Rand, trials int, counts Counts[K])

// Each returns the maker of players that play their trials one by one.
func Each[K comparable](trial func(*rand.Rand) K) func() Player[K] {
	play := func(random *rand.Rand, trials int, counts Counts[K]) {
		for range trials {
			counts[trial(random)]++
		}
	}
	return func() Player[K] { return play }
}

// Count plays the plan's trials, with one player for each thread. Every block
// has a stream of its own and counts are integers, so it cannot matter which
// thread plays which block.
func Count[K comparable](ctx context.Context, plan Plan, newPlayer func() Player[K]) (Counts[K], error) {
	size := int64(cmp.Or(plan.Block, defaultBlock))
	blocks := int((plan.Trials + size - 1) / size)
	threads := min(max(plan.Threads, 1), blocks)
	players, counts := make([]Player[K], threads), make([]Counts[K], threads)
	advance := Meter(plan.Progress, plan.Trials)
	err := pool.Run(ctx, threads, blocks, func(worker, block int) error {
		if players[worker] == nil {
			players[worker], counts[worker] = newPlayer(), Counts[K]{}
		}
		trials := min(size, plan.Trials-int64(block)*size)
		players[worker](Stream(plan.Seed, uint64(block)), int(trials), counts[worker])
		advance(trials)
		return nil
	})
	if err != nil {
		return nil, err
	}
	total := Counts[K]{}
	for _, part := range counts {
		for outcome, count := range part {
			total[outcome] += count
		}
	}
	return total, nil
}

// Meter reports the start of total units of work to progress, which may be nil.
// It returns a function that any goroutine may call with the units it has finished.
func Meter(progress func(share float64), total int64) func(units int64) {
	if progress == nil {
		return func(int64) {}
	}
	progress(0)
	var lock sync.Mutex
	var done int64
	return func(units int64) {
		lock.Lock()
		defer lock.Unlock()
		done += units
		progress(float64(done) / float64(total))
	}
}

// Part returns a progress that fills one stretch of another, or nil if that is nil.
func Part(progress func(share float64), from, to float64) func(share float64) {
	if progress == nil {
		return nil
	}
	return func(share float64) { progress(from + share*(to-from)) }
}

// Stream returns one of a seed's random streams. They are ChaCha8 under
// different keys, so neighbouring seeds and indices are as unrelated as any.
func Stream(seed, index uint64) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[0:], seed)
	binary.LittleEndian.PutUint64(key[8:], index)
	return rand.New(rand.NewChaCha8(key))
}
