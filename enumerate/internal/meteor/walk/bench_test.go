package walk

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

// BenchmarkCard counts whole cards on as many threads as -cpu gives, and reports
// how many times faster that is than the baseline would be on as many.
func BenchmarkCard(b *testing.B) {
	for _, name := range meteor.Examples() {
		position := examplePosition(b, name, nil)
		for _, backend := range kernel.Backends() {
			b.Run(name+"/"+backend.Name, func(b *testing.B) {
				threads := runtime.GOMAXPROCS(0)
				slow := baseline(b, name).Seconds() / float64(threads)
				for b.Loop() {
					count(b, position, Options{Threads: threads, Backend: backend})
				}
				b.ReportMetric(slow, "baseline-s")
				b.ReportMetric(slow*float64(b.N)/b.Elapsed().Seconds(), "x-baseline")
			})
		}
	}
}

// baseline returns how long one thread would take to play every batch sequence of
// a card with the plain engine and no merging. It times the slice that follows 40
// random openings of five balls, out of 531,300.
func baseline(b *testing.B, name string) time.Duration {
	const slice = 40
	random, start := rand.New(rand.NewPCG(1, 1)), time.Now()
	for range slice {
		meteortest.BruteForce(meteortest.Example(b, name, nil, engine.RandomDraw(random, 5)...))
	}
	return time.Since(start) / slice * time.Duration(choose(25, 3)*choose(22, 2))
}

// BenchmarkStates reports, by ball, the moves that could be played and the states left after merging.
func BenchmarkStates(b *testing.B) {
	position := examplePosition(b, "heavy", nil)
	w := newWalker(kernel.Backends()[0], &position, 1)
	for b.Loop() {
		moves, states := make([]int, len(w.batches)), make([]int, len(w.batches))
		note := func(depth int, some []kernel.State) {
			states[depth] += len(some)
			moves[depth] += movesOf(w.batches[depth]).from(some)
		}
		l := firstLayer(kernel.Start(&position))
		for l.depth < 2 {
			for _, unit := range &l.units {
				note(l.depth, unit)
			}
			if l, _ = w.next(b.Context(), l); l.depth == 1 {
				l.balance()
			}
		}
		seventh := kernel.NewMover(w.field, w.batches[3], func(some []kernel.State) { note(4, some) })
		sixth := kernel.NewMover(w.field, w.batches[2], func(some []kernel.State) { note(3, some); seventh.Play(some) })
		for _, unit := range &l.units {
			note(2, unit)
			sixth.Play(unit)
			sixth.Flush()
			seventh.Flush()
		}
		for depth := range w.batches {
			b.ReportMetric(float64(states[depth]), fmt.Sprint("states-before-batch-", depth+1))
			b.ReportMetric(float64(moves[depth]), fmt.Sprint("moves-of-batch-", depth+1))
		}
	}
}
