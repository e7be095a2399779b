package moonlight

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/render"
	"github.com/lottaodds/lotta/reports/wonder"
)

func TestTheFindingsFollowTheFigures(t *testing.T) {
	all, err := enumerate.MoonlightLayouts(t.Context(), moonlight.Standard(), enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	ranked, summary := rankKnown(all), newTables(all)
	for _, k := range ranked {
		if math.Abs(k.PublishedClear-k.Clear.Value()) > 0.0015 || math.Abs(k.PublishedWin-k.Win.Value()) > 0.0015 {
			t.Errorf("%v is far from what was published: %+v", k.layout, k.Entry)
		}
	}
	if best := summary.ties(summary.best(15)); !slices.Equal(best, []moonlight.Layout{moonlight.All.Without(15), moonlight.All.Without(2)}) {
		t.Errorf("the best of 15 arrows is %+v", best)
	}
	testLookUp(t, all)

	verdicts := func(word string, sixOpen enumerate.Figure) int {
		return strings.Count((render.Pen{}).Text(engine.Message{}, summary.findings(ranked, wonder.Entry{Win: sixOpen})), word)
	}
	if confirmed := verdicts("Confirmed: ", figure.Ratio(193074803503, 2277320203125)); confirmed != 4 {
		t.Errorf("%d findings are confirmed", confirmed)
	}
	// Were the rates the other way up, the verdicts would follow them.
	for i, j := 0, len(ranked)-1; i < j; i, j = i+1, j-1 {
		ranked[i].Win, ranked[j].Win = ranked[j].Win, ranked[i].Win
	}
	if refuted := verdicts("Refuted: ", figure.Ratio(1, 2)); refuted != 4 {
		t.Errorf("%d findings are refuted by a reversed ranking", refuted)
	}
}

// testLookUp follows the pages' directions for some layouts.
func testLookUp(t *testing.T, all *enumerate.MoonlightTable) {
	pages := lookUpPages(all)
	for layout := moonlight.All; layout > 97; layout -= 97 {
		on := func(a, b int) int { return (layout & moonlight.Only(a).With(b)).Count() }
		title := (layout & 0b11_1100_0000).Words().String()
		row, column := fmt.Sprintf("%d·%d·%d·%d", on(5, 12), on(4, 13), on(3, 14), on(2, 15)), fmt.Sprintf("%d·%d", on(1, 11), on(6, 16))
		table := pages[slices.IndexFunc(pages, func(p reports.NamedPage) bool { return strings.HasSuffix(p.Title.String(), ": "+title) })].Blocks[7-2*on(1, 11)].(block.Table)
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
