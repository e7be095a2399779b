// Package terminal finds what the user's terminal and system can do, and draws the progress of work.
package terminal

import (
	"io"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

const (
	barDelay = 500 * time.Millisecond // quicker work shows no bar
	barTick  = 100 * time.Millisecond
	barSteps = 1000
)

// Progress owns the last line of standard error. Workers only store a number,
// and one goroutine draws it.
type Progress struct {
	Out      io.Writer
	Language reports.Language

	mutex sync.Mutex
	work  *work                    // nil when nothing is watched
	bar   *progressbar.ProgressBar // nil until it is first drawn
}

// work is one piece of work that reports its progress.
type work struct {
	started time.Time
	share   atomic.Uint64 // the bits of the latest report, or of NaN before the first
	pace    pace
}

// Start watches a new piece of work, and returns the function to which it reports.
func (p *Progress) Start() func(share float64) {
	w := &work{started: time.Now()}
	report := func(share float64) { w.share.Store(math.Float64bits(share)) }
	report(math.NaN())
	p.Interject(func() { p.work, p.bar = w, nil })
	go func() {
		for p.tick(w) {
			time.Sleep(barTick)
		}
	}()
	return report
}

// Stop wipes the bar.
func (p *Progress) Stop() { p.Interject(func() { p.work, p.bar = nil, nil }) }

// Interject runs write with the bar out of the way. The next tick draws it again.
func (p *Progress) Interject(write func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.bar != nil {
		_ = p.bar.Clear() // a bar that cannot be drawn is no reason to stop
	}
	write()
}

// tick reports whether the work is still watched.
func (p *Progress) tick(w *work) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	share := math.Float64frombits(w.share.Load())
	if p.work != w || math.IsNaN(share) {
		return p.work == w
	}
	left, known := w.pace.timeLeft(reading{share, time.Now()})
	if p.bar == nil {
		if time.Since(w.started) < barDelay || known && left < barDelay/2 {
			return true // it would only flash
		}
		// The library's own estimate takes all work to start from 0, and speaks only English.
		p.bar = progressbar.NewOptions(barSteps, progressbar.OptionSetWriter(p.Out), progressbar.OptionSetWidth(24),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
			progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionSetTheme(progressbar.ThemeASCII))
	}
	words := engine.Say("working")
	if known {
		words = sayTimeLeft(left)
	}
	_ = p.bar.Set(min(int(share*barSteps), barSteps-1)) // a full bar could not be drawn again
	p.bar.Describe(p.Language.Say(words))
	return true
}
