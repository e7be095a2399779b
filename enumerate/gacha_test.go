package enumerate

import (
	"context"
	"errors"
	"math"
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
	question := gachaQuestion(t, "6x1%,6x0.3%", gacha.Game{Need: 9, Copies: 2, Ceiling: 150}, 300)
	one, err1 := Gacha(t.Context(), question, Options{Threads: 1})
	seven, err7 := Gacha(t.Context(), question, Options{Threads: 7})
	if err1 != nil || err7 != nil || !reflect.DeepEqual(one, seven) {
		t.Errorf("%+v, %v\n%+v, %v", one, err1, seven, err7)
	}
}

func TestGachaPastItsLimitsPointsToSimulate(t *testing.T) {
	question := gachaQuestion(t, "3000x0.01%", gacha.Game{Need: 5}, 0)
	_, err := Gacha(t.Context(), question, Options{})
	if _, ok := errors.AsType[*engine.Error](err); !ok || !strings.Contains(err.Error(), "simulate") {
		t.Errorf("got %v", err)
	}
	if run, err := PlayGacha(t.Context(), question, 1, Options{}); err != nil || !isSampled(run.AsQuick) {
		t.Errorf("play gives %+v, %v", run, err)
	}
	if _, err := SimulateGacha(t.Context(), question, Sampling{Trials: MaxTrials}, Options{}); err == nil {
		t.Error("hours of trials are taken")
	}
}

func TestGachaStops(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	question := gachaQuestion(t, "5x1%", gacha.Game{Ceiling: 50}, 20)
	_, exactErr := Gacha(ctx, question, Options{})
	_, sampledErr := SimulateGacha(ctx, question, Sampling{Trials: 1e9}, Options{})
	if !errors.Is(exactErr, context.Canceled) || !errors.Is(sampledErr, context.Canceled) {
		t.Errorf("got %v and %v", exactErr, sampledErr)
	}
}

func TestCheckGacha(t *testing.T) {
	for _, question := range []GachaQuestion{
		gachaQuestion(t, "1:2:3", gacha.Game{}, 3),
		gachaQuestion(t, "3x0.001%", gacha.Game{Ceiling: 100_001, Need: 1}, 100_000),
		gachaQuestion(t, "0%,1%,2x4%", gacha.Game{Need: 2, Copies: 3, Owned: []int{2, 0, 1, 0}, Ceiling: 40}, 40),
		gachaQuestion(t, "1%", gacha.Game{Owned: []int{1}}, 0),
	} {
		check, err := CheckGacha(t.Context(), question, Sampling{Trials: 20_000, Seed: 1}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if far := check.Disagreements(); len(far) > 0 {
			t.Errorf("%+v: %+v", question, far)
		}
	}
	if p := waitTail(101, 100, 1_000_000); p > 1e-9 {
		t.Errorf("a mean that is 1%% out has the p-value %v", p)
	}
}

func TestSimulateGachaBracketsTheExactOdds(t *testing.T) {
	odds, err := SimulateGacha(t.Context(), gachaQuestion(t, "5x2.4%", gacha.Game{}, 100), Sampling{Trials: 20_000, Seed: 2}, Options{})
	if err != nil {
		t.Fatal(err)
	}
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
