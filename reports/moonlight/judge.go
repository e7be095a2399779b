package moonlight

import (
	"slices"

	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
)

// The findings test the four claims of the published article on Moonlight: on the
// known layouts, which it was about, and then on all layouts.
type findings struct {
	// Even the worst known layout beats Stardust with six open cells.
	floor contest
	// fewest is the fewest arrows of a known layout. Of the large layouts, which
	// have at least as many, below lose to that Stardust card.
	fewest, large, below int

	// Layouts without arrow 12 are the bad ones: the worst with it beats the best without.
	arrow12 contest
	// arrow12Rank is that arrow's place among the arrows, by its mean worth.
	arrow12Rank int

	// Layouts with all of 2–5 and 12–15 are the good ones.
	rows contest
	// Of the rowSizes numbers of arrows that leave a choice, rowsBest have a best layout with all eight.
	rowSizes, rowsBest int

	// The layout that lacks 3, 4, 13 and 14 can have five arrows one ball from a
	// clear, and yet is not strong: a known layout with fewer arrows beats it.
	deceptive      contest
	deceptiveReach int            // the most arrows that it can have so
	deceptiveRank  enumerate.Rank // among all layouts with as many arrows
}

// A contest is a claim that one Wonder Chance is won more often than another.
type contest struct{ over, under wonderChance }

// holds reports whether the claim is true.
func (c contest) holds() bool { return c.over.Win.Fraction().Cmp(c.under.Win.Fraction()) > 0 }

// deceptiveHolds reports whether both halves of the fourth claim are true.
func (f findings) deceptiveHolds() bool { return f.deceptiveReach >= 5 && f.deceptive.holds() }

func judge(ranking []wonderChance, layouts *layoutSummary) findings {
	known := slices.DeleteFunc(slices.Clone(ranking), func(w wonderChance) bool { return w.layout == 0 })
	best := func(test func(moonlight.Layout) bool) wonderChance {
		return known[slices.IndexFunc(known, func(w wonderChance) bool { return test(w.layout) })]
	}
	// divide sets the worst layout that has some arrows against the best that does not.
	divide := func(arrows moonlight.Layout) (c contest) {
		for _, w := range known {
			if w.layout&arrows == arrows {
				c.over = w
			}
		}
		c.under = best(func(l moonlight.Layout) bool { return l&arrows != arrows })
		return c
	}
	f := findings{
		floor:   contest{known[len(known)-1], ranking[slices.IndexFunc(ranking, func(w wonderChance) bool { return w.Open == 6 })]},
		arrow12: divide(moonlight.Layout(0).With(12)),
		rows:    divide(rowArrows),
		deceptive: contest{
			best(func(l moonlight.Layout) bool { return l.Count() < noMiddleRows.Count() }),
			best(func(l moonlight.Layout) bool { return l == noMiddleRows }),
		},
		deceptiveReach: noMiddleRows.WidestReach(),
		fewest:         moonlight.Arrows,
	}
	for _, w := range known {
		f.fewest = min(f.fewest, w.layout.Count())
	}
	f.widen(layouts)
	return f
}

// widen carries the claims over to all layouts.
func (f *findings) widen(t *layoutSummary) {
	floor, rowsBest := f.floor.under.Win.Fraction(), map[int]bool{}
	for layout := range everyLayout {
		size := layout.Count()
		if size >= f.fewest {
			if f.large++; t.Win(layout).Fraction().Cmp(floor) < 0 {
				f.below++
			}
		}
		if layout&rowArrows == rowArrows && layout != moonlight.All && t.compare(layout, t.sizes[size].best.layout) == 0 {
			rowsBest[size] = true
		}
	}
	f.rowSizes, f.rowsBest = moonlight.Arrows-rowArrows.Count(), len(rowsBest)
	f.arrow12Rank = 1
	for _, arrow := range t.worths {
		if arrow.Cmp(t.worths[12-1]) > 0 {
			f.arrow12Rank++
		}
	}
	_, f.deceptiveRank = t.Rank(noMiddleRows)
}
