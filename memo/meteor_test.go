package memo_test

import (
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

func standardGame(t testing.TB, change func(*meteor.Card), batches engine.Batches, balls ...int) meteor.Game {
	t.Helper()
	card, err := meteor.Example("standard")
	must(t, err)
	if change != nil {
		change(&card)
	}
	game, err := meteor.NewGame(card, batches)
	must(t, err)
	game, err = game.Draw(balls...)
	must(t, err)
	return game
}

// expectOdds checks that the store changes nothing in a game's odds, and what is noted.
func expectOdds(t *testing.T, game meteor.Game, store enumerate.Store, words ...string) {
	t.Helper()
	want, err := enumerate.Meteor(t.Context(), game, enumerate.Options{})
	must(t, err)
	var told heard
	got, err := enumerate.Meteor(t.Context(), game, enumerate.Options{Store: store, Note: told.hear, Warn: told.hear})
	must(t, err)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	told.expect(t, words...)
}

// disguise renumbers, recolours and mirrors a card, and changes its pay.
func disguise(card *meteor.Card) {
	slices.Reverse(card.Grid[:])
	card.Chests = card.Chests.Mirrored()
	card.Pay.Odds[0] *= 3
	for x := range card.Grid {
		for y := range card.Grid[x] {
			cell := &card.Grid[x][y]
			if cell.Number != 0 {
				cell.Number = engine.Pockets + 1 - cell.Number
			}
			if cell.Colour != meteor.Empty && cell.Colour != meteor.Armed {
				cell.Colour = cell.Colour%(meteor.Armed-1) + 1
			}
			if cell.Kind > meteor.Bomb {
				cell.Kind = meteor.Right + meteor.Left - cell.Kind
			}
		}
	}
}

func TestOneResultServesEveryFormOfACard(t *testing.T) {
	store, _, _ := newStore(t)
	batches := engine.Batches{2, 1, 1}
	expectOdds(t, standardGame(t, nil, batches), store)
	expectOdds(t, standardGame(t, nil, batches), store, "from the store")
	expectOdds(t, standardGame(t, disguise, batches), store, "from the store")
	expectOdds(t, standardGame(t, nil, engine.Batches{1, 2, 1}), store)
	expectOdds(t, standardGame(t, func(card *meteor.Card) { card.Rules.Blast = meteor.Cross }, batches), store)
	expectStats(t, store, 3, 0, 0)
}

func TestOnlyBigPositionsAreStored(t *testing.T) {
	store, folder, _ := newStore(t)
	expectOdds(t, standardGame(t, nil, nil, 24, 10, 1, 3, 4), store)
	if files, _ := os.ReadDir(folder); len(files) > 0 {
		t.Errorf("the folder holds %v", files)
	}
	if !testing.Short() {
		expectOdds(t, standardGame(t, nil, nil, 24, 10, 1), store)
		expectStats(t, store, 1, 0, 0)
	}
}
