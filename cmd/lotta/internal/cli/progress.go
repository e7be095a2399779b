package cli

import (
	"fmt"
	"io"
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

const (
	barDelay = 500 * time.Millisecond // quicker work shows no bar
	barTick  = 100 * time.Millisecond
	barWidth = 24
)

// progress owns the last line of standard error. Workers only store a number,
// and one goroutine draws it.
type progress struct {
	out      io.Writer
	language reports.Language

	mutex sync.Mutex
	work  *work // nil when nothing is watched
	drawn int   // the columns that the bar may have covered; 0 until it is first drawn
}

// work is one piece of work that reports its progress.
type work struct {
	started time.Time
	share   atomic.Uint64 // the bits of the latest report, or of NaN before the first
	pace    pace
}

// start watches a new piece of work, and returns the function to which it reports.
func (p *progress) start() func(share float64) {
	w := &work{started: time.Now()}
	report := func(share float64) { w.share.Store(math.Float64bits(share)) }
	report(math.NaN())
	p.interject(func() { p.work, p.drawn = w, 0 })
	go func() {
		for p.tick(w) {
			time.Sleep(barTick)
		}
	}()
	return report
}

// stop wipes the bar.
func (p *progress) stop() { p.interject(func() { p.work, p.drawn = nil, 0 }) }

// interject runs write with the bar out of the way. The next tick draws it again.
func (p *progress) interject(write func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.drawn > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.drawn, "")
	}
	write()
}

// tick reports whether the work is still watched.
func (p *progress) tick(w *work) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	share := math.Float64frombits(w.share.Load())
	if p.work != w || math.IsNaN(share) {
		return p.work == w
	}
	left, known := w.pace.timeLeft(reading{share, time.Now()})
	if p.drawn == 0 && (time.Since(w.started) < barDelay || known && left < barDelay/2) {
		return true // it would only flash
	}
	words := engine.Say("working")
	if known {
		words = sayTimeLeft(left)
	}
	line := fmt.Sprintf("%3d%% [%-*s] %s", int(100*share), barWidth, strings.Repeat("=", int(share*barWidth)), p.language.Say(words))
	fmt.Fprintf(p.out, "\r%*s\r%s", p.drawn, "", line)
	p.drawn = len(line) // no character is wider than its bytes
	return true
}
