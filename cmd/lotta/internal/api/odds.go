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
	Again  bool `json:"again"`  // the page was told to wait, and has its estimates
	Glance bool `json:"glance"` // only the report's preview is wanted

	// The rest are Meteor Bomber's.
	Detail  bool `json:"detail"` // the full report, with the rate under each reading of the rules
	Map     bool `json:"map"`
	Changes bool `json:"changes"`
}

// An oddsLine is news of a run. The last is "waiting", "exact", or "sampled" if there is nothing to count.
// A line with a map or changes has no report, and an exact map is counted after the exact report.
type oddsLine struct {
	Stage string  `json:"stage"` // estimate, waiting, counting, exact or sampled
	Share float64 `json:"share"`
	report
	Top   []int `json:"top,omitempty"`   // a whole draw with the top payout
	Clear []int `json:"clear,omitempty"` // and one with an all-clear

	Map     *heatMap `json:"map,omitempty"`
	Changes []change `json:"changes,omitempty"` // the greatest gain first

	Rates []*enumerate.Figure `json:"rates,omitempty"` // of the cards of a day's review
}

// A task samples or counts draws.
type task func(context.Context, enumerate.Options) (oddsLine, error)

// estimator returns the task that samples a question, and puts the odds on their sheet.
func estimator[O enumerate.Odds](x *exchange, q enumerate.Question, sampling enumerate.Sampling, sheet func(O) reports.Page) task {
	return func(ctx context.Context, options enumerate.Options) (oddsLine, error) {
		odds, err := enumerate.Simulate(ctx, q, sampling, options)
		if err != nil {
			return oddsLine{}, err
		}
		return oddsLine{report: x.render(sheet(odds.(O)))}, nil
	}
}

// A solver is how a game works out the odds of one position.
type solver struct {
	estimate task
	count    task   // nil if the odds can only be sampled
	quick    bool   // the count takes milliseconds and a few megabytes
	key      []byte // of the count's result in the store, if that can be looked for
}

// odds answers with a preview of each thing that is asked for, and then counts those that are not yet exact.
func (s *Service) odds(ctx context.Context, x *exchange, q oddsQuestion) error {
	c, err := q.Card.finished()
	if err != nil {
		return err
	}
	x.warnings = q.Card.warnings()
	solvers, err := c.solvers(x, q)
	if err != nil {
		return err
	}
	var counts []task
	for _, solve := range solvers {
		var line oddsLine
		if !q.Again {
			if line, err = s.preview(ctx, solve); err != nil {
				return err
			}
			if err := x.send(line); err != nil || q.Glance {
				return err
			}
		}
		if solve.count != nil && line.Stage != "exact" {
			counts = append(counts, solve.count)
		}
	}
	waiting, giveUp := context.WithTimeout(ctx, patience)
	defer giveUp()
	for _, count := range counts {
		if s.counts.Acquire(waiting, 1) != nil {
			return x.send(oddsLine{Stage: "waiting"})
		}
		if err := s.count(ctx, x, count); err != nil {
			return err
		}
		waiting = ctx // or the next would give up on this one, which is still freeing its memory
	}
	return nil
}

// preview returns what can be known at once: the exact odds of a small or stored
// position, and an estimate of any other.
func (s *Service) preview(ctx context.Context, solve solver) (oddsLine, error) {
	if err := s.previews.Acquire(ctx, 1); err != nil {
		return oddsLine{}, err
	}
	defer s.previews.Release(1)
	options := s.options
	options.Threads = 1
	if solve.quick {
		options.Store = nil
	}
	work, stage := solve.estimate, "estimate"
	if solve.count == nil {
		stage = "sampled"
	} else if solve.quick || solve.key != nil && s.stored(ctx, solve.key) {
		work, stage = solve.count, "exact"
	}
	line, err := work(ctx, options)
	line.Stage = stage
	return line, err
}

// stored reports whether the store has a result. A store that a command is holding is not waited for.
func (s *Service) stored(ctx context.Context, key []byte) bool {
	ctx, giveUp := context.WithTimeout(ctx, 5*patience)
	defer giveUp()
	return s.options.Store != nil && s.options.Store.Load(ctx, [][]byte{key})[0].Finished
}

// count runs work, which counts draws, and tells the page how far it is. The caller has
// acquired s.counts, which is released as soon as the count ends, however slowly the page reads.
func (s *Service) count(ctx context.Context, x *exchange, work task) error {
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
