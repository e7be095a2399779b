package api

import (
	"cmp"
	"context"
	"math"
	"runtime/debug"
	"sync/atomic"
	"time"

	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

const (
	// With no more balls than this to come, a walk takes milliseconds and a few megabytes.
	quickBalls    = 5
	progressEvery = 100 * time.Millisecond
	// A browser has only six connections for all its tabs, so a tab does not queue
	// on one. It waits this long for the walk before it, and then asks again.
	patience = 50 * time.Millisecond
	// besideWalk is the memory that a walk leaves to the other lanes.
	besideWalk = 64 << 20
)

type oddsQuestion struct {
	position
	Again bool `json:"again"` // the page was told to wait, and has its estimate

	// These are for Meteor Bomber alone.
	BeforeBet bool `json:"beforeBet"` // deal the kinds and armed numbers
	Readings  bool `json:"readings"`  // add the rate under each reading of the rules
}

// An oddsLine is news of a run. The last is "waiting", "exact", or "sampled" if there is nothing to count.
type oddsLine struct {
	Stage   string  `json:"stage"` // estimate, waiting, counting, exact or sampled
	Share   float64 `json:"share"`
	Report  string  `json:"report,omitempty"`
	Picture string  `json:"picture,omitempty"`
	Top     []int   `json:"top,omitempty"`   // a whole draw with the top payout
	Clear   []int   `json:"clear,omitempty"` // and one with an all-clear
}

func (s *Service) odds(ctx context.Context, x *exchange, q oddsQuestion) error {
	report := x.reporter(q.Card.doubts())
	asked, err := q.subject(report)
	if err != nil {
		return err
	}
	if asked.game.Due() == 0 {
		result, err := s.preview(ctx, report, asked) // one picture cannot show the game's steps
		if err != nil {
			return err
		}
		return x.send(oddsLine{Stage: "exact", Report: x.html(meteorsheets.Play(asked.game)), Picture: result.Picture})
	}
	if !q.Again || asked.count == nil {
		line, err := inTurn(ctx, s.previews, func() (oddsLine, error) { return s.preview(ctx, report, asked) })
		if err != nil {
			return err
		}
		if err := x.send(line); err != nil || line.Stage != "estimate" {
			return err
		}
	}
	waiting, giveUp := context.WithTimeout(ctx, patience)
	defer giveUp()
	if s.counts.enter(waiting) != nil {
		return x.send(oddsLine{Stage: "waiting"})
	}
	return s.count(ctx, x, asked.count)
}

// preview returns what can be known at once: the exact odds of a small or stored
// position, and an estimate of any other.
func (s *Service) preview(ctx context.Context, report reporter, asked subject) (oddsLine, error) {
	options, stage := s.options, "estimate"
	options.Threads = 1
	switch game := asked.game; {
	case asked.count == nil:
		stage = "sampled"
	case game.Batches().Balls()-len(game.Balls()) <= quickBalls:
		options.Store = nil
		return asked.count(ctx, options)
	case s.stored(ctx, game):
		return asked.count(ctx, options)
	}
	page, err := asked.estimate(ctx, options)
	if err != nil {
		return oddsLine{}, err
	}
	return report(stage, page), nil
}

// stored reports whether the store has a game's result. One that a command is
// holding is not waited for.
func (s *Service) stored(ctx context.Context, game meteor.Game) bool {
	if s.options.Store == nil {
		return false
	}
	ctx, giveUp := context.WithTimeout(ctx, 5*patience)
	defer giveUp()
	position, _ := game.Position()
	return s.options.Store.Load(ctx, [][]byte{position.Key()})[0].Finished
}

// count runs work, which counts draws, and tells the page how far it is. The caller has
// entered the lane, which is left as soon as the count ends, however slowly the page reads.
func (s *Service) count(ctx context.Context, x *exchange, work func(context.Context, enumerate.Options) (oddsLine, error)) error {
	var share atomic.Uint64
	options := s.options
	options.Memory = max(cmp.Or(options.Memory, enumerate.DefaultMemory)-besideWalk, enumerate.MinMemory)
	options.Progress = func(done float64) { share.Store(math.Float64bits(done)) }

	var last oddsLine
	done := make(chan error, 1)
	go func() {
		defer s.counts.leave()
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
