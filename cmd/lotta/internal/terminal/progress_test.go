package terminal

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// onTerminal does work on a false clock, and returns what was drawn.
func onTerminal(t *testing.T, work func(p *Progress, report func(float64))) string {
	t.Helper()
	var stderr bytes.Buffer
	synctest.Test(t, func(*testing.T) {
		p := &Progress{Out: &stderr}
		work(p, p.Start())
		p.Stop()
		time.Sleep(barTick)
	})
	return stderr.String()
}

// steadily goes from one share to another in some time.
func steadily(report func(float64), from, to float64, lasting time.Duration) {
	const step = 7 * time.Millisecond
	for at := time.Duration(0); at < lasting; at += step {
		report(from + (to-from)*float64(at)/float64(lasting))
		time.Sleep(step)
	}
}

func TestQuickWorkShowsNoBar(t *testing.T) {
	t.Parallel()
	for _, lasting := range []time.Duration{100 * time.Millisecond, 650 * time.Millisecond} {
		if got := onTerminal(t, func(_ *Progress, report func(float64)) { steadily(report, 0, 1, lasting) }); got != "" {
			t.Errorf("work of %v drew %q", lasting, got)
		}
	}
}

func TestTimeLeftIsTruthful(t *testing.T) {
	t.Parallel()
	// Each ends at 90%, going at 1% a second.
	for name, begin := range map[string]func(report func(float64)){
		"resumed":       func(func(float64)) {},
		"mostly stored": func(report func(float64)) { steadily(report, 0, 0.8, time.Second) },
		"a slow start":  func(report func(float64)) { steadily(report, 0.8, 0.8, 5*time.Second) },
		"a later stage": func(report func(float64)) { steadily(report, 0, 1, 50*time.Second) },
	} {
		got := onTerminal(t, func(_ *Progress, report func(float64)) {
			begin(report)
			steadily(report, 0.8, 0.905, 10500*time.Millisecond)
		})
		last := got[strings.LastIndex(got, "%")-2:]
		if !strings.HasPrefix(last, "90%") || !strings.Contains(last, "about 10 s left") {
			t.Errorf("%s: the bar ends as %q, want 90%% and 10 s", name, last)
		}
	}
}

func TestNotesAndTheEndWipeTheBar(t *testing.T) {
	t.Parallel()
	got := onTerminal(t, func(p *Progress, report func(float64)) {
		steadily(report, 0, 0.2, time.Second)
		p.Interject(func() { fmt.Fprintln(p.Out, "a note") })
		steadily(report, 0.2, 0.4, time.Second)
	})
	before, after, _ := strings.Cut(got, "a note\n")
	for _, part := range []string{before, after} {
		if !strings.Contains(part, "s left") || !strings.HasSuffix(part, "  \r") {
			t.Errorf("no bar, or one that is not wiped: %q", part)
		}
	}
}
