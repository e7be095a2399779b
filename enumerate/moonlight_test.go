package enumerate

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/lottaodds/lotta/engine/moonlight"
)

func solveMoonlight(t *testing.T, text string, rules moonlight.Rules) *MoonlightOdds {
	t.Helper()
	layout, err := moonlight.ParseLayout(text)
	if err != nil {
		t.Fatal(err)
	}
	return solvePosition(t, moonlight.Position{Layout: layout, Rules: rules})
}

func TestMoonlightKnownFractions(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		layout string
		bomb   moonlight.Bomb
		want   string
	}{
		{"1-10,13", moonlight.Anywhere, "730096361/21804552000"},
		{"1-10,13-15", moonlight.Anywhere, "266050537/6229872000"},
		{"1,2,5-12,15,16", moonlight.Anywhere, "47099989/908523000"},
		{"1-10,12", moonlight.Anywhere, "862311931/15857856000"},
		{"2-5,7-10,12-15", moonlight.Anywhere, "299381/4326300"},
		{"2-6,11-15", moonlight.Anywhere, "52400833/692208000"},
		{"all", moonlight.Anywhere, "1522432201/10902276000"},
		{"all", moonlight.BombAt(2, 2), "83528531/545113800"},
		{"all", moonlight.BombAt(4, 1), "1041343/8464500"},
		{"all", moonlight.NoBomb, "24031373/227130750"},
		{"none", moonlight.Anywhere, "0/1"},
	} {
		rules := moonlight.Standard()
		rules.Bomb = c.bomb
		if got := solveMoonlight(t, c.layout, rules).Clear.Fraction().String(); got != c.want {
			t.Errorf("%s, bomb %v: %s, want %s", c.layout, c.bomb, got, c.want)
		}
	}
}

func TestMoonlightFigures(t *testing.T) {
	t.Parallel()
	odds := solveMoonlight(t, "1-10,12", moonlight.Standard())
	by := func(ball int) float64 { return 100 * odds.ClearBy[ball-1].Value() }
	got := fmt.Sprintf("win %.6f apple %v by %.6f%% %.6f%% %.6f%% %.6f%%", odds.Win.Value(), odds.Apple.Fraction(), by(4), by(5), by(6), by(7))
	if want := "win 0.154423 apple 14/575 by 0.076416% 0.391051% 1.187184% 2.764939%"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	mean := new(big.Rat)
	for _, bomb := range odds.Bombs {
		mean.Add(mean, bomb.Fraction())
	}
	if mean.Quo(mean, big.NewRat(16, 1)).Cmp(odds.Clear.Fraction()) != 0 {
		t.Errorf("the bombs average %v, want %v", mean, odds.Clear.Fraction())
	}
	without := solveMoonlight(t, "1-10", moonlight.Standard())
	want := new(big.Rat).Sub(odds.Win.Fraction(), without.Win.Fraction())
	for _, worth := range []MoonlightArrow{odds.Worth[11], without.Worth[11]} {
		if worth.Arrow != 12 || worth.Win.Fraction().Cmp(want) != 0 {
			t.Errorf("arrow %d is worth %v, want %v", worth.Arrow, worth.Win.Fraction(), want)
		}
	}
}

func TestMoonlightTable(t *testing.T) {
	t.Parallel()
	rules := moonlight.Rules{Bomb: moonlight.BombAt(1, 1), Balls: 4, Games: 2}
	table, err := MoonlightLayouts(t.Context(), rules, Options{})
	if err != nil {
		t.Fatal(err)
	}
	odds := solveMoonlight(t, "2-6,11-15", rules)
	if got := table.Win(odds.Question.Layout).Fraction(); got.Cmp(odds.Win.Fraction()) != 0 {
		t.Errorf("win %v, want %v", got, odds.Win.Fraction())
	}
	if place, peerPlace, peers := table.Rank(moonlight.All); place != 1 || peerPlace != 1 || peers != 1 {
		t.Errorf("every arrow ranks %d, and %d of %d", place, peerPlace, peers)
	}
	// Alone, only the two arrows of the top row can clear.
	if _, place, peers := table.Rank(moonlight.Only(7)); place != 3 || peers != 16 {
		t.Errorf("arrow 7 ranks %d of %d", place, peers)
	}
}

func TestABombThatIsSeenIsTheFirstGamesAlone(t *testing.T) {
	t.Parallel()
	rules := moonlight.Standard()
	rules.Bomb = moonlight.BombAt(2, 2)
	odds, without := solveMoonlight(t, "1-10,12", rules), solveMoonlight(t, "1-10", rules)
	if win := odds.Win.Fraction().FloatString(4); win != "0.1597" {
		t.Errorf("it wins with %s", win)
	}
	if want := new(big.Rat).Sub(odds.Win.Fraction(), without.Win.Fraction()); odds.Worth[11].Win.Fraction().Cmp(want) != 0 {
		t.Errorf("arrow 12 is worth %v, want %v", odds.Worth[11].Win, want)
	}
}

