package walk

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
)

// A Tally lists every way in which a game can end, once, in order of score. The
// path of each is the least that leads to it, so it is the same on every run.
type Tally []kernel.Ending

// ErrMiscount says that a tally does not hold each ordered draw once.
var ErrMiscount = errors.New("the tally does not add up to the number of ordered draws")

// Draws returns the number of ordered draws in the tally.
func (t Tally) Draws() (draws uint64) {
	for _, ending := range t {
		draws += ending.Ways
	}
	return draws
}

// A counter adds up endings by score, in a hash table. The zero value is ready for use.
type counter struct {
	slots []kernel.Ending // a power of two of them, at most half in use
	used  int
}

// vacant is a free slot. No game has its score, and every path is less than its own.
var vacant = kernel.Ending{Score: math.MaxUint64, Path: math.MaxInt64}

// home returns the slot at which the search for score starts, before it is masked.
func home(score kernel.Score) uint64 { return uint64(score) * 0x9e3779b97f4a7c15 >> 40 }

// add ignores endings that have no ways.
func (c *counter) add(endings []kernel.Ending) {
	for endings = c.addAtHome(endings); len(endings) > 0; endings = c.addAtHome(endings[1:]) {
		if e := &endings[0]; e.Ways != 0 {
			slot := c.slotOf(e.Score)
			slot.Ways, slot.Path = slot.Ways+e.Ways, min(slot.Path, e.Path)
		}
	}
}

// addAtHome adds endings for as long as their scores are in their home slots with a path that stays,
// and returns the rest. That is nearly all, and its loop has one branch, as jumps are dear in WebAssembly.
func (c *counter) addAtHome(endings []kernel.Ending) []kernel.Ending {
	slots := c.slots
	if len(slots) == 0 {
		return endings
	}
	mask := uint64(len(slots) - 1)
	for n := range endings {
		e := &endings[n]
		slot := &slots[home(e.Score)&mask]
		if uint64(slot.Score^e.Score)|uint64(e.Path-slot.Path)>>63 != 0 {
			return endings[n:]
		}
		slot.Ways += e.Ways
	}
	return nil
}

// slotOf returns the slot of a score, which it takes if the score has none.
func (c *counter) slotOf(score kernel.Score) *kernel.Ending {
	if 2*c.used >= len(c.slots) {
		old := c.endings()
		slices.SortFunc(old, func(a, b kernel.Ending) int { return cmp.Compare(b.Ways, a.Ways) }) // the commonest get their homes
		*c = counter{slots: slices.Repeat([]kernel.Ending{vacant}, max(2*len(c.slots), 256))}
		c.add(old)
	}
	for i := home(score); ; i++ {
		slot := &c.slots[i&uint64(len(c.slots)-1)]
		if slot.Score == vacant.Score {
			slot.Score = score
			c.used++
		}
		if slot.Score == score {
			return slot
		}
	}
}

// endings returns what was added, in no particular order.
func (c *counter) endings() []kernel.Ending {
	endings := make([]kernel.Ending, 0, c.used)
	for _, slot := range c.slots {
		if slot.Ways != 0 {
			endings = append(endings, slot)
		}
	}
	return endings
}

// drain returns the endings, and empties the counter. The scores keep their slots, as they will come again.
func (c *counter) drain() []kernel.Ending {
	endings := c.endings()
	for i := range c.slots {
		c.slots[i].Ways, c.slots[i].Path = 0, vacant.Path
	}
	return endings
}

func (c *counter) tally() Tally {
	tally := c.endings()
	slices.SortFunc(tally, func(a, b kernel.Ending) int { return cmp.Compare(a.Score, b.Score) })
	return tally
}
