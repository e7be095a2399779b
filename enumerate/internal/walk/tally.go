package walk

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"

	"github.com/lottaodds/lotta/enumerate/internal/kernel"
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

// A counter adds up endings by score, in a hash table whose free slots have no ways.
type counter struct {
	slots []kernel.Ending // a power of two of them, at most half in use
	used  int
}

func (c *counter) add(endings []kernel.Ending) {
	if 2*(c.used+len(endings)) > len(c.slots) {
		old := c.endings()
		*c = counter{slots: make([]kernel.Ending, 1<<bits.Len(uint(2*(c.used+len(endings)))))}
		c.add(old)
	}
	slots := c.slots
	mask := uint64(len(slots) - 1)
	for _, e := range endings {
		for i := uint64(e.Score) * 0x9e3779b97f4a7c15 >> 40; ; i++ {
			slot := &slots[i&mask]
			if slot.Ways == 0 {
				*slot = e
				c.used++
				break
			}
			if slot.Score == e.Score {
				slot.Ways += e.Ways
				slot.Path = min(slot.Path, e.Path)
				break
			}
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

// drain returns the endings, and empties the counter.
func (c *counter) drain() []kernel.Ending {
	endings := c.endings()
	clear(c.slots)
	c.used = 0
	return endings
}

func (c *counter) tally() Tally {
	tally := c.endings()
	slices.SortFunc(tally, func(a, b kernel.Ending) int { return cmp.Compare(a.Score, b.Score) })
	return tally
}
