package markov

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/coupon"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-12*math.Abs(b) }

func withRates(rates string, game gacha.Game) gacha.Game {
	game.Rates = must(gacha.ParseRates(rates))
	return game
}

func TestBothArithmeticsMatchBruteForce(t *testing.T) {
	t.Parallel()
	random, ctx, fractions := rand.New(rand.NewPCG(1, 8)), t.Context(), 0
	for range 200 {
		game := RandomGame(random)
		unfinished, mean, steps := brute{game}.solve()
		exact, floats := must(New(ctx, game)), must(New(ctx, game))
		floats.ways = nil
		for _, c := range []*Chain{exact, floats} {
			gotSteps := c.Steps()
			if game.Ceiling == 0 && !slices.EqualFunc(gotSteps, steps, func(a, b float64) bool { return math.Abs(a-b) < 1e-12*mean }) {
				t.Fatalf("%+v: steps %v, want %v", game, gotSteps, steps)
			}
			got := c.Mean(gotSteps, nil)
			if !near(got.Value(), mean) {
				t.Fatalf("%+v: mean %+v, want %v", game, got, mean)
			}
			if got.Fraction() != nil {
				fractions++
			}
			checkChances(t, c, unfinished)
		}
	}
	if fractions < 100 {
		t.Errorf("only %d means have a fraction", fractions)
	}
}

func checkChances(t *testing.T, c *Chain, unfinished []float64) {
	t.Helper()
	game := c.game
	for draws, left := range unfinished[:min(len(unfinished), 14)] {
		within := c.Within(int64(draws))
		if math.Abs(within.Value()-(1-left)) > 1e-14 || c.isSure(int64(draws)) && left > 0 || len(game.LastSlot) == 0 && left == 0 && !c.isSure(int64(draws)) {
			t.Fatalf("%+v: %+v within %d, want %v", game, within, draws, 1-left)
		}
	}
	if median := c.Percentile(50); unfinished[median] > 0.5+1e-13 || unfinished[median-1] < 0.5+1e-13 {
		t.Fatalf("%+v: the median is not %d", game, median)
	}
}

// Long runs and tiny chances are where floats would lose their digits.
func TestIndependentDrawsMatchTheOtherSolver(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	for _, game := range []gacha.Game{
		withRates("0.02%", gacha.Game{Bundle: 10}),
		withRates("5x0.12%", gacha.Game{Copies: 4, Ceiling: 200, Bundle: 11}),
		withRates("2x1%,0.3%,4%", gacha.Game{CopiesOf: []int{3, 2, 1, 9}, Need: 3, Owned: []int{1, 0, 0, 2}, Hit: big.NewRat(1, 10)}),
		withRates("30x2%", gacha.Game{Bundle: 7}),
		withRates("3x5%", gacha.Game{Bundle: 3, Ceiling: 4}),
	} {
		set := must(coupon.New(ctx, game, 1))
		steps := set.Steps()
		mean := set.Mean(steps, func(float64) {})
		slotted := game // the same game, without a clock
		if game.Bundle > 0 {
			slotted.LastSlot = game.Rates
		}
		for _, game := range []gacha.Game{game, slotted} {
			c := must(New(ctx, game))
			c.ways = nil
			gotSteps := c.Steps()
			if got := c.Mean(gotSteps, nil); !near(got.Value(), mean.Value()) || gotSteps != nil && !slices.EqualFunc(gotSteps, steps, near) {
				t.Errorf("%+v: mean %v by %v, want %v by %v", game, got.Value(), gotSteps, mean.Value(), steps)
			}
			for _, draws := range []int64{int64(game.Missing()), 50, int64(mean.Value()), 3 * int64(mean.Value()), gacha.MaxDraws} {
				if got, want := c.Within(draws), set.Within(draws); !near(got.Value(), want.Value()) {
					t.Errorf("%+v: %v within %d, want %v", game, got.Value(), draws, want.Value())
				}
			}
		}
	}
}

func TestALargeBoxKeepsItsDigitsAndItsTies(t *testing.T) {
	t.Parallel()
	c := must(New(t.Context(), withRates("1/100000", gacha.Game{Box: 100_000})))
	if steps := c.Steps(); !near(steps[0], 50_000.5) || !near(c.Mean(steps, nil).Value(), 50_000.5) {
		t.Errorf("the mean is off, or its one step, %v", steps)
	}
	for _, draws := range []int64{30_000, 70_001} {
		if got := c.Within(draws).Value(); math.Abs(got-float64(draws)/100_000) > 1e-13 {
			t.Errorf("%v within %d", got, draws)
		}
	}
	for percent, want := range map[float64]int64{0.001: 1, 50: 50_000, 90: 90_000, 99.9: 99_900, 99.999: 99_999} {
		if got := c.Percentile(percent); got != want {
			t.Errorf("%v%% takes %d draws, want %d", percent, got, want)
		}
	}
}

func TestPastItsLimitsItPointsToSimulate(t *testing.T) {
	t.Parallel()
	for _, game := range []gacha.Game{
		withRates("1:2:3:4:5:6:7:8:9:10", gacha.Game{Pity: 90, Copies: 9}),
		withRates("0.0001%", gacha.Game{Pity: 90, Hit: big.NewRat(3, 100)}),
		withRates("10000x1/10000", gacha.Game{Pack: 1000}),
	} {
		_, err := New(t.Context(), game)
		if _, ok := errors.AsType[*engine.Error](err); !ok || !strings.Contains(err.Error(), "simulate") {
			t.Errorf("%+v: got %v", game, err)
		}
	}
}
