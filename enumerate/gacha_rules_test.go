package enumerate

import (
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/gachatest"
)

// softPity is a pity of 90 on a top rarity of 0.6%, which rises by 6% a draw from the 74th.
func softPity(game gacha.Game) gacha.Game {
	game.Hit, game.Pity, game.SoftPity, game.SoftStep = big.NewRat(6, 1000), 90, 74, big.NewRat(6, 100)
	return game
}

// The sources are in docs/gacha.md. A figure of 0 is not known.
func TestGachaRulesKnownValues(t *testing.T) {
	for _, c := range []struct {
		rates         string
		game          gacha.Game
		draws         int64
		mean, percent float64
		margin        float64 // half the last place, if that is not the sixth
	}{
		{"5%", gacha.Game{Pity: 45, Copies: 2}, 45, 36.022390, 66.504334, 0},
		{"0.6%", gacha.Game{Pity: 90, Copies: 2}, 0, 139.399608, 0, 0},
		{"0.6%", gacha.Game{Pity: 90, Copies: 2}, 110, 0, 26.6221, 5e-5},
		{"0.6%", gacha.Game{Ceiling: 90, Copies: 2}, 110, 0, 48.42, 5e-3},
		{"0.6%", softPity(gacha.Game{}), 90, 62.2973, 100, 5e-5},
		{"0.3%", softPity(gacha.Game{Guarantee: true}), 180, 93.445998, 100, 0},
		{"0.3%", softPity(gacha.Game{Guarantee: true, Since: 60}), 0, 48.057395, 0, 0},
		{"0.3%", softPity(gacha.Game{Guarantee: true, Since: 20, Guaranteed: true, Copies: 3}), 240, 0, 53.996264, 0},
		{"0.7%", gacha.Game{Ceiling: 200, Bundle: 10}, 0, 111.241498, 0, 0},
		{"0.7%", gacha.Game{Ceiling: 200}, 0, 107.802007, 0, 0},
		{"0.625%", gacha.Game{Bundle: 40, LastSlot: []*big.Rat{big.NewRat(5, 100)}}, 40, 0, 25.606990, 0},
		{"0.625%", gacha.Game{Bundle: 40, LastSlot: []*big.Rat{big.NewRat(5, 100)}}, 79, 0, 25.606990, 0},
		{"10/100", gacha.Game{Box: 100}, 15, 101. / 11, 81.923127, 0},
		{"1/25", gacha.Game{Box: 25, Bundle: 10}, 25, 0.4*10 + 0.4*20 + 0.2*25, 100, 0},
		{"100x1/100", gacha.Game{Pack: 10}, 0, 49.944566, 0, 0},
		{"682x1/682", gacha.Game{Pack: 5}, 0, 966.400868, 0, 0},
	} {
		odds, err := Gacha(t.Context(), gachaQuestion(t, c.rates, c.game, c.draws), Options{})
		if err != nil {
			t.Fatal(err)
		}
		isOff := func(got, want float64) bool { return want != 0 && !(math.Abs(got-want) <= max(c.margin, 5e-7)) }
		if isOff(odds.MeanDraws.Value(), c.mean) || isOff(100*odds.Within.Value(), c.percent) || c.percent == 100 && odds.Within.Fraction() == nil {
			t.Errorf("%+v: mean %v, within %v", c, odds.MeanDraws, odds.Within)
		}
	}
}

func TestCheckAgreesOnMixesOfTheGachaRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 8))
	for seed := range uint64(100) {
		question := GachaQuestion{Game: gachatest.Random(random), Within: new(random.Int64N(12)), Percentiles: []float64{10, 50, 97.5}}
		check, err := CheckGacha(t.Context(), question, Sampling{Trials: 10_000, Seed: seed}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if far := check.Disagreements(); len(far) > 0 {
			t.Errorf("%+v: %+v", question, far)
		}
	}
	if p := headStartTail(49, 48, 93, 1_000_000); p > 1e-9 {
		t.Errorf("a mean that is 2%% out has the p-value %v", p)
	}
}

func TestASampleOfABoxIsTheSameOnAnyThreads(t *testing.T) {
	question, sampling := gachaQuestion(t, "1/50,3/50", gacha.Game{Box: 50}, 20), Sampling{Trials: 20_000, Seed: 1}
	one, err1 := SimulateGacha(t.Context(), question, sampling, Options{Threads: 1})
	three, err3 := SimulateGacha(t.Context(), question, sampling, Options{Threads: 3})
	if err1 != nil || err3 != nil || !reflect.DeepEqual(one, three) {
		t.Errorf("%+v, %v\n%+v, %v", one, err1, three, err3)
	}
}

func BenchmarkGachaRules(b *testing.B) {
	for name, question := range map[string]GachaQuestion{
		"pity": gachaQuestion(b, "0.04%,0.05%,0.06%,0.07%,0.08%", softPity(gacha.Game{Copies: 6, Ceiling: 200, Guarantee: true}), 1000),
		"pack": gachaQuestion(b, "682x1/682", gacha.Game{Pack: 5}, 1000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Gacha(b.Context(), question, Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
