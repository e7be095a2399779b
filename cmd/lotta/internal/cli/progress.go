package cli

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

// progress owns the last line of standard error. Workers only store a number,
// and one goroutine draws it.
type progress struct {
	out      io.Writer
	language reports.Language

	mutex sync.Mutex
	work  *work                    // nil when nothing is watched
	bar   *progressbar.ProgressBar // nil until it is first drawn
}

// work is one piece of work that reports its progress.
type work struct {
	begun atomic.Pointer[reading] // the first report, which is not 0 when work is resumed
	share atomic.Uint64           // the bits of the latest
}

type reading struct {
	share float64
	at    time.Time
}

func (w *work) report(share float64) {
	// A share that falls begins another stage, with a pace of its own.
	if last := w.share.Swap(math.Float64bits(share)); w.begun.Load() == nil || share < math.Float64frombits(last) {
		w.begun.Store(&reading{share, time.Now()})
	}
}

// start watches a new piece of work, and returns the function to which it reports.
func (p *progress) start() func(share float64) {
	p.stop()
	w := &work{}
	p.interject(func() { p.work = w })
	go func() {
		for time.Sleep(barDelay); p.draw(w); {
			time.Sleep(barTick)
		}
	}()
	return w.report
}

// stop wipes the bar.
func (p *progress) stop() { p.interject(func() { p.work, p.bar = nil, nil }) }

// interject runs write with the bar out of the way. The next tick draws it again.
func (p *progress) interject(write func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.bar != nil {
		_ = p.bar.Clear() // a bar that cannot be drawn is no reason to stop
	}
	write()
}

// draw reports whether the work is still watched.
func (p *progress) draw(w *work) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	begun := w.begun.Load()
	if p.work != w || begun == nil {
		return p.work == w
	}
	now := reading{math.Float64frombits(w.share.Load()), time.Now()}
	left, known := timeLeft(*begun, now)
	if p.bar == nil {
		if known && left < barDelay/2 {
			return true // it would only flash
		}
		// The library's own estimate takes all work to start from 0, and speaks only English.
		p.bar = progressbar.NewOptions(barSteps, progressbar.OptionSetWriter(p.out), progressbar.OptionSetWidth(24),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
			progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionSetTheme(progressbar.ThemeASCII))
	}
	words := engine.Say("working")
	if known {
		words = sayTimeLeft(left)
	}
	_ = p.bar.Set(min(int(now.share*barSteps), barSteps-1)) // a full bar could not be drawn again
	p.bar.Describe(p.language.Say(words))
	return true
}

// timeLeft goes by the pace of this run alone, once there is enough of it to go by.
func timeLeft(begun, now reading) (left time.Duration, known bool) {
	done, elapsed := now.share-begun.share, now.at.Sub(begun.at)
	if done <= 0 || done < 0.01 && elapsed < 5*time.Second {
		return 0, false
	}
	const longest = 10_000 * time.Hour
	return time.Duration(min(float64(elapsed)*(1-now.share)/done, float64(longest))), true
}

func sayTimeLeft(left time.Duration) engine.Message {
	seconds := max(int(math.Ceil(left.Seconds())), 1)
	minutes := (seconds + 30) / 60
	switch {
	case seconds < 100:
		return engine.Say("about %d s left", seconds)
	case minutes < 100:
		return engine.Say("about %d min left", minutes)
	}
	return engine.Say("about %d h %d min left", minutes/60, minutes%60)
}
