package coupon

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/figure"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func randomGame(random *rand.Rand) gacha.Game {
	for {
		items := 1 + random.IntN(5)
		game := gacha.Game{Need: random.IntN(items + 1), Copies: 1 + random.IntN(min(4, 7-items)), Ceiling: random.Int64N(2) * random.Int64N(6)}
		for range items {
			game.Rates = append(game.Rates, big.NewRat(random.Int64N(6), []int64{1, 1, 1, 1000}[random.IntN(4)]))
			game.Owned = append(game.Owned, random.IntN(2)*random.IntN(game.Copies+2))
		}
		if total := game.Total(); total.Sign() > 0 {
			total.Mul(total, big.NewRat(1+random.Int64N(3), 1))
			for _, rate := range game.Rates {
				rate.Quo(rate, total)
			}
		}
		if game.Validate() == nil {
			return game
		}
	}
}

func describe(game gacha.Game) string {
	return fmt.Sprintf("%s need %d copies %d owned %v ceiling %d", gacha.FormatRates(game.Rates), game.Need, game.Copies, game.Owned, game.Ceiling)
}

// withoutFractions leaves a set nothing but its floats.
func withoutFractions(t *testing.T, game gacha.Game) *Set {
	s := must(New(t.Context(), game, 1))
	s.workLimit = 0
	return s
}

func mean(s *Set) figure.Figure {
	return s.Mean(s.Steps(), func(float64) {})
}

func wantClose(t *testing.T, what string, got float64, want *big.Rat) {
	t.Helper()
	if value, _ := want.Float64(); !(math.Abs(got-value) <= 5e-13*value) {
		t.Errorf("%s = %.16g, want %.16g", what, got, value)
	}
}

