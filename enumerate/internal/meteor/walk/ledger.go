package walk

import (
	"sync"
	"time"

	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
)

// A kill loses the work that was not yet committed, and what was not yet saved.
const (
	commitEvery = time.Second
	saveEvery   = 2 * time.Second
)

// A ledger collects the units that workers have finished. It is safe for concurrent use.
type ledger struct {
	options Options
	depth   int // of the layer that the units share

	mu       sync.Mutex
	done     UnitSet
	total    counter
	unsaved  bool
	saving   bool
	lastSave time.Time

	progressMu sync.Mutex
	played     int // units, committed or not
}

func newLedger(options Options) *ledger {
	l := &ledger{options: options, lastSave: time.Now()}
	if from := options.From; from != nil {
		l.done, l.played = from.Done, from.Done.count()
		l.total.add(from.Tally)
	}
	l.advance(0)
	return l
}

// advance reports that some more units have been played.
func (l *ledger) advance(units int) {
	if l.options.Progress != nil {
		l.progressMu.Lock()
		defer l.progressMu.Unlock()
		l.played += units
		l.options.Progress(float64(l.played) / Units)
	}
}

// commit adds whole units, and their endings.
func (l *ledger) commit(units []int, endings []kernel.Ending) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.total.add(endings)
	for _, unit := range units {
		l.done.add(unit)
		l.unsaved = true
	}
}

// save makes a checkpoint if the last is older than age. Other workers go on meanwhile.
func (l *ledger) save(age time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.options.Save == nil || !l.unsaved || l.saving || time.Since(l.lastSave) < age {
		return
	}
	checkpoint := &Checkpoint{Depth: l.depth, Done: l.done, Tally: l.total.tally()}
	l.unsaved, l.saving, l.lastSave = false, true, time.Now()
	l.mu.Unlock()
	l.options.Save(checkpoint)
	l.mu.Lock()
	l.saving = false
}
