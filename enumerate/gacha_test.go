package enumerate

import (
	"context"
	"errors"
	"math"
	"math/big"
	"reflect"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
)

func gachaQuestion(tb testing.TB, rates string, game gacha.Game, within int64) GachaQuestion {
	tb.Helper()
	var err error
	if game.Rates, err = gacha.ParseRates(rates); err != nil {
		tb.Fatal(err)
	}
	return GachaQuestion{Game: game, Within: &within}
}

// The sources are in docs/gacha.md.
func TestGachaKnownValues(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		rates        string
		game         gacha.Game
		draws        int64
		fraction     string // of the mean; empty if it is too long
		mean, within float64
	}{
		{"5x2.4%", gacha.Game{}, 100, "3425/36", 95.138889, 0.6270748},
		{"5x2.4%", gacha.Game{}, 233, "3425/36", 95.138889, 0.9826959},
		{"5x2.4%", gacha.Game{Need: 3}, 2, "1175/36", 32.638889, 0},
		{"1:2:3", gacha.Game{}, 3, "73/10", 7.3, 1. / 6},
		{"1:2:3:4:5:6:5:4:3:2:1", gacha.Game{}, 0, "769767316159/12574325400", 61.217385, 0},
		{"10x1/110,10x10/110", gacha.Game{}, 0, "344121296201041299118062776322363967024442925803/1068079078759082483589781708966077091486353060", 322.187096, 0},
		{"540x1/540", gacha.Game{}, gacha.MaxDraws, "", 3709.643640, 1},
		{"5x20%", gacha.Game{}, 10, "137/12", 11.416667, 0.5225472},
		{"2%,1%", gacha.Game{Copies: 2}, 0, "5900/27", 218.518519, 0},
		{"2x0.7%", gacha.Game{Ceiling: 200}, 199, "", 152.438523, 0.566234},
		{"2x0.7%", gacha.Game{Ceiling: 200}, 200, "", 152.438523, 0.940381},
		{"100%", gacha.Game{Copies: 3, Ceiling: 1e9}, 1e12, "3/1", 3, 1},
		{"2x1%", gacha.Game{Need: 1, Owned: []int{0, 1}}, 0, "0/1", 0, 1},
	} {
		odds, err := Gacha(t.Context(), gachaQuestion(t, c.rates, c.game, c.draws), Options{})
		if err != nil {
			t.Fatal(err)
		}
		fraction := ""
		if odds.MeanDraws.Fraction() != nil {
			fraction = odds.MeanDraws.Fraction().String()
		}
		if fraction != c.fraction || math.Abs(odds.MeanDraws.Value()-c.mean) > 5e-7 || math.Abs(odds.Within.Value()-c.within) > 5e-7 {
			t.Errorf("%+v: mean %s = %v, within %v", c, fraction, odds.MeanDraws.Value(), odds.Within.Value())
		}
	}
}

func TestGachaIsTheSameOnAnyThreads(t *testing.T) {
	t.Parallel()
	question := gachaQuestion(t, "6x1%,6x0.3%", gacha.Game{Need: 9, Copies: 2, Ceiling: 150}, 300)
	one, err1 := Gacha(t.Context(), question, Options{Threads: 1})
	seven, err7 := Gacha(t.Context(), question, Options{Threads: 7})
	if err1 != nil || err7 != nil || !reflect.DeepEqual(one, seven) {
		t.Errorf("%+v, %v\n%+v, %v", one, err1, seven, err7)
	}
}

func TestGachaPastItsLimitsPointsToSimulate(t *testing.T) {
	t.Parallel()
	question := gachaQuestion(t, "3000x0.01%", gacha.Game{Need: 5}, 0)
	_, err := Gacha(t.Context(), question, Options{})
	if _, ok := errors.AsType[*engine.Error](err); !ok || !strings.Contains(err.Error(), "simulate") {
		t.Errorf("got %v", err)
	}
	if run, err := question.Play(t.Context(), 1, Options{}); err != nil || !isSampled(run.AsQuick) {
		t.Errorf("play gives %+v, %v", run, err)
	}
	if _, err := Simulate(t.Context(), question, Sampling{Trials: MaxTrials}, Options{}); err == nil {
		t.Error("hours of trials are taken")
	}
}

func TestGachaStops(t *testing.T) {
	t.Parallel()
	// Each run is stopped from within, once it has made some progress.
	midway := func() (context.Context, Options) {
		ctx, stop := context.WithCancel(t.Context())
		t.Cleanup(stop)
		return ctx, Options{Progress: func(share float64) {
			if share > 0 {
				stop()
			}
		}}
	}
	question := gachaQuestion(t, "5x0.01%", gacha.Game{Ceiling: 5000}, 20)
	ctx, options := midway()
	_, exactErr := Gacha(ctx, question, options)
	ctx, options = midway()
	_, sampledErr := Simulate(ctx, question, Sampling{Trials: 1e8}, options)
	if !errors.Is(exactErr, context.Canceled) || !errors.Is(sampledErr, context.Canceled) {
		t.Errorf("got %v and %v", exactErr, sampledErr)
	}
}

