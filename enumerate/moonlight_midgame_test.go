package enumerate

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/lottaodds/lotta/engine/moonlight"
)

func solveMidGame(t *testing.T, position moonlight.Position) *MoonlightMidGameOdds {
	t.Helper()
	odds, err := MoonlightMidGame(t.Context(), MoonlightQuestion{position}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func TestMoonlightKnownMidGames(t *testing.T) {
	layout, _ := moonlight.ParseLayout("1-10,12")
	position := moonlight.Position{Layout: layout, Rules: moonlight.Standard(), Game: 1}
	if got, want := solveMidGame(t, position).Win.Fraction(), solveMoonlight(t, "1-10,12", position.Rules).Win.Fraction(); got.Cmp(want) != 0 {
		t.Errorf("at the start it wins with %v, want %v", got, want)
	}
	position.Rules.Bomb = moonlight.BombAt(2, 2)
	if win := solveMidGame(t, position).Win.Fraction().FloatString(4); win != "0.1597" {
		t.Errorf("with the bomb seen it wins with %s", win)
	}
	position.Rules.Bomb, position.Game, position.Drawn = moonlight.BombAt(3, 2), 2, []int{12, 0, 4, 0, 5}
	if odds := solveMidGame(t, position); odds.Clear.Fraction().String() != "82/285" || odds.Win.Fraction().FloatString(4) != "0.3265" {
		t.Errorf("it clears with %v and wins with %v", odds.Clear.Fraction(), odds.Win.Value())
	}
}

// At every point of some random games, the next balls average to the odds, and at the end those are the plain engine's result.
func TestMoonlightFollowsAGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		layout, rules := moonlight.Layout(random.Uint32()|random.Uint32()|random.Uint32()), moonlight.Rules{Bomb: moonlight.Anywhere.Pick(random), Balls: 10, Games: 2}
		shots := moonlight.RandomShots(random, layout, rules.Balls)
		for balls := range rules.Balls + 1 {
			odds := solveMidGame(t, moonlight.Position{Layout: layout, Rules: rules, Game: 1, Drawn: shots[:balls]})
			mean := new(big.Rat)
			for _, ball := range odds.Next {
				mean.Add(mean, new(big.Rat).Mul(ball.Chance.Fraction(), ball.Win.Fraction()))
			}
			played, err := moonlight.Play(layout, rules, shots[:balls])
			if over := played.Clear() || balls == rules.Balls; err != nil || over != (odds.Next == nil) ||
				over && (odds.Clear.Value() == 1) != played.Clear() || !over && mean.Cmp(odds.Win.Fraction()) != 0 {
				t.Fatalf("%v after %v: %+v, %v", layout, shots[:balls], odds, err)
			}
		}
	}
}

func TestCheckMoonlightInMidGame(t *testing.T) {
	for _, drawn := range [][]int{{12, 0, 4}, {5, 5, 0, 0, 7, 0, 5}, {5, 5, 5, 0, 0, 0, 0, 0}} {
		position := moonlight.Position{Layout: moonlight.All, Rules: moonlight.Standard(), Game: 2, Drawn: drawn}
		if check, err := CrossCheck(t.Context(), MoonlightQuestion{position}, Sampling{20_000, 1}, Options{}); err != nil || len(check.Disagreements()) > 0 {
			t.Errorf("%v: %+v, %v", drawn, check, err)
		}
	}
}
