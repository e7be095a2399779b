package meteor_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
)

func TestNewGameRefusesInvalidCards(t *testing.T) {
	for want, spoil := range map[string]func(*meteor.Card){
		"wholly empty":           func(c *meteor.Card) { *c = meteor.Card{} },
		"colour 7":               func(c *meteor.Card) { c.Grid[0][0].Colour = 7 },
		"kind 4":                 func(c *meteor.Card) { c.Grid[1][1].Kind = 4 },
		"line 8: cell 2: the nu": func(c *meteor.Card) { c.Grid[1][1].Number = 255 },
		"sum to 0":               func(c *meteor.Card) { c.Chests = meteor.Chests{} },
		"column 1":               func(c *meteor.Card) { c.Pay.Odds[0] = -1 },
		"column 7":               func(c *meteor.Card) { c.Pay.Odds[6] = 1000*meteor.Bet + 1 },
		"base or step":           func(c *meteor.Card) { c.Pay.ClearBase = -1 },
		"0 to 10000":             func(c *meteor.Card) { c.Pay.ClearStep = 10000*meteor.Bet + 1 },
		"chain":                  func(c *meteor.Card) { c.Pay.ClearChain = -1 },
		"blast 2":                func(c *meteor.Card) { c.Rules.Blast = 2 },
		"flight 3":               func(c *meteor.Card) { c.Rules.Flight = 3 },
	} {
		card := standard(t)
		spoil(&card)
		if _, err := meteor.NewGame(card, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestEveryFaultIsFound(t *testing.T) {
	grid := standard(t).Grid
	grid[1][8].Kind = 0
	grid[3][6].Number = 25
	grid[6][4] = meteor.Cell{}
	grid[1][0].Colour = meteor.Red
	var got []string
	for _, fault := range grid.Faults() {
		got = append(got, marked(fault.Cells))
	}
	if want := []string{"29", "39 47", "75 76", "11 21", "21 31"}; !slices.Equal(got, want) {
		t.Errorf("the faults are at %q; want %q", got, want)
	}
	if got := grid.Missing(); !slices.Equal(got, []int{1, 21}) {
		t.Errorf("the missing numbers are %v", got)
	}
}

func TestWhatIfsEqualAnEditedFile(t *testing.T) {
	card := standard(t)
	lines := []string{replace(card.String(), "*", "<", ">", "<", "chests", "#")}
	for key, value := range map[string]string{"chests": "３、４", "odds": "1,1,1,1,1,1,2.5", "all-clear": "1 2 3", "blast": "Cross", "meteor": "through"} {
		lines = append(lines, key+": "+value)
		if err := card.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	if err := card.Set("kinds", "left"); err != nil {
		t.Fatal(err)
	}
	if card.Set("odds", "2 2 2 2 2 2 x") == nil || card.Set("title", "x") == nil || card.Set("kinds", "up") == nil {
		t.Error("a bad what-if is not refused")
	}
	card.WhatIfs = meteor.WhatIfs{}
	if want := parse(t, strings.Join(lines, "\n")); !reflect.DeepEqual(card, want) {
		t.Errorf("got\n%v\nwant\n%v", card, want)
	}
}
