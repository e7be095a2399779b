package moonlight

import (
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/render"
)

func TestTheFindingsFollowTheFigures(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves every layout")
	}
	var solved study.Tables
	if err := solved.SolveWonderChances(t.Context(), enumerate.Options{}); err != nil {
		t.Fatal(err)
	}
	s := newTables(&solved)
	for _, w := range s.ranking {
		for published, exact := range map[float64]enumerate.Figure{w.PublishedClear: w.Clear, w.PublishedWin: w.Win} {
			if published > 0 && math.Abs(published-exact.Value()) > 0.0015 {
				t.Errorf("%v %d: %v was published, and it is %v", w.layout, w.Open, published, exact.Value())
			}
		}
	}
	if best := s.summary.sizes[15].best; best != (tie{moonlight.All.Without(15), 2}) {
		t.Errorf("the best of 15 arrows is %+v", best)
	}
	last := new(big.Rat).Sub(s.Layouts.Clear(moonlight.All).Fraction(), s.Layouts.Clear(moonlight.All.Without(12)).Fraction())
	if got := s.AllArrows.Arrows[11].Clear.Fraction(); got.Cmp(last) != 0 {
		t.Errorf("arrow 12 is worth %v, want %v", got, last)
	}
	if f := s.judged; !f.floor.holds() || !f.arrow12.holds() || !f.rows.holds() || !f.deceptiveHolds() || f.deceptiveReach != 5 {
		t.Errorf("findings: %+v", f)
	}

	// Were the ranking the other way up, the verdicts would follow it.
	for i, j := 0, len(s.ranking)-1; i < j; i, j = i+1, j-1 {
		s.ranking[i].Win, s.ranking[j].Win = s.ranking[j].Win, s.ranking[i].Win
	}
	s.judged = judge(s.ranking, s.summary)
	if f := s.judged; f.floor.holds() || f.arrow12.holds() || f.rows.holds() || f.deceptiveHolds() {
		t.Errorf("findings on a reversed ranking: %+v", f)
	}
	if page := (render.Pen{}).Text(engine.Message{}, s.layoutPage().Blocks); !strings.Contains(page, "Refuted: layouts without arrow 12") {
		t.Errorf("the page is\n%s", page)
	}
}

func TestTheArticlesLayouts(t *testing.T) {
	got := []string{rowArrows.String()}
	for _, known := range knownLayouts {
		got = append(got, known.layout.String())
	}
	want := []string{"2-5,12-15", "1-10,13", "1-10,13-15", "1,2,5-12,15,16", "1-10,12", "2-5,7-10,12-15", "2-6,11-15", "1-16"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
