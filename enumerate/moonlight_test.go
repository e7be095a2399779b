package enumerate

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/lottaodds/lotta/engine/moonlight"
)

func solveMoonlight(t *testing.T, text string, rules moonlight.Rules) *MoonlightOdds {
	t.Helper()
	layout, err := moonlight.ParseLayout(text)
	if err != nil {
		t.Fatal(err)
	}
	odds, err := Moonlight(t.Context(), layout, rules, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func TestMoonlightKnownFractions(t *testing.T) {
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
	odds := solveMoonlight(t, "1-10,12", moonlight.Standard())
	by := func(ball int) float64 { return 100 * odds.ClearBy[ball-1].Value() }
	got := fmt.Sprintf("win %.6f apple %v by %.6f%% %.6f%% %.6f%% %.6f%%", odds.Win.Value(), odds.Apple.Fraction(), by(4), by(5), by(6), by(7))
	if want := "win 0.154423 apple 14/575 by 0.076416% 0.391051% 1.187184% 2.764939%"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	mean := new(big.Rat)
	for _, bomb := range odds.Bombs {
		mean.Add(mean, bomb.Clear.Fraction())
	}
	if mean.Quo(mean, big.NewRat(16, 1)).Cmp(odds.Clear.Fraction()) != 0 {
		t.Errorf("the bombs average %v, want %v", mean, odds.Clear.Fraction())
	}
	without := solveMoonlight(t, "1-10", moonlight.Standard())
	want := new(big.Rat).Sub(odds.Win.Fraction(), without.Win.Fraction())
	for _, worth := range []ArrowWorth{odds.Arrows[11], without.Arrows[11]} {
		if worth.Arrow != 12 || worth.Win.Fraction().Cmp(want) != 0 {
			t.Errorf("arrow %d is worth %v, want %v", worth.Arrow, worth.Win.Fraction(), want)
		}
	}
}

func TestMoonlightTable(t *testing.T) {
	rules := moonlight.Rules{Balls: 4, Games: 2}
	table, err := MoonlightLayouts(t.Context(), rules, Options{})
	if err != nil {
		t.Fatal(err)
	}
	odds := solveMoonlight(t, "2-6,11-15", rules)
	if got := table.Win(odds.Layout).Fraction(); got.Cmp(odds.Win.Fraction()) != 0 {
		t.Errorf("win %v, want %v", got, odds.Win.Fraction())
	}
	if all, peers := table.Rank(moonlight.All); all != (Rank{1, 65536}) || peers != (Rank{1, 1}) {
		t.Errorf("every arrow ranks %v and %v", all, peers)
	}
	// Alone, only the two arrows of the top row can clear.
	if _, peers := table.Rank(moonlight.Layout(0).With(7)); peers != (Rank{3, 16}) {
		t.Errorf("arrow 7 ranks %v", peers)
	}
}

func TestSimulateMoonlightIsNearTheExactOdds(t *testing.T) {
	rules := moonlight.Rules{Bomb: moonlight.BombAt(2, 3), Balls: 10, Games: 2}
	odds := solveMoonlight(t, "1-10,12", rules)
	got, err := SimulateMoonlight(t.Context(), odds.Layout, rules, Sampling{20_000, 1}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	wantNear(t, "clear", got.Clear, odds.Clear.Value())
	wantNear(t, "win", got.Win, odds.Win.Value())
	wantNear(t, "by ball 6", got.ClearBy[5], odds.ClearBy[5].Value())
}

func TestCheckMoonlightCatchesAMissingBomb(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many games")
	}
	rules, sampling := moonlight.Standard(), Sampling{8000, 1}
	check, err := CheckMoonlight(t.Context(), moonlight.All, rules, sampling, Options{})
	if err != nil || len(check.Disagreements()) > 0 {
		t.Fatalf("right rules: %+v, %v", check, err)
	}
	wrong := rules
	wrong.Bomb = moonlight.NoBomb
	play := moonlight.Position{Layout: moonlight.All, Rules: wrong}.Finish
	counts, err := countMoonlight(t.Context(), rules.Games, sampling, Options{}, play, play)
	if err != nil || len(compareMoonlight(solveMoonlight(t, "all", rules), sampling, counts).Disagreements()) == 0 {
		t.Errorf("wrong rules passed: %v", err)
	}
}

func BenchmarkMoonlight(b *testing.B) {
	for b.Loop() {
		if _, err := Moonlight(b.Context(), moonlight.All, moonlight.Standard(), Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
