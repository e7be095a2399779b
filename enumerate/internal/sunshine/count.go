package sunshine

import (
	"context"
	"errors"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// MaxGames is the longest Wonder Chance that can be counted.
const MaxGames = 3

// A Problem is what a count depends on.
type Problem struct {
	Layout sunshine.Layout
	Games  int   // 1 to MaxGames
	Balls  int   // in each game, up to engine.Balls
	Sizes  []int // of a refill, in rising order
}

// Options say how to count.
type Options struct {
	Threads  int
	Memory   int64 // at least Problem.Memory
	Progress func(share float64)
}

// About the bytes that a count holds: in all, for each pattern, and for each pattern and thread.
const (
	tableBytes   = 28 << 20
	patternBytes = 4 + 8 + 8*squares + 8*8
	workerBytes  = 4 + 4 + 2*16 + 4*(engine.Balls+1) + 8*4
)

// refills returns the sizes of the refills before the last two games. A game that is not played has none after it.
func (p Problem) refills() (first, second []int) {
	all := [][]int{{0}, {0}, p.Sizes, p.Sizes}
	return all[p.Games-1], all[p.Games]
}

// Patterns returns the size of the count, which its time and memory follow.
func (p Problem) Patterns() int64 {
	first, _ := p.refills()
	return spaceSize(patternOf(p.Layout), slices.Max(first))
}

// Memory returns the bytes that the count needs on one thread.
func (p Problem) Memory() int64 { return tableBytes + p.Patterns()*(patternBytes+workerBytes) }

// A counter holds what all the openings of a problem share.
type counter struct {
	Problem
	board                   pattern
	emptied, misses, spares *table
	space                   space
	holds                   [][squares]uint64
	workers                 []*worker
}

// Count returns the tally of a problem.
func Count(ctx context.Context, p Problem, options Options) (Tally, error) {
	if options.Progress != nil {
		options.Progress(0) // before the tables, which take a moment
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	games := slices.Repeat([]game{newGame(p.Balls)}, MaxGames)
	for i := range MaxGames - p.Games {
		games[i] = newGame(0)
	}
	c := counter{Problem: p, board: patternOf(p.Layout), holds: make([][squares]uint64, p.Patterns())}
	tables := []func(){
		func() { c.emptied = firstGame(c.board, games[0]) },
		func() { c.misses = games[1].misses() },
		func() { c.spares = games[2].spares() },
	}
	if err := pool.Run(ctx, max(options.Threads, 1), len(tables), func(_, i int) error { tables[i](); return nil }); err != nil {
		return nil, err
	}
	for range max(1, min(int64(options.Threads), squares, 1+(options.Memory-p.Memory())/(p.Patterns()*workerBytes))) {
		c.workers = append(c.workers, newWorker(len(c.holds)))
	}

	first, second := p.refills()
	openings, work := c.openings(first), int64(0)
	for _, o := range openings {
		work += squares * spaceSize(c.board, o.added)
	}
	advance := sample.Meter(options.Progress, work)
	totals := make([][]wide, len(first)*len(second))
	for i := range totals {
		totals[i] = make([]wide, p.totals())
	}
	for _, o := range openings {
		if err := c.play(ctx, o, advance); err != nil {
			return nil, err
		}
		for i, size := range first {
			if o.short && size > o.added || !o.short && size == o.added {
				c.addEndings(totals[i*len(second):], o, second)
			}
		}
	}

	ways := wide{lo: refillWays * refillWays}.times(games[0].ways).times(games[1].ways).times(games[2].ways)
	tally := newTally(totals)
	if !tally.fits(p) || tally.ways().Cmp(ways.big()) != 0 {
		return nil, errors.New("the ways of the Sunshine count do not add up")
	}
	return tally, nil
}

// totals returns the number of totals from 0 that the balls could collect.
func (p Problem) totals() int { return 2*engine.Balls*p.Games + 1 }

// openings returns the cases that can arise from a first refill of one of sizes.
func (c *counter) openings(sizes []int) (openings []opening) {
	var arises [squares + 1]bool // by the number of empty squares
	for empty := range c.emptied {
		if c.emptied[empty] != [squares]uint32{} {
			arises[set(empty).size()] = true
		}
	}
	for added := range arises {
		if slices.Contains(sizes, added) && slices.Contains(arises[added:], true) {
			openings = append(openings, opening{added, false})
		}
		if added < slices.Max(sizes) && arises[added] {
			openings = append(openings, opening{added, true})
		}
	}
	slices.Reverse(openings) // the largest first, whose memory serves the rest
	return openings
}

// play leaves the endings of an opening with the workers.
func (c *counter) play(ctx context.Context, o opening, advance func(int64)) error {
	s := &c.space
	s.list(c.board, o.added)
	holds := c.holds[:len(s.patterns)]
	o.fill(holds, s, c.board, c.emptied)
	for _, w := range c.workers {
		clear(w.endings[:])
	}
	return pool.Run(ctx, len(c.workers), squares, func(worker, piece int) error {
		c.workers[worker].playSecond(s, holds, c.misses, piece)
		c.workers[worker].playLast(c.spares, piece)
		advance(int64(len(holds)))
		return nil
	})
}

// addEndings adds the workers' endings to totals, which begins with a row for each of the second refill's sizes.
func (c *counter) addEndings(totals [][]wide, o opening, sizes []int) {
	for _, w := range c.workers {
		for occupied, e := range &w.endings {
			e.invert()
			for i, size := range sizes {
				e.addTo(totals[i], c.Layout.Animas()+o.added, occupied, size)
			}
		}
	}
}
