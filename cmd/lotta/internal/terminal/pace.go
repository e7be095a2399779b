package terminal

import (
	"math"
	"time"

	"github.com/lottaodds/lotta/engine"
)

// A reading is the share of some work that was done at some time.
type reading struct {
	share float64
	at    time.Time
}

// A pace estimates the time left from the later half of this run. So it is misled
// neither by work that was resumed or found in the store, nor by a slow start.
type pace struct {
	started time.Time
	moves   []reading // the readings at which the share had moved, oldest first
}

// timeLeft takes a reading, and reports whether there is enough to go by yet.
func (p *pace) timeLeft(now reading) (left time.Duration, known bool) {
	switch n := len(p.moves); {
	case n == 0 || now.share < p.moves[n-1].share: // a share that falls begins another stage
		p.started, p.moves = now.at, []reading{now}
	case now.share > p.moves[n-1].share:
		p.moves = append(p.moves, now)
	}
	half := p.started.Add(now.at.Sub(p.started) / 2)
	for len(p.moves) > 2 && !p.moves[1].at.After(half) {
		p.moves = p.moves[1:]
	}
	done, elapsed := now.share-p.moves[0].share, now.at.Sub(p.moves[0].at)
	if done == 0 || done < 0.02 && elapsed < 3*time.Second {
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
