package garden

import (
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/enumerate"
)

func TestFamiliesHoldEveryLayoutOnce(t *testing.T) {
	layouts := 0
	for _, f := range families() {
		layouts += f.layouts
	}
	if layouts != 10_626 {
		t.Errorf("got %d layouts", layouts)
	}
}

func TestTheLayoutsOfAFamilyPayAlike(t *testing.T) {
	var alike []family
	for _, free := range images([]int{2, 7, 8, 20}) {
		alike = append(alike, family{free: free})
	}
	if err := solveFamilies(t.Context(), alike, enumerate.Options{}); err != nil || len(alike) != 8 {
		t.Fatal(len(alike), err)
	}
	for _, f := range alike[1:] {
		if first := alike[0].odds; f.odds.PayoutRate.Fraction().Cmp(first.PayoutRate.Fraction()) != 0 || !slices.Equal(f.odds.Draws, first.Draws) {
			t.Errorf("%v and %v differ", f.free, alike[0].free)
		}
	}
}

func TestARankCountsEveryBetterLayout(t *testing.T) {
	var all []family
	for _, free := range garden.Cards() {
		all = append(all, family{free: images(free)[0], layouts: 10})
	}
	if err := solveFamilies(t.Context(), all, enumerate.Options{}); err != nil {
		t.Fatal(err)
	}
	var ranks []int
	for _, card := range tablesPage(all).Data.(*tablesData).Cards {
		ranks = append(ranks, card.Rank)
	}
	if want := []int{71, 61, 51, 41, 21, 31, 11, 1}; !slices.Equal(ranks, want) {
		t.Errorf("got %v, want %v", ranks, want)
	}
}
