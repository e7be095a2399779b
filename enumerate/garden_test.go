package enumerate

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine/garden"
)

func TestTheSymmetriesOfAGardenCardPayAlike(t *testing.T) {
	t.Parallel()
	results := map[string]int{}
	for _, free := range garden.Symmetries([]int{2, 7, 8, 20}) {
		odds, err := Garden(t.Context(), GardenQuestion{garden.Game{Free: free}}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		results[fmt.Sprint(odds.PayoutRate, odds.Draws)]++
	}
	if !slices.Equal(slices.Collect(maps.Values(results)), []int{8}) {
		t.Errorf("got %v", results)
	}
}