func TestCheckGacha(t *testing.T) {
	t.Parallel()
	for _, question := range []GachaQuestion{
		gachaQuestion(t, "1:2:3", gacha.Game{}, 3),
		gachaQuestion(t, "3x0.001%", gacha.Game{Ceiling: 100_001, Need: 1}, 100_000),
		gachaQuestion(t, "0%,1%,2x4%", gacha.Game{Need: 2, Copies: 3, Owned: []int{2, 0, 1, 0}, Ceiling: 40}, 40),
		gachaQuestion(t, "1%", gacha.Game{Owned: []int{1}}, 0),
	} {
		check, err := CrossCheck(t.Context(), question, Sampling{Trials: 20_000, Seed: 1}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if far := check.Disagreements(); len(far) > 0 {
			t.Errorf("%+v: %+v", question, far)
		}
	}
}

func TestSimulateGachaBracketsTheExactOdds(t *testing.T) {
	t.Parallel()
	sampled, err := Simulate(t.Context(), gachaQuestion(t, "5x2.4%", gacha.Game{}, 100), Sampling{Trials: 20_000, Seed: 2}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	odds := sampled.(*GachaOdds)
	low, high, _ := odds.MeanDraws.Interval()
	withinLow, withinHigh, _ := odds.Within.Interval()
	if low > 95.139 || high < 95.139 || high > low+2 || withinLow > 0.627 || withinHigh < 0.627 {
		t.Errorf("mean %+v, within %+v", odds.MeanDraws, odds.Within)
	}
	for i, want := range []int64{85, 160, 256} {
		if p := odds.Percentiles[i]; p.Low > want || p.High < want || p.High > p.Low+25 {
			t.Errorf("%+v does not bracket %d", p, want)
		}
	}
}

func BenchmarkGacha(b *testing.B) {
	for _, c := range []struct {
		name, rates string
		game        gacha.Game
	}{
		{"equal", "540x1/540", gacha.Game{}},
		{"different", "11:23:37:41:53:67:79:83:97:101:113:127:131:149:151:163", gacha.Game{}},
		{"ceiling", "100x0.5%,100x0.3%,50x0.1%", gacha.Game{Copies: 5, Ceiling: 200}},
	} {
		question := gachaQuestion(b, c.rates, c.game, 3000)
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Gacha(b.Context(), question, Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func isSampled(f Figure) bool {
	_, _, sampled := f.Interval()
	return sampled
}

// softPity is a pity of 90 on a top rarity of 0.6%, which rises by 6% a draw from the 74th.
func softPity(game gacha.Game) gacha.Game {
	game.Hit, game.Pity, game.SoftPity = big.NewRat(6, 1000), 90, stages("74:6%")
	return game
}

func stages(text string) []gacha.Stage {
	stages, _ := gacha.Notation{}.ParseStages(text)
	return stages
}

// The sources are in docs/gacha.md. A figure of 0 is not known.
func TestGachaRulesKnownValues(t *testing.T) {
	t.Parallel()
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
		{"0.4%", gacha.Game{Hit: big.NewRat(8, 1000), Pity: 80, SoftPity: stages("66:4%,71:8%,76:10%"), Guarantee: true}, 75, 81.154116, 57.334294, 0},
		{"0.4%", gacha.Game{Hit: big.NewRat(8, 1000), Pity: 80, SoftPity: stages("66:5%"), SureBy: 120}, 100, 81.375677, 61.279711, 0},
		{"0.4%", gacha.Game{Hit: big.NewRat(8, 1000), Pity: 80, SoftPity: stages("66:5%"), SureBy: 120}, 120, 0, 100, 0},
		{"0.0000001%", gacha.Game{SureBy: 100}, 100, 100, 100, 5e-6},
		{"0.75%", gacha.Game{Hit: big.NewRat(3, 100), Pity: 90}, 200, 0, 80.358516, 0},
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

func TestASampleOfABoxIsTheSameOnAnyThreads(t *testing.T) {
	t.Parallel()
	question, sampling := gachaQuestion(t, "1/50,3/50", gacha.Game{Box: 50}, 20), Sampling{Trials: 20_000, Seed: 1}
	one, err1 := Simulate(t.Context(), question, sampling, Options{Threads: 1})
	three, err3 := Simulate(t.Context(), question, sampling, Options{Threads: 3})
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
