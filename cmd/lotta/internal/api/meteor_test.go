package api

import (
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
)

func TestFragment(t *testing.T) {
	t.Parallel()
	var grid meteor.Grid
	grid[0][0] = meteor.Cell{Colour: meteor.Pink, Number: 13, Kind: meteor.Bomb}
	grid[1][0] = meteor.Cell{Colour: meteor.Armed, Number: 2, Kind: meteor.Left}
	grid[2][0] = meteor.Cell{Colour: meteor.Red, Number: 25, Kind: meteor.Right}
	chests, _ := meteor.NewChests(3, 4)
	card := meteor.NewCard(grid, chests)
	card.Title, card.Rules.Blast = "盤 #1&", meteor.Cross
	const want = "#v=1&view=card&blast=cross&card=........................................................" +
		"P13bX2lR25r....&title=%E7%9B%A4+%231%26&chests=34"
	if got := Fragment(card); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
