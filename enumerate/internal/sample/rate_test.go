package sample

import (
	"math"
	"testing"
)

func near(got, want, tolerance float64) bool { return math.Abs(got-want) <= tolerance*math.Abs(want) }

// binomial returns the chance of each number of hits, by Pascal's rule.
func binomial(trials int, rate float64) []float64 {
	chances := make([]float64, trials+1)
	chances[0] = 1
	for n := range trials {
		for k := n + 1; k > 0; k-- {
			chances[k] = chances[k]*(1-rate) + chances[k-1]*rate
		}
		chances[0] *= 1 - rate
	}
	return chances
}

func TestRateIntervalAtKnownPoints(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		hits, trials uint64
		low, high    float64
	}{
		{0, 1, 0, 0.975},
		{1, 1, 0.025, 1},
		{5, 10, 0.187086, 0.812914},
		{0, 1e6, 0, 3.68887e-6},
		{1, 1e10, 2.53178e-12, 5.57164e-10},
		{5e9, 1e10, 0.4999902, 0.5000098},
	} {
		if low, high := RateInterval(c.hits, c.trials); !near(low, c.low, 1e-4) || !near(high-low, c.high-c.low, 1e-4) {
			t.Errorf("%d of %d: %g to %g, want %g to %g", c.hits, c.trials, low, high, c.low, c.high)
		}
	}
}

func TestRateIntervalCoversAndRateTailKeepsItsLevel(t *testing.T) {
	t.Parallel()
	const trials = 200
	var low, high [trials + 1]float64
	for hits := range low {
		low[hits], high[hits] = RateInterval(uint64(hits), trials)
	}
	for _, rate := range []float64{0, 1e-9, 1e-4, 0.004, 0.0149, 0.1, 0.5, 0.93, 0.9999, 1} {
		var covered, alarms float64
		for hits, chance := range binomial(trials, rate) {
			if low[hits] <= rate && rate <= high[hits] {
				covered += chance
			}
			if RateTail(uint64(hits), trials, rate) < 1e-4 {
				alarms += chance
			}
		}
		if covered < 0.95 || alarms > 1e-4 {
			t.Errorf("rate %g: coverage %g, false alarms %g", rate, covered, alarms)
		}
	}
}

func TestRateTailAtKnownPoints(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		hits, trials uint64
		rate, want   float64
	}{
		{0, 10, 0, 1},
		{1, 10, 0, 0},
		{9, 10, 1, 0},
		{1, 10, 0.5, 22.0 / 1024},
		{9, 10, 0.5, 22.0 / 1024},
		{5e9 + 2e5, 1e10, 0.5, math.Erfc(4 / math.Sqrt2)},
	} {
		if got := RateTail(c.hits, c.trials, c.rate); !near(got, c.want, 1e-3) {
			t.Errorf("%d of %d at %g: %g, want %g", c.hits, c.trials, c.rate, got, c.want)
		}
	}
}
