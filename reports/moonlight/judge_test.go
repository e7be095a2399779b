package moonlight

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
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
			if low, high, _ := exact.Interval(); published > 0 && math.Abs(published-exact.Value()) > 0.0015+high-low {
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

	if sunshine := slices.IndexFunc(s.ranking, func(w wonderChance) bool { return w.Doubles == 4 }); sunshine != len(s.ranking)-1 {
		t.Errorf("Sunshine's worst boards are number %d of %d", sunshine+1, len(s.ranking))
	}
	testLookUp(t, s.Layouts)

	// Were the ranking the other way up, the verdicts would follow it.
	s.ranking = slices.DeleteFunc(s.ranking, func(w wonderChance) bool { return w.Doubles > 0 })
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

// testLookUp follows the pages' directions for some layouts.
func testLookUp(t *testing.T, all *enumerate.MoonlightTable) {
	pages := lookUpPages(all)
	for layout := moonlight.All; layout > 97; layout -= 97 {
		on := func(a, b int) int { return (layout & moonlight.Layout(0).With(a).With(b)).Count() }
		title := arrowsName(layout & 0b11_1100_0000).String()
		row, column := fmt.Sprintf("%d·%d·%d·%d", on(5, 12), on(4, 13), on(3, 14), on(2, 15)), fmt.Sprintf("%d·%d", on(1, 11), on(6, 16))
		table := pages[slices.IndexFunc(pages, func(p reports.NamedPage) bool { return strings.HasSuffix(p.Title.String(), ": "+title) })].Blocks[2].(block.Table)
		cells := table.Rows[slices.IndexFunc(table.Rows, func(cells []block.Value) bool { return cells[0].String() == row })]
		got := cells[slices.IndexFunc(table.Columns, func(m engine.Message) bool { return m.String() == column })]
		if want := block.Rate(all.Win(layout)); got.Digits != want.Digits {
			t.Errorf("%v is looked up as %v, want %v", layout, got, want)
		}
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
