package study

import (
	"math/big"
	"testing"

	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
)

func TestTables(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves every Moonlight layout")
	}
	tables, err := ComputeTables(t.Context(), TablesPlan{Deals: enumerate.Sampling{Trials: 2000}}, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range tables.Ranking {
		for published, exact := range map[int]enumerate.Figure{w.PublishedClear: w.Clear, w.PublishedWin: w.Win} {
			if gap := float64(published) - 1000*exact.Value(); published > 0 && max(gap, -gap) > 1.5 {
				t.Errorf("%v %+v: %d‰ was published, and it is %v", w.Layout, w.Card, published, exact.Value())
			}
		}
	}
	layouts := tables.Layouts
	if best := layouts.Sizes[15].Best; best.Layout != moonlight.All.Without(15) || best.Layouts != 2 {
		t.Errorf("the best of 15 arrows is %+v", best)
	}
	if last := new(big.Rat).Sub(layouts.All.Clear(moonlight.All).Fraction(), layouts.All.Clear(moonlight.All.Without(12)).Fraction()); layouts.Arrows[11].Last.Cmp(last) != 0 {
		t.Errorf("arrow 12 is worth %v, want %v", layouts.Arrows[11].Last, last)
	}
	if rowArrows.String() != "2-5,12-15" || hollowLayout.String() != "1,2,5-12,15,16" {
		t.Errorf("the article's layouts are %v and %v", rowArrows, hollowLayout)
	}
	if f := tables.Findings; !f.Floor.Holds() || !f.Twelve.Holds() || !f.Rows.Holds() || !f.HollowHolds() || f.HollowReach != 5 {
		t.Errorf("findings: %+v", f)
	}

	// Were the ranking the other way up, the verdicts would follow it.
	for i, j := 0, len(tables.Ranking)-1; i < j; i, j = i+1, j-1 {
		tables.Ranking[i].Win, tables.Ranking[j].Win = tables.Ranking[j].Win, tables.Ranking[i].Win
	}
	if f := judge(tables.Ranking, layouts); f.Floor.Holds() || f.Twelve.Holds() || f.Rows.Holds() || f.HollowHolds() {
		t.Errorf("findings on a reversed ranking: %+v", f)
	}
}
