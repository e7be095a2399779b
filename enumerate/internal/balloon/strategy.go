package balloon

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/lottaodds/lotta/engine/balloon"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// openings is the number of sets of cells that the first five balls can hit.
const openings = 53130

// A choice is a placing as one number, which is greater for a better one:
// its pay over all endings, and below that the cells that are then filled.
type choice uint64

func choose(pay int64, filled set) choice { return choice(pay)<<balloon.Cells | choice(filled) }
func (c choice) pay() int64               { return int64(c >> balloon.Cells) }
func (c choice) filled() set              { return set(c) & everyCell }

// offers hold, for each opening and each number of FREEs, the best choice that any thread has found.
type offers [openings][balloon.MaxFrees + 1]atomic.Uint64

// A strategy holds the best choices of every opening, for up to most FREEs.
type strategy struct {
	most      int
	low, high [halves]int32 // add up to an opening's index in best
	best      [openings][balloon.MaxFrees + 1]choice
}

func (s *strategy) index(hit set) int32 { return s.low[hit.low()] + s.high[hit.high()] }

// solved keeps the widest strategy so far, 2 MiB, which serves every card.
var solved struct {
	sync.Mutex
	*strategy
}

func strategyFor(ctx context.Context, threads, most int) (*strategy, error) {
	solved.Lock()
	defer solved.Unlock()
	if solved.strategy == nil || solved.most < most {
		wider, err := solve(ctx, threads, standard(), most)
		if err != nil {
			return nil, err
		}
		solved.strategy = wider
	}
	return solved.strategy, nil
}

// solve finds best play for up to most FREEs. A unit of its work is the sets that share a high half.
func solve(ctx context.Context, threads int, scorer *scorer, most int) (*strategy, error) {
	s, images := &strategy{most: most}, symmetries()
	var lows [halfBits + 1][]set // by size
	for half := range set(halves) {
		s.low[half] = int32(len(lows[half.size()]))
		lows[half.size()] = append(lows[half.size()], half)
	}
	for half := range everyCell.high() {
		if s.high[half+1] = s.high[half]; half.size() <= balloon.PlaceAfter {
			s.high[half+1] += int32(len(lows[balloon.PlaceAfter-half.size()]))
		}
	}

	offered := new(offers)
	err := pool.Run(ctx, threads, int(everyCell.high())+1, func(_, unit int) error {
		high := set(unit) << halfBits
		for size := max(balloon.PlaceAfter, high.size()); size <= balloon.PlaceAfter+most; size++ {
			for _, low := range lows[size-high.size()] {
				if isLeast(high|low, images) {
					s.offer(offered, high|low, scorer.finish(high|low))
				}
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}

	for hit := range everyCell.subsets(balloon.PlaceAfter) {
		for i := range images {
			best := &s.best[s.index(images[i].of(hit))]
			for frees := range best {
				c := choice(offered[s.index(hit)][frees].Load())
				best[frees] = max(best[frees], choose(c.pay(), images[i].of(c.filled())))
			}
		}
	}
	return s, nil
}

// isLeast picks one of each group of sets that are images of each other.
func isLeast(s set, images *[8]symmetry) bool {
	for i := range images {
		if images[i].of(s) < s {
			return false
		}
	}
	return true
}

// offer lets each opening within filled take it as a choice, with as many FREEs as that needs or more.
func (s *strategy) offer(offered *offers, filled set, sums sums) {
	onOpen := filled.size() - balloon.PlaceAfter
	for frees := onOpen; frees <= s.most; frees++ {
		c := uint64(choose(sums.worth(onOpen, frees-onOpen), filled))
		for open := range filled.subsets(onOpen) {
			best := &offered[s.index(filled&^open)][frees]
			for held := best.Load(); held < c; held = best.Load() {
				best.CompareAndSwap(held, c)
			}
		}
	}
}
