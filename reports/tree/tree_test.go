package tree

import (
	"fmt"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

func TestEachBarPlotsTheRateBesideIt(t *testing.T) {
	odds, err := enumerate.Tree(t.Context(), enumerate.TreeQuestion{Game: tree.Game{Jumps: []int{2}}}, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var plotted []string
	for _, b := range Odds(odds).Blocks {
		if bars, ok := b.(block.Table); ok && bars.Bars != nil {
			last := len(bars.Columns) - 1
			plotted = append(plotted, fmt.Sprintf("%s %s %.4f", bars.Columns[last], bars.Rows[2][last].Shown, bars.Bars[2]))
		}
	}
	if want := []string{"Reached 69.24% 0.6924", "Apple won 28.07% 0.2807"}; !slices.Equal(plotted, want) {
		t.Errorf("floor 3 has %q, want %q", plotted, want)
	}
}