func wantFraction(t *testing.T, what string, got figure.Figure, want *big.Rat) {
	t.Helper()
	if got.Fraction() == nil || got.Fraction().Cmp(want) != 0 {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestAgainstTheChain(t *testing.T) {
	t.Parallel()
	random, games := rand.New(rand.NewPCG(6, 1)), 40
	if os.Getenv("CI") != "" {
		games = 250
	}
	for range games {
		game := randomGame(random)
		t.Run(describe(game), func(t *testing.T) {
			t.Parallel()
			exact, floats, plain := must(New(t.Context(), game, 1)), withoutFractions(t, game), chain{game}
			want := plain.mean()
			wantFraction(t, "mean", mean(exact), want)
			wantClose(t, "mean in floats", mean(floats).Value(), want)
			median := exact.Percentile(50)
			for draws, unfinished := range plain.unfinished(14) {
				want, what := complement(unfinished), fmt.Sprint("within ", draws)
				wantFraction(t, what, exact.Within(int64(draws)), want)
				if got := floats.Within(int64(draws)); floats.Err() == nil { // it may decline, but never err
					wantClose(t, what+" in floats", got.Value(), want)
				}
				floats.err = nil
				if enough := want.Cmp(percentage(50)) >= 0; enough != (int64(draws) >= median) {
					t.Errorf("the median is %d, but %s is %v", median, what, want)
				}
			}
		})
	}
}

func TestStepsAreTheMeansOfEachNeed(t *testing.T) {
	t.Parallel()
	game := gacha.Game{Rates: must(gacha.ParseRates("2x1%,0.001%,30%")), Copies: 3, Owned: []int{0, 2, 1, 3}}
	before := new(big.Rat)
	for i, step := range must(New(t.Context(), game, 1)).Steps() {
		game.Need = i + 2
		after := chain{game}.mean()
		wantClose(t, fmt.Sprint("step ", i), step, new(big.Rat).Sub(after, before))
		before = after
	}
}

// The two arithmetics check each other where the chain would be too large.
func TestFloatsAgainstFractionsOnLargeSets(t *testing.T) {
	t.Parallel()
	if os.Getenv("CI") == "" {
		t.Skip("the fractions have thousands of digits; set CI to run it")
	}
	for _, c := range []struct {
		rates  string
		game   gacha.Game
		within []int64
	}{
		{"540x1/540", gacha.Game{}, []int64{540, 541, 600, 1500, 3700}},
		{"60x0.5%,40x0.3%,20x0.1%", gacha.Game{}, []int64{120, 200, 1000}},
		{"30x1%,30x0.25%", gacha.Game{Need: 40}, []int64{40, 100, 300}},
		{"8x2%,4x1%", gacha.Game{Copies: 7}, []int64{84, 300, 1000}},
		{"6x5%,6x1%", gacha.Game{Copies: 3, Need: 9, Ceiling: 20}, []int64{26, 99, 100, 250}},
		{"3x0.001%", gacha.Game{Copies: 2}, []int64{6, 1000}},
		{"99.9%,0.1%", gacha.Game{Copies: 40}, []int64{80, 500}},
		{"2x50%", gacha.Game{Copies: 100}, []int64{200, 201, 215, 260}},
		{"100%", gacha.Game{Copies: 500}, []int64{499, 500, 501}},
	} {
		c.game.Rates = must(gacha.ParseRates(c.rates))
		t.Run(describe(c.game), func(t *testing.T) {
			t.Parallel()
			exact, floats := must(New(t.Context(), c.game, 2)), withoutFractions(t, c.game)
			for _, draws := range c.within {
				want := exact.exactWithin(draws, longWork)
				wantClose(t, fmt.Sprint("within ", draws), floats.Within(draws).Value(), want)
			}
			if want := exact.exactMean(); want != nil {
				wantClose(t, "mean", mean(floats).Value(), want)
			}
		})
	}
}

func TestVeryLowRates(t *testing.T) {
	t.Parallel()
	const rate, ceiling = 1e-9, 300_000
	near := func(what string, got, want float64) { wantClose(t, what, got, new(big.Rat).SetFloat64(want)) }
	hit := func(rate float64, draws int64) float64 { return -math.Expm1(float64(draws) * math.Log1p(-rate)) }
	one := gacha.Game{Rates: must(gacha.ParseRates("0.0000001%"))}
	s := must(New(t.Context(), one, 1))
	for _, draws := range []int64{1000, 1e6, 1e8, 1e9, 1e10, gacha.MaxDraws} {
		near(fmt.Sprint("within ", draws), s.Within(draws).Value(), hit(rate, draws))
	}
	if got := s.Percentile(99); got != 4_605_170_184 { // ln 100 / −ln(1 − rate), rounded up
		t.Errorf("99%% takes %d draws", got)
	}
	if !testing.Short() {
		one.Ceiling = ceiling
		near("mean with a ceiling", mean(must(New(t.Context(), one, 1))).Value(), hit(rate, ceiling)/rate)
	}
}

func TestPercentilesAtExactTies(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		rates           string
		copies, percent int
		want            int64
	}{
		{"50%", 1, 50, 1}, {"90%", 1, 90, 1}, {"90%", 1, 99, 2}, {"2x50%", 1, 50, 2}, {"50%", 60, 50, 119},
		{"49.99999999999999999999%", 1, 50, 2},
	} {
		game := gacha.Game{Rates: must(gacha.ParseRates(c.rates)), Copies: c.copies}
		if got := must(New(t.Context(), game, 1)).Percentile(float64(c.percent)); got != c.want {
			t.Errorf("%s: %d%% takes %d draws, want %d", describe(game), c.percent, got, c.want)
		}
	}
}

// A near tie among a trillion draws sends a percentile to the fractions, where it has no hope.
func TestNoFractionIsSoughtForHugeDraws(t *testing.T) {
	t.Parallel()
	rare := big.NewRat(1, 1e9)
	s := must(New(t.Context(), gacha.Game{Rates: []*big.Rat{rare, rare}, Copies: 1000}, 1))
	if chance := s.exactWithin(1e12, longWork); chance != nil || len(s.forms) > 0 {
		t.Errorf("%d closed forms were tried", len(s.forms))
	}
}