func TestSimulateMoonlightIsNearTheExactOdds(t *testing.T) {
	t.Parallel()
	rules := moonlight.Rules{Bomb: moonlight.BombAt(2, 3), Balls: 10, Games: 2}
	odds := solveMoonlight(t, "1-10,12", rules)
	sampled, err := Simulate(t.Context(), odds.Question, Sampling{20_000, 1}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	got := sampled.(*MoonlightOdds)
	wantNear(t, "clear", got.Clear, odds.Clear.Value())
	wantNear(t, "win", got.Win, odds.Win.Value())
	wantNear(t, "by ball 6", got.ClearBy[5], odds.ClearBy[5].Value())
}

func TestCheckMoonlightCatchesAMissingBomb(t *testing.T) {
	t.Parallel()
	q, sampling := MoonlightQuestion{moonlight.Position{Layout: moonlight.All, Rules: moonlight.Standard()}}, Sampling{8000, 1}
	check, err := CrossCheck(t.Context(), q, sampling, Options{})
	if err != nil || len(check.Disagreements()) > 0 {
		t.Fatalf("right rules: %+v, %v", check, err)
	}
	q.Rules.Bomb = moonlight.NoBomb
	if wrong, err := Simulate(t.Context(), q, check.Sampling, Options{}); err != nil || len(check.Odds.(*MoonlightOdds).compare(wrong.(*MoonlightOdds)).Disagreements()) == 0 {
		t.Errorf("wrong rules passed: %v", err)
	}
}

func BenchmarkMoonlight(b *testing.B) {
	for b.Loop() {
		if _, err := Moonlight(b.Context(), MoonlightQuestion{moonlight.Position{Layout: moonlight.All, Rules: moonlight.Standard()}}, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func solvePosition(t *testing.T, position moonlight.Position) *MoonlightOdds {
	t.Helper()
	odds, err := Moonlight(t.Context(), MoonlightQuestion{position}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func TestMoonlightKnownMidGames(t *testing.T) {
	t.Parallel()
	layout, _ := moonlight.ParseLayout("1-10,12")
	position := moonlight.Position{Layout: layout, Rules: moonlight.Standard(), Game: 1}
	if got, want := solvePosition(t, position).Win.Fraction(), solveMoonlight(t, "1-10,12", position.Rules).Win.Fraction(); got.Cmp(want) != 0 {
		t.Errorf("at the start it wins with %v, want %v", got, want)
	}
	position.Rules.Bomb = moonlight.BombAt(2, 2)
	if win := solvePosition(t, position).Win.Fraction().FloatString(4); win != "0.1597" {
		t.Errorf("with the bomb seen it wins with %s", win)
	}
	position.Rules.Bomb, position.Game, position.Drawn = moonlight.BombAt(3, 2), 2, []int{12, 0, 4, 0, 5}
	if odds := solvePosition(t, position); odds.Clear.Fraction().String() != "82/285" || odds.Win.Fraction().FloatString(4) != "0.3265" {
		t.Errorf("it clears with %v and wins with %v", odds.Clear.Fraction(), odds.Win.Value())
	}
}

// At every point of some random games, the next balls average to the odds, and at the end those are the plain engine's result.
func TestMoonlightFollowsAGame(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		layout, rules := moonlight.Layout(random.Uint32()|random.Uint32()|random.Uint32()), moonlight.Rules{Bomb: moonlight.Anywhere.Pick(random), Balls: 10, Games: 2}
		shots := moonlight.RandomShots(random, layout, 0, rules.Balls)
		for balls := range rules.Balls + 1 {
			odds := solvePosition(t, moonlight.Position{Layout: layout, Rules: rules, Game: 1, Drawn: shots[:balls]})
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
	t.Parallel()
	for _, drawn := range [][]int{{12, 0, 4}, {5, 5, 0, 0, 7, 0, 5}, {5, 5, 5, 0, 0, 0, 0, 0}} {
		position := moonlight.Position{Layout: moonlight.All, Rules: moonlight.Standard(), Game: 2, Drawn: drawn}
		if check, err := CrossCheck(t.Context(), MoonlightQuestion{position}, Sampling{8000, 1}, Options{}); err != nil || len(check.Disagreements()) > 0 {
			t.Errorf("%v: %+v, %v", drawn, check, err)
		}
	}
}
