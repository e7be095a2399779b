package enumerate

import (
	"math"
	"math/big"
	"reflect"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	solver "github.com/lottaodds/lotta/enumerate/internal/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

// sampleOf returns the sampled odds of a question, which must have the type O.
func sampleOf[O Odds](t testing.TB, question Question, trials int64, seed uint64) O {
	t.Helper()
	odds, err := Simulate(t.Context(), question, Sampling{trials, seed}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return odds.(O)
}

// The exact figures of example:heavy.
const (
	heavyPayoutRate = 7058293391.0 / 9085230000
	heavyClear      = 46273.0 / 47817000
	heavyFirstChest = 3027029.0 / 63756000
)

func TestMeteorSampleIsNearTheExactOddsOnAnyThreads(t *testing.T) {
	t.Parallel()
	question := MeteorQuestion{meteortest.Example(t, "heavy", nil)}
	got := sampleOf[*MeteorOdds](t, question, 10_000, 1)
	wantNear(t, "payout rate", got.PayoutRate, heavyPayoutRate)
	wantNear(t, "clear", got.Clear, heavyClear)
	wantNear(t, "first chest", got.Chests[0].Open, heavyFirstChest)
	for _, threads := range []int{1, 3} {
		if again, err := Simulate(t.Context(), question, got.Sampling, Options{Threads: threads}); err != nil || !reflect.DeepEqual(got, again) {
			t.Errorf("%d threads gave %+v, %v; want %+v", threads, again, err, got)
		}
	}
}

// At this size most samples hold no all-clear, though all-clears pay a sixth of the rate.
func TestPayoutRateIntervalCovers(t *testing.T) {
	t.Parallel()
	const runs = 300
	game, covered := meteortest.Example(t, "heavy", nil), 0
	for seed := range uint64(runs) {
		got := sampleOf[*MeteorOdds](t, MeteorQuestion{game}, 500, seed)
		if low, high, _ := got.PayoutRate.Interval(); low <= heavyPayoutRate && heavyPayoutRate <= high {
			covered++
		}
	}
	if covered < runs*95/100 {
		t.Errorf("covered %d times in %d", covered, runs)
	}
}

func TestSimulateDeal(t *testing.T) {
	t.Parallel()
	question := DealQuestion{Deal: meteor.StandardDeal()}
	got := sampleOf[*DealOdds](t, question, 8000, 1)
	wantNear(t, "payout rate", got.PayoutRate, 0.5533)
	var trials, paid float64
	for _, pattern := range got.Patterns {
		trials += float64(pattern.Trials)
		paid += float64(pattern.Trials) * pattern.PayoutRate.Value()
	}
	if len(got.Patterns) != 21 || trials != 8000 || math.Abs(paid/trials-got.PayoutRate.Value()) > 1e-12 {
		t.Errorf("%d patterns paid %v in %v trials", len(got.Patterns), paid, trials)
	}
	if one := sampleOf[*DealOdds](t, question, 1, 1); len(one.Patterns) != 1 {
		t.Errorf("one trial: %+v", one)
	}
	if _, err := CrossCheck(t.Context(), question, got.Sampling, Options{}); err == nil {
		t.Error("fresh deals were checked, though they have no exact odds")
	}
}

// With two numbers there are 36 cards to reveal, whose exact rates give the mean and the deviation.
func TestBeforeTheBetAgreesWithEveryRevealedCard(t *testing.T) {
	t.Parallel()
	chests, _ := meteor.NewChests(1, 2, 1, 3)
	card := meteor.NewCard(meteor.Grid{}, chests)
	for x := range meteor.Columns {
		card.Grid[x][0].Colour = meteor.Red + meteor.Colour(x%3)
	}
	card.Grid[1][1], card.Grid[5][0].Number, card.Grid[5][0].Kind = meteor.Cell{Colour: meteor.Blue, Number: 1, Kind: meteor.Bomb}, 2, meteor.Bomb
	var mean, square float64
	for i := range 36 {
		revealed := card
		for cell, choice := range map[*meteor.Cell]int{&revealed.Grid[1][1]: i / 6, &revealed.Grid[5][0]: i % 6} {
			if cell.Kind = meteor.Bomb + meteor.Kind(choice%3); choice >= 3 {
				cell.Colour = meteor.Armed
			}
		}
		game, _ := meteor.NewGame(revealed, engine.Batches{2, 1})
		odds, err := Meteor(t.Context(), game, Options{})
		if err != nil {
			t.Fatal(err)
		}
		rate := odds.PayoutRate.Value()
		mean, square = mean+rate/36, square+rate*rate/36
	}
	deal := meteor.StandardDeal()
	deal.Armed, deal.Mix = big.NewRat(1, 2), [3]int{1, 1, 1}
	game, _ := meteor.NewGame(card, engine.Batches{2, 1})
	got := sampleOf[*BeforeBetOdds](t, BeforeBetQuestion{Game: game, Deal: deal}, 100_000, 1)
	for figure, want := range map[Figure]float64{got.PayoutRate: mean, got.Deviation: math.Sqrt(square - mean*mean)} {
		if low, high, _ := figure.Interval(); want < low || want > high || high-low > want/3 {
			t.Errorf("got %v, want %v", figure, want)
		}
	}
}

func TestKnownKindsAreNotDealt(t *testing.T) {
	t.Parallel()
	q := BeforeBetQuestion{Game: meteortest.Example(t, "standard", nil), Deal: meteor.StandardDeal()}
	q.Deal.Armed = new(big.Rat)
	for number := range engine.Pockets {
		q.Known = append(q.Known, number+1)
	}
	const exact = 2224681051.0 / 1817046000
	if low, high, _ := sampleOf[*BeforeBetOdds](t, q, 100_000, 1).PayoutRate.Interval(); exact < low || exact > high {
		t.Errorf("got %v to %v, want about %v", low, high, exact)
	}
}

func TestMeteorCheckPassesAtEveryPointOfAGame(t *testing.T) {
	t.Parallel()
	balls := []int{24, 10, 1, 3, 4, 17, 9, 22}
	for drawn := 4; drawn <= len(balls); drawn++ {
		game := meteortest.Example(t, "standard", nil, balls[:drawn]...)
		for _, trials := range []int64{1, 1000} {
			if check, err := CrossCheck(t.Context(), MeteorQuestion{game}, Sampling{trials, 1}, Options{}); err != nil || len(check.Disagreements()) > 0 {
				t.Errorf("after %d balls, %d trials: %+v, %v", drawn, trials, check, err)
			}
		}
	}
}

func TestMeteorCheckCatchesAWrongRule(t *testing.T) {
	t.Parallel()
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
		trials, err := solver.SamplePlain(t.Context(), sampling.plan(Options{}), changedExample(t, "heavy", c.wrong, drawn...))
		if err != nil {
			t.Fatal(err)
		}
		far := odds.compare(sampling, trials).Disagreements()
		if !slices.ContainsFunc(far, func(f Comparison) bool { return f.Key == c.caughtBy }) {
			t.Errorf("%s: %s agrees; these do not: %+v", c.name, c.caughtBy, far)
		}
	}
}

// The fast player's games are not the plain engine's, so it is tested as the plain one is.
func TestFastPlayerPassesTheCheck(t *testing.T) {
	t.Parallel()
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
			trials, err := solver.Sample(t.Context(), sampling.plan(Options{}), game)
			if err != nil {
				t.Fatal(err)
			}
			if far := odds.compare(sampling, trials).Disagreements(); len(far) > 0 {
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

func BenchmarkSimulateMeteor(b *testing.B) {
	game := meteortest.Example(b, "heavy", nil)
	b.Run("card", func(b *testing.B) { sampleOf[Odds](b, MeteorQuestion{game}, int64(b.N), 1) })
	b.Run("random", func(b *testing.B) { sampleOf[Odds](b, DealQuestion{Deal: meteor.StandardDeal()}, int64(b.N), 1) })
	b.Run("plain", func(b *testing.B) {
		if _, err := solver.SamplePlain(b.Context(), Sampling{int64(b.N), 1}.plan(Options{}), game); err != nil {
			b.Fatal(err)
		}
	})
}
