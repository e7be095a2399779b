package enumerate

import (
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

func TestCheckMeteorPassesAtEveryPointOfAGame(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many games")
	}
	balls := []int{24, 10, 1, 3, 4, 17, 9, 22}
	for drawn := 4; drawn <= len(balls); drawn++ {
		game := meteortest.Example(t, "standard", nil, balls[:drawn]...)
		for _, trials := range []int64{1, 1000} {
			if check, err := CheckMeteor(t.Context(), game, Sampling{trials, 1}, Options{}); err != nil || len(check.Disagreements()) > 0 {
				t.Errorf("after %d balls, %d trials: %+v, %v", drawn, trials, check, err)
			}
		}
	}
}

func TestCheckMeteorCatchesAWrongRule(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many games")
	}
	drawn, sampling := []int{24, 10, 1, 3}, Sampling{3000, 1}
	odds, err := Meteor(t.Context(), meteortest.Example(t, "heavy", nil, drawn...), Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name     string
		wrong    func(*meteor.Card)
		caughtBy string
	}{
		{"cross blasts", func(c *meteor.Card) { c.Rules.Blast = meteor.Cross }, "chest.5"},
		{"bouncing meteors", func(c *meteor.Card) { c.Rules.Flight = meteor.Bounce }, "payout_rate"},
		{"odds that are a hundredth too high", func(c *meteor.Card) { c.Pay.Odds[3]++ }, "impossible"},
	} {
		counts, err := countTrials(t.Context(), sampling, Options{}, plainMeteor(changedExample(t, "heavy", c.wrong, drawn...)))
		if err != nil {
			t.Fatal(err)
		}
		far := compareMeteor(odds, sampling, meteorCounts{counts}).Disagreements()
		if !slices.ContainsFunc(far, func(f Comparison) bool { return f.Key == c.caughtBy }) {
			t.Errorf("%s: %s agrees; these do not: %+v", c.name, c.caughtBy, far)
		}
	}
}

// The fast player's games are not the plain engine's, so it is tested as the plain one is.
func TestFastPlayerPassesTheCheck(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many games")
	}
	balls, sampling := []int{24, 10, 1, 3, 4, 17, 9, 22}, Sampling{20_000, 1}
	mirrors := map[bool]bool{}
	for i, name := range meteor.Examples() {
		for _, drawn := range []int{4, 5 + i%4} {
			rules := meteor.Rules{Blast: meteor.Blast(drawn % 2), Flight: meteor.Flight(i % 3)}
			game := changedExample(t, name, func(c *meteor.Card) { c.Rules = rules }, balls[:drawn]...)
			odds, err := Meteor(t.Context(), game, Options{})
			if err != nil {
				t.Fatal(err)
			}
			counts, err := countTrials(t.Context(), sampling, Options{}, fastMeteor(game))
			if err != nil {
				t.Fatal(err)
			}
			if far := compareMeteor(odds, sampling, meteorCounts{counts}).Disagreements(); len(far) > 0 {
				t.Errorf("%s after %d balls: %+v", name, drawn, far)
			}
			_, mirrored := game.Position()
			mirrors[mirrored] = true
		}
	}
	if len(mirrors) < 2 {
		t.Error("the games do not include both a mirrored and an unmirrored position")
	}
}

// changedExample returns a game on a changed example card, after some balls.
func changedExample(t *testing.T, name string, change func(*meteor.Card), balls ...int) meteor.Game {
	t.Helper()
	card := *meteortest.Example(t, name, nil).Card()
	change(&card)
	return meteortest.Game(t, card, nil, balls...)
}
