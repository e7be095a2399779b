package meteor_test

import (
	"encoding/hex"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

func key(game meteor.Game) string {
	position, _ := game.Position()
	return hex.EncodeToString(position.Key())
}

// disguise renumbers and recolours a card and its balls, and may mirror it.
func disguise(card meteor.Card, balls []int, mirror bool, random *rand.Rand) (meteor.Card, []int) {
	numbers, colours := random.Perm(engine.Pockets), random.Perm(5)
	for x := range card.Grid {
		for y := range card.Grid[x] {
			cell := &card.Grid[x][y]
			if cell.Number != 0 {
				cell.Number = uint8(numbers[cell.Number-1] + 1)
			}
			if cell.Colour != meteor.Armed {
				cell.Colour = meteor.Red + meteor.Colour(colours[cell.Colour-meteor.Red])
			}
			if mirror && cell.Kind > meteor.Bomb {
				cell.Kind = meteor.Right + meteor.Left - cell.Kind
			}
		}
	}
	if mirror {
		card.Chests = card.Chests.Mirrored()
		slices.Reverse(card.Grid[:])
	}
	balls = slices.Clone(balls)
	for i, ball := range balls {
		balls[i] = numbers[ball-1] + 1
	}
	return card, balls
}

func TestDisguisedGamesShareAKey(t *testing.T) {
	dealer, random := dealer(t, "armed", "25%"), rand.New(rand.NewPCG(5, 6))
	for i := range 300 {
		card, balls, mirror := dealer.Card(random), engine.RandomDraw(random, i%9), i%2 == 1
		card.Rules = meteor.Rules{Blast: meteor.Blast(random.IntN(2)), Flight: meteor.Flight(random.IntN(3))}
		other, otherBalls := disguise(card, balls, mirror, random)
		other.Title, other.Pay = "other", meteor.Pay{ClearBase: meteor.Bet}
		if len(balls) >= 3 {
			slices.Reverse(otherBalls[:3]) // the order within a batch does not matter
		}
		game, otherGame := play(t, card, nil, balls...), play(t, other, nil, otherBalls...)
		if key(game) != key(otherGame) {
			t.Fatalf("the keys differ after %v on\n%v", balls, card)
		}
		_, mirrored := game.Position()
		if _, otherMirrored := otherGame.Position(); (mirrored != otherMirrored) != mirror {
			t.Fatalf("the wrong side is called mirrored after %v on\n%v", balls, card)
		}
	}
}

func TestOtherGamesHaveOtherKeys(t *testing.T) {
	card := standard(t)
	with := func(key, value string) meteor.Game {
		card := card
		if err := card.Set(key, value); err != nil {
			t.Fatal(err)
		}
		return play(t, card, nil)
	}
	bombs := card
	if err := bombs.Set("kinds", "bomb"); err != nil {
		t.Fatal(err)
	}
	// On these two, ball 1 leaves the same board, with or without a meteor hit.
	hit, miss := low(t, "X1> R . . . . ."), low(t, "X1< R . . . . .")
	// And on these, with a chain of 1 or of 2.
	short, long := low(t, "B1* R . . . . ."), low(t, "G . . . . . .", "B1* . . . . . .", "G R . . . . .")
	names := map[string]string{}
	for name, game := range map[string]meteor.Game{
		"standard":         play(t, card, nil),
		"other chests":     with("chests", "1 1 1 1 1 2"),
		"cross":            with("blast", "cross"),
		"through":          with("meteor", "through"),
		"bounce":           with("meteor", "bounce"),
		"all bombs":        play(t, bombs, nil),
		"other batches":    play(t, card, engine.Batches{2, 3, 1, 1, 1}),
		"a ball more":      play(t, card, engine.Batches{3, 2, 1, 1, 1, 1}),
		"24 landed":        play(t, card, nil, 24),
		"10 landed":        play(t, card, nil, 10),
		"a meteor hit":     play(t, hit, engine.Batches{1, 1}, 1),
		"no meteor hit":    play(t, miss, engine.Batches{1, 1}, 1),
		"a pocket fewer":   play(t, short, engine.Batches{2, 1}, 1, 2),
		"and a long chain": play(t, long, engine.Batches{2, 1}, 1, 2),
	} {
		if other, taken := names[key(game)]; taken {
			t.Errorf("%q and %q share a key", name, other)
		}
		names[key(game)] = name
	}
}

// Stores hold keys, so they may change only with their first byte, storekey.Meteor.
func TestKeyLayout(t *testing.T) {
	card := low(t, ". . . . . . X2<", ". . . . . B1* G")
	card.Chests, card.Rules = chests(3, 4), meteor.Rules{Blast: meteor.Cross, Flight: meteor.Bounce}
	// Mirrored, the green block is bit 0 and colour 1, the armed piece bit 1, and the blue block bit 9 and colour 2.
	const want = "01" + "0000000000000001" + "0000000000000202" + "0000000000000002" + "0000000000000200" + "0000000000000002" +
		"0000000000000200" + "01020018" + "02" + "0400" + "0300" + "0202010101"
	if got := key(play(t, card, nil, 1)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
