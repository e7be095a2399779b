package meteor

import (
	"math/big"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
)

func TestTheVerdictGivesTheVisitsOwnChance(t *testing.T) {
	t.Parallel()
	exact := func(a, b int64) enumerate.Figure { return figure.Exact(big.NewRat(a, b)) }
	for _, c := range []struct {
		atMost, atLeast enumerate.Figure
		rank, verdict   string
	}{
		{exact(1, 1700), exact(1, 1), "bottom 0.0588%", "as badly or worse is 1 in 1,700."},
		{exact(1, 1), exact(1, 50), "top 2.00%", "as well or better is 1 in 50.0."},
		{exact(17, 100), exact(9, 10), "bottom 17%", "bad luck, but not unusual"},
		{exact(1, 1), exact(0, 1), "top 0%", "no draws pay that"},
		{exact(9, 10), exact(1, 1), "average", "ordinary luck"},
		{exact(1, 1), figure.Sampled(0.001, 0.0008, 0.0012), "top 0.100%", "is about 1 in 1,000."},
		{exact(1, 1), figure.Sampled(0, 0, 0.004), "top 0.000%", "is under 1 in 250."},
	} {
		visit := &study.Visit{AtMost: c.atMost, AtLeast: c.atLeast}
		if rank, verdict := luckRank(visit).Shown.String(), luckVerdict(visit).String(); rank != c.rank || !strings.Contains(verdict, c.verdict) {
			t.Errorf("got %q and %q; want %q and %q", rank, verdict, c.rank, c.verdict)
		}
	}
}

func TestRandomDealsAreADetail(t *testing.T) {
	t.Parallel()
	card, _ := meteor.Example("standard")
	card.Record.SetBalls([]int{24, 10, 1, 3, 4, 7, 9, 15})
	game, _ := meteor.NewGame(card, nil)
	late, _ := game.Draw(24, 10, 1, 3, 4, 7, 9)
	odds, err := enumerate.Meteor(t.Context(), late, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	odds.Game, odds.Next, odds.PayoutRate = game, nil, figure.Exact(big.NewRat(3, 4)) // a whole card of 75%, without its long count
	visit := &study.Visit{Cards: []study.ReviewedGame{{Odds: odds, Bet: 1}}}
	for _, view := range []View{{}, {Detail: true}} {
		for comparison, page := range map[string]reports.Page{"top 20%": Odds(odds, view), "95 times in 100.": Review(visit, []Row{{}}, view)} {
			var out strings.Builder
			if err := page.Write(&out, reports.Style{Format: reports.Markdown}); err != nil {
				t.Fatal(err)
			}
			if text := out.String(); view.Detail && !strings.Contains(text, "91% and about 140%") || strings.Contains(text, comparison) != view.Detail {
				t.Errorf("with %+v:\n%s", view, text)
			}
		}
	}
}
