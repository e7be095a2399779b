package api

import (
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	meteorsheets "github.com/lottaodds/lotta/reports/meteor"
)

func TestEstimatesComeBeforeCounts(t *testing.T) {
	t.Parallel()
	card, balls := example(t, "standard"), []int{24, 10}
	lines, err := ask[oddsLine](t, testService(t), "odds", oddsQuestion{position: position{meteorDraft(card), balls}, Map: true, Changes: true})
	lines = slices.DeleteFunc(lines, func(line oddsLine) bool { return line.Stage == "counting" })
	if err != nil || len(lines) != 5 {
		t.Fatalf("%d lines, and %v", len(lines), err)
	}
	if lines[0].Stage != "estimate" || !strings.HasPrefix(lines[1].Map.Note, "Estimated") || lines[1].Map.Picture != "" ||
		len(lines[2].Changes) != 2*25+6 || lines[3].Stage != "exact" || lines[3].Report == "" {
		t.Errorf("the lines before the last are %+v", lines[:4])
	}
	exact := lines[4].Map
	if len(exact.Tiles) != 23 || !strings.Contains(exact.Picture, "After the balls 24") {
		t.Errorf("the exact map is %+v", exact)
	}
	game, _ := meteor.NewGame(card, nil)
	for number, tile := range exact.Tiles {
		after, _ := game.Draw(append(balls, number)...)
		odds, err := enumerate.Meteor(t.Context(), after, enumerate.Options{})
		if err != nil || tile.Rate != meteorsheets.ShortRate(odds.PayoutRate.Value()) {
			t.Errorf("%d shows %s, and its own count gives %v, %v", number, tile.Rate, odds.PayoutRate, err)
		}
	}
}

func TestNoMapWithoutKindsOrBallsToCome(t *testing.T) {
	t.Parallel()
	over, beforeBet := position{meteorDraft(example(t, "standard")), []int{1, 2, 3, 4, 5, 6, 7, 8}}, position{Card: meteorDraft(example(t, "standard"))}
	beforeBet.Card.Cells[1].Kind = 0
	for stage, p := range map[string]position{"exact": over, "sampled": beforeBet} {
		lines, err := ask[oddsLine](t, testService(t), "odds", oddsQuestion{position: p, Map: true, Changes: true})
		if err != nil || len(lines) != 1 || lines[0].Stage != stage {
			t.Errorf("%s: %d lines, and %v", stage, len(lines), err)
		}
	}
}
