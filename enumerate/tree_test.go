package enumerate

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/tree"
)

func treeOdds(t *testing.T, game tree.Game) *TreeOdds {
	t.Helper()
	odds, err := Tree(t.Context(), TreeQuestion{game}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func percents(decimals int, figures ...Figure) string {
	var texts []string
	for _, f := range figures {
		texts = append(texts, fmt.Sprintf("%.*f", decimals, 100*f.Value()))
	}
	return strings.Join(texts, " ")
}

func TestTrees(t *testing.T) {
	t.Parallel()
	anima := treeOdds(t, tree.Game{Jumps: []int{2}})
	heaven := func(ups []int, jumps ...int) *TreeOdds {
		return treeOdds(t, tree.Game{Heaven: true, Jumps: jumps, OddsUp: ups})
	}
	for _, c := range [][2]string{
		{anima.Win.Fraction().String(), "729341/1345960"},
		{percents(5, anima.Reach...), "100.00000 81.18577 69.24416 54.18742 26.04824 10.65792 3.17686 0.49442 0.04153"},
		{percents(4, anima.Apple...), "22.1285 24.4783 28.0655 12.5351 9.3440 5.4792 1.5402 0.3929 0.0690"},
		{percents(4, anima.Runs[:2]...), "21.9130 4.4045"},
		{fmt.Sprintf("%.0f %.0f %.0f", 1/anima.Runs[2].Value(), 1/anima.Runs[3].Value(), 1/anima.Runs[4].Value()), "113 561 2790"},
		{percents(4, heaven(nil, 2).Win, heaven(nil, 3).Win, heaven(nil, 2, 2).Win, heaven(nil, 3, 2).Win), "41.7981 48.8721 48.2314 54.1168"},
		{percents(4, *heaven(nil, 2).PayoutRate, *heaven([]int{2, 3}, 2).PayoutRate), "55.4194 68.0343"},
		{percents(1, *heaven([]int{5, 5}, 3, 2).PayoutRate), "120.4"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
	if anima.PayoutRate != nil {
		t.Error("Anima Tree has a payout rate without a pay table")
	}
}

// No rule was fitted to these, which are sampled figures from medalgamefan.com.
func TestThePublishedApplesOfA3FUP(t *testing.T) {
	t.Parallel()
	odds := treeOdds(t, tree.Game{Jumps: []int{3}})
	for i, published := range []float64{22.13, 24.48, 26.27, 12.24, 9.22, 7.06, 1.95, 0.57, 0.14} {
		if got := 100 * odds.Apple[i].Value(); math.Abs(got-published) > 0.03 {
			t.Errorf("floor %d: %.3f%%, and %.2f%% was published", i+1, got, published)
		}
	}
}
