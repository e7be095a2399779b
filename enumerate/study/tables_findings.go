package study

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
)

// Findings test the four claims of the published article on Moonlight: on the
// known layouts, which it was about, and then on all layouts.
type Findings struct {
	// Even the worst known layout beats Stardust with six open cells.
	Floor Contest
	// Fewest is the fewest arrows of a known layout. Of the Large layouts, which
	// have at least as many, Below lose to that Stardust card.
	Fewest, Large, Below int

	// Layouts without arrow 12 are the bad ones: the worst with it beats the best without.
	Twelve Contest
	// TwelveRank is that arrow's place among the arrows, by its mean worth.
	TwelveRank int

	// Layouts with all of 2–5 and 12–15 are the good ones.
	Rows Contest
	// Of the RowSizes numbers of arrows that leave a choice, RowsBest have a best layout with all eight.
	RowSizes, RowsBest int

	// The layout that lacks 3, 4, 13 and 14 can have five arrows one ball from a
	// clear, and yet is not strong: a known layout with fewer arrows beats it.
	Hollow      Contest
	HollowReach int            // the most arrows that it can have so
	HollowRank  enumerate.Rank // among all layouts with as many arrows
}

// A Contest is a claim that one Wonder Chance is won more often than another.
type Contest struct{ Over, Under WonderChance }

// Holds reports whether the claim is true.
func (c Contest) Holds() bool { return c.Over.Win.Fraction().Cmp(c.Under.Win.Fraction()) > 0 }

// HollowHolds reports whether both halves of the fourth claim are true.
func (f Findings) HollowHolds() bool { return f.HollowReach >= 5 && f.Hollow.Holds() }

// The layouts that the article speaks of. Arrow n is bit n−1.
const (
	rowArrows    moonlight.Layout = 0b0111_1000_0001_1110
	hollowLayout moonlight.Layout = 0b1100_1111_1111_0011
)

func judge(ranking []WonderChance, layouts LayoutTables) Findings {
	known := slices.DeleteFunc(slices.Clone(ranking), func(w WonderChance) bool { return w.Layout == 0 })
	best := func(test func(moonlight.Layout) bool) WonderChance {
		return known[slices.IndexFunc(known, func(w WonderChance) bool { return test(w.Layout) })]
	}
	// divide sets the worst layout that has some arrows against the best that does not.
	divide := func(arrows moonlight.Layout) (c Contest) {
		for _, w := range known {
			if w.Layout&arrows == arrows {
				c.Over = w
			}
		}
		c.Under = best(func(l moonlight.Layout) bool { return l&arrows != arrows })
		return c
	}
	f := Findings{
		Floor:  Contest{known[len(known)-1], ranking[slices.IndexFunc(ranking, func(w WonderChance) bool { return w.Card.Open == 6 })]},
		Twelve: divide(moonlight.Layout(0).With(12)),
		Rows:   divide(rowArrows),
		Hollow: Contest{
			best(func(l moonlight.Layout) bool { return l.Count() < hollowLayout.Count() }),
			best(func(l moonlight.Layout) bool { return l == hollowLayout }),
		},
		HollowReach: widestReach(hollowLayout),
		Fewest:      moonlight.Arrows,
	}
	for _, w := range known {
		f.Fewest = min(f.Fewest, w.Layout.Count())
	}
	f.widen(layouts)
	return f
}

// widen carries the claims over to all layouts.
func (f *Findings) widen(t LayoutTables) {
	floor, rowsBest := f.Floor.Under.Win.Fraction(), map[int]bool{}
	for layout := range everyLayout {
		size := layout.Count()
		if size >= f.Fewest {
			if f.Large++; t.All.Win(layout).Fraction().Cmp(floor) < 0 {
				f.Below++
			}
		}
		if layout&rowArrows == rowArrows && layout != moonlight.All && t.compare(layout, t.Sizes[size].Best.Layout) == 0 {
			rowsBest[size] = true
		}
	}
	f.RowSizes, f.RowsBest = moonlight.Arrows-rowArrows.Count(), len(rowsBest)
	f.TwelveRank = 1
	for _, arrow := range t.Arrows {
		if arrow.Mean.Cmp(t.Arrows[12-1].Mean) > 0 {
			f.TwelveRank++
		}
	}
	_, f.HollowRank = t.All.Rank(hollowLayout)
}

// widestReach returns the most arrows that can each clear the board with the next ball.
func widestReach(layout moonlight.Layout) (widest int) {
	boards := map[moonlight.Board]bool{}
	for _, bomb := range moonlight.Anywhere.Cases() {
		boards[moonlight.NewBoard(bomb)] = true
	}
	for range engine.Balls {
		next := map[moonlight.Board]bool{}
		for board := range boards {
			reach := 0
			for _, arrow := range layout.Arrows() {
				if after := board.Fire(arrow); after.Clear() {
					reach++
				} else {
					next[after] = true
				}
			}
			widest = max(widest, reach)
		}
		boards = next
	}
	return widest
}
