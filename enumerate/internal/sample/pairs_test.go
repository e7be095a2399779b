package sample

import "testing"

func TestDeviationLeavesOutTheNoise(t *testing.T) {
	t.Parallel()
	random, pairs := Stream(1, 1), make(Pairs, 20_000)
	for i := range pairs {
		shared := 5 + 2*random.NormFloat64()
		pairs[i] = [2]float64{shared + 3*random.NormFloat64(), shared + 3*random.NormFloat64()}
	}
	if low, high, _ := pairs.Deviation().Interval(); low > 2 || high < 2 || high-low > 0.1 {
		t.Errorf("got %v, want 2", pairs.Deviation())
	}
}
