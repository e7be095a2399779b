package api

import (
	"cmp"
	"context"
	"math"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

const (
	progressEvery = 100 * time.Millisecond
	// A browser has only six connections for all its tabs, so a tab does not queue
	// on one. It waits this long for the count before it, and then asks again.
	patience = 50 * time.Millisecond
	// besideCount is the memory that a count leaves to other work.
	besideCount = 64 << 20
)

type oddsQuestion struct {
	position
	Again  bool `json:"again"`  // the page was told to wait, and has its estimate
	Detail bool `json:"detail"` // Meteor Bomber's full report, with the rate under each reading of the rules
}

// An oddsLine is news of a run. The last is "waiting", "exact", or "sampled" if there is nothing to count.
type oddsLine struct {
	Stage string  `json:"stage"` // estimate, waiting, counting, exact or sampled
	Share float64 `json:"share"`
	report
	Top   []int `json:"top,omitempty"`   // a whole draw with the top payout
	Clear []int `json:"clear,omitempty"` // and one with an all-clear

	Rates []*enumerate.Figure `json:"rates,omitempty"` // of the cards of a day's review
}

type (
	estimateFunc func(context.Context, enumerate.Options) (reports.Page, error)
	countFunc    func(context.Context, enumerate.Options) (oddsLine, error)
)

// estimator returns the function that samples a question, and puts the odds on their sheet.
func estimator[O enumerate.Odds](q enumerate.Question, sampling enumerate.Sampling, sheet func(O) reports.Page) estimateFunc {
	return func(ctx context.Context, options enumerate.Options) (reports.Page, error) {
		odds, err := enumerate.Simulate(ctx, q, sampling, options)
		if err != nil {
			return reports.Page{}, err
		}
		return sheet(odds.(O)), nil
	}
}

// A solver is how a game works out the odds of one position.
type solver struct {
	estimate estimateFunc
	count    countFunc // nil if the odds can only be sampled
	quick    bool      // the count takes milliseconds and a few megabytes
	key      []byte    // of the count's result in the store
}

func (s *Service) odds(ctx context.Context, x *exchange, q oddsQuestion) error {
	c, err := q.Card.finished()
	if err != nil {
		return err
	}
	x.warnings = q.Card.warnings()
	solve, err := c.solver(x, q)
	if err != nil {
		return err
	}
	if !q.Again || solve.count == nil {
		line, err := s.preview(ctx, x, solve)
		if err != nil {
			return err
		}
		if err := x.send(line); err != nil || line.Stage != "estimate" {
			return err
		}
	}
	waiting, giveUp := context.WithTimeout(ctx, patience)
	defer giveUp()
	if s.counts.Acquire(waiting, 1) != nil {
		return x.send(oddsLine{Stage: "waiting"})
	}
	return s.count(ctx, x, solve.count)
}

// glance answers with a position's preview, and counts nothing.
func (s *Service) glance(ctx context.Context, x *exchange, q oddsQuestion) error {
	c, err := q.Card.finished()
	if err != nil {
		return err
	}
	solve, err := c.solver(x, q)
	if err != nil {
		return err
	}
	line, err := s.preview(ctx, x, solve)
	if err != nil {
		return err
	}
	return x.send(line)
}

// preview returns what can be known at once: the exact odds of a small or stored
// position, and an estimate of any other.
func (s *Service) preview(ctx context.Context, x *exchange, solve solver) (oddsLine, error) {
	if err := s.previews.Acquire(ctx, 1); err != nil {
		return oddsLine{}, err
	}
	defer s.previews.Release(1)
	options := s.options
	options.Threads = 1
	if solve.quick {
		options.Store = nil
	}
	if solve.count != nil && (solve.quick || s.stored(ctx, solve.key)) {
		return solve.count(ctx, options)
	}
	page, err := solve.estimate(ctx, options)
	if err != nil {
		return oddsLine{}, err
	}
	if solve.count == nil {
		return oddsLine{Stage: "sampled", report: x.render(page)}, nil
	}
	return oddsLine{Stage: "estimate", report: x.render(page)}, nil
}

// stored reports whether the store has a result. A store that a command is holding is not waited for.
func (s *Service) stored(ctx context.Context, key []byte) bool {
	ctx, giveUp := context.WithTimeout(ctx, 5*patience)
	defer giveUp()
	return s.options.Store != nil && s.options.Store.Load(ctx, [][]byte{key})[0].Finished
}

// count runs work, which counts draws, and tells the page how far it is. The caller has
// acquired s.counts, which is released as soon as the count ends, however slowly the page reads.
func (s *Service) count(ctx context.Context, x *exchange, work countFunc) error {
	var share atomic.Uint64
	options := s.options
	options.Memory = max(cmp.Or(options.Memory, enumerate.DefaultMemory)-besideCount, enumerate.MinMemory)
	options.Progress = func(done float64) { share.Store(math.Float64bits(done)) }

	var last oddsLine
	done := make(chan error, 1)
	go func() {
		defer s.counts.Release(1)
		var err error
		last, err = work(ctx, options)
		done <- err
		debug.FreeOSMemory() // or the next walk's layers would lie beside this one's
	}()
	for tick := time.Tick(progressEvery); ; {
		// If the page has hung up, the context ends the walk.
		_ = x.send(oddsLine{Stage: "counting", Share: math.Float64frombits(share.Load())})
		select {
		case <-tick:
		case err := <-done:
			if err != nil {
				return err
			}
			return x.send(last)
		}
	}
}
