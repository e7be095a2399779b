package gacha

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

func withRates(t *testing.T, rates string, game Game) Game {
	t.Helper()
	var err error
	if game.Rates, err = ParseRates(rates); err != nil {
		t.Fatal(err)
	}
	return game
}

func TestValidate(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		rates string
		game  Game
		says  string
	}{
		{"60%,40%", Game{}, ""},
		{"60%,40.01%", Game{}, "100.01%"},
		{"1%,0%", Game{}, "item 2 is needed"},
		{"1%,0%", Game{Ceiling: 10}, "item 2 is needed"},
		{"1%,0%", Game{Need: 1}, ""},
		{"1%,0%", Game{Owned: []int{0, 1}}, ""},
		{"1%,0%", Game{Owned: []int{0, 1}, Copies: 2}, "item 2 is needed"},
		{"1e-10", Game{}, "below 0.0000001%"},
		{"2x1%", Game{Need: 3}, "cannot be needed"},
		{"2x1%", Game{Owned: []int{1}}, "owned counts"},
		{"2x1%", Game{Names: []string{"a"}}, "names"},
		{"2x1%", Game{Copies: MaxCopies + 1}, "copies"},
		{"1000x0.01%", Game{Copies: MaxCopies}, ""},
		{"1001x0.01%", Game{Copies: MaxCopies}, "more than 1000000 copies"},
		{"2x1%", Game{CopiesOf: []int{3}}, "copies are given for 1 items"},
		{"2x1%", Game{CopiesOf: []int{3, 0}}, "not 0"},
		{"2x1%", Game{Hit: big.NewRat(1, 100)}, "not from 2%"},
		{"1%", Game{Pity: maxPity + 1}, "--pity can be at most"},
		{"1%", Game{Pity: 9, Since: 9}, "cannot have passed"},
		{"1%", Game{Ceiling: 9, Since: 1}, "there is none"},
		{"1%", Game{SoftPity: []Stage{{9, new(big.Rat)}}}, "a rise above 0%"},
		{"1%", Game{Pity: 8, SoftPity: []Stage{{9, big.NewRat(1, 9)}}}, "after the pity"},
		{"1%", Game{SureBy: 9, Box: 100}, "--box and --sure-by"},
		{"1%", Game{Guaranteed: true}, "without --guarantee"},
		{"0%", Game{Bundle: 10, LastSlot: []*big.Rat{big.NewRat(1, 9)}}, ""},
		{"1%", Game{LastSlot: []*big.Rat{big.NewRat(1, 9)}}, "needs a bundle"},
		{"2x1%", Game{Bundle: 10, LastSlot: []*big.Rat{big.NewRat(1, 9)}}, "has 1 rates"},
		{"1%", Game{Box: 100, Copies: 2}, "the box holds 1"},
		{"1%", Game{Box: 100, Pity: 9}, "--box and --pity"},
		{"1%", Game{Box: 100, Ceiling: 9}, "--box and --ceiling"},
		{"1%", Game{Pack: 5, Guarantee: true}, "--pack and --guarantee"},
		{"1%,2%", Game{Pack: 5}, "equal rates"},
		{"2x3%", Game{Pack: 5}, "equal rates"},
		{"4x1/4", Game{Pack: 5}, "not 4"},
	} {
		err := withRates(t, c.rates, c.game).Validate()
		if (err == nil) != (c.says == "") || err != nil && !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s %+v: got %v, want %q", c.rates, c.game, err, c.says)
		}
	}
}

// Each run is replayed by the rules: it must be finished at its last draw, and not before.
func TestARunEndsAsSoonAsItCan(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		game := withRates(t, "20%,2x5%,1%", Game{
			Need: 1 + random.IntN(4), Copies: 1 + random.IntN(3), Ceiling: random.Int64N(20), Owned: []int{0, random.IntN(4), 0, random.IntN(2)},
		})
		run := NewPlayer(game).Play(random)
		finds := run.Finds
		for draw := range run.Draws + 1 {
			if len(finds) > 0 && finds[0].Draw == draw {
				if game.Owned[finds[0].Item]++; game.Owned[finds[0].Item] != finds[0].Copy {
					t.Fatalf("%+v: %+v is miscounted", game, finds[0])
				}
				finds = finds[1:]
			}
			if finished := int64(game.Missing()) <= game.Tickets(draw); finished != (draw == run.Draws) {
				t.Fatalf("%+v: finished is %v at draw %d of %+v", game, finished, draw, run)
			}
		}
		if len(finds) > 0 || run.Tickets != game.Missing() {
			t.Fatalf("%+v: %+v leaves %d missing", game, run, game.Missing())
		}
	}
}
