package sample

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestMeanDoesNotOverflow(t *testing.T) {
	t.Parallel()
	if got := ExactMean(Counts[int64]{1 << 60: 1 << 33, 0: 1 << 33}, 1).Fraction(); got.Cmp(big.NewRat(1<<59, 1)) != 0 {
		t.Errorf("got %v", got)
	}
}

func TestMeanIntervalOfHitsIsTheRateInterval(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]uint64{{0, 1000}, {1, 1000}, {3, 10}, {500, 1000}, {1000, 1000}, {2, 1e10}, {1e9, 1e10}} {
		hits, trials := c[0], c[1]
		values := Counts[int64]{1: hits, 0: trials - hits}
		for value, count := range values {
			if count == 0 {
				delete(values, value)
			}
		}
		low, high := MeanInterval(values, 1)
		wantLow, wantHigh := RateInterval(hits, trials)
		if slack := 0.01 * (wantHigh - wantLow); math.Abs(low-wantLow) > slack || math.Abs(high-wantHigh) > slack {
			t.Errorf("%d of %d: %g to %g, want %g to %g", hits, trials, low, high, wantLow, wantHigh)
		}
	}
}

// The normal interval holds the jackpot's mean about two times in five at 500 trials.
func TestMeanIntervalCovers(t *testing.T) {
	t.Parallel()
	jackpot := func(random *rand.Rand) int64 {
		if random.IntN(1000) == 0 {
			return 1000
		}
		return int64(random.IntN(2))
	}
	wait := func(random *rand.Rand) int64 { return 1 + int64(random.ExpFloat64()/-math.Log(0.9)) }
	for _, c := range []struct {
		name   string
		draw   func(*rand.Rand) int64
		mean   float64
		top    int64
		trials int
	}{
		{"jackpot", jackpot, 1.4995, 1000, 10},
		{"jackpot", jackpot, 1.4995, 1000, 500},
		{"jackpot", jackpot, 1.4995, 1000, 5000},
		{"wait without a top", wait, 10, 0, 100},
	} {
		if testing.Short() && c.trials > 500 {
			continue
		}
		const runs = 400
		covered := 0
		for run := range uint64(runs) {
			random, values := Stream(1, run), Counts[int64]{}
			for range c.trials {
				values[c.draw(random)]++
			}
			if low, high := MeanInterval(values, c.top); low <= c.mean && c.mean <= high {
				covered++
			}
		}
		if covered < runs*94/100 {
			t.Errorf("%s, %d trials: covered %d times in %d", c.name, c.trials, covered, runs)
		}
	}
}

func TestMeanTailBoundsTheTrueTailClosely(t *testing.T) {
	t.Parallel()
	const trials = 300
	for _, rate := range []float64{1e-4, 0.02, 0.5} {
		distribution := []Mass{{0.1, 1 - rate}, {50.1, rate}, {99, 0}}
		for hits := range uint64(trials + 1) {
			bound := MeanTail(0.1+50*float64(hits)/trials, trials, distribution)
			if tail := RateTail(hits, trials, rate); tail > 1e-200 && (bound < tail*(1-1e-6) || bound > 50*tail) {
				t.Errorf("%d hits at %g: bound %g, true tail %g", hits, rate, bound, tail)
			}
		}
	}
}

func TestMeanTailOfACertainty(t *testing.T) {
	t.Parallel()
	certain := []Mass{{0.3, 7}}
	for mean, want := range map[float64]float64{0.3: 1, math.Nextafter(0.3, 1): 1, 0.31: 0, 0: 0} {
		if got := MeanTail(mean, 1e6, certain); got != want {
			t.Errorf("mean %v: %g, want %g", mean, got, want)
		}
	}
}
