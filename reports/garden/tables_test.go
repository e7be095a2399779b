package garden

import (
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/enumerate"
)

func TestARankCountsEveryBetterLayout(t *testing.T) {
	var all []*enumerate.GardenOdds
	for _, free := range garden.Cards() {
		odds, err := enumerate.Garden(t.Context(), enumerate.GardenQuestion{Game: garden.Game{Free: garden.Symmetries(free)[0]}}, enumerate.Options{})
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, odds)
	}
	var ranks []int
	for _, card := range Tables(all)[0].Data.(*tablesData).Cards {
		ranks = append(ranks, card.Rank)
	}
	if want := []int{57, 49, 41, 33, 17, 25, 9, 1}; !slices.Equal(ranks, want) {
		t.Errorf("got %v, want %v", ranks, want)
	}
}
