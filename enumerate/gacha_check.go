package enumerate

import (
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/lottaodds/lotta/engine"
)

// CheckGacha compares the exact odds of a complete gacha with played runs: the
// mean, and the chance of finishing within each percentile and the draws asked for.
// Zero trials mean what they do to [SimulateGacha].
func CheckGacha(ctx context.Context, question GachaQuestion, sampling Sampling, options Options) (*Check, error) {
	sampling, err := gachaSampling(question, sampling)
	if err != nil {
		return nil, err
	}
	odds, set, err := solveGacha(ctx, question, options.part(0, 0.3))
	if err != nil {
		return nil, err
	}
	var thresholds []int64
	var keys []string
	if question.Within != nil {
		thresholds, keys = append(thresholds, *question.Within), append(keys, "within")
	}
	for _, percentile := range odds.Percentiles {
		if !slices.Contains(thresholds, percentile.Draws) {
			thresholds, keys = append(thresholds, percentile.Draws), append(keys, "within_percentile."+strconv.Itoa(percentile.Percent))
		}
	}
	counts, err := playGacha(ctx, question.Game, thresholds, sampling, options.part(0.3, 1))
	if err != nil {
		return nil, err
	}
	mean := sortRuns(counts).mean()
	check := &Check{Odds: odds, Sampling: sampling, Comparisons: []Comparison{{
		Key: "mean_draws", Name: engine.Say("Mean draws"), Exact: odds.MeanDraws, Sampled: mean,
		PValue: waitTail(mean.Value(), odds.MeanDraws.Value(), sampling.Trials),
	}}}
	for i, draws := range thresholds {
		chance, err := set.Within(ctx, draws)
		if err != nil {
			return nil, err
		}
		check.compareRate(keys[i], engine.Say("Finished within %d draws", draws), gachaFigure(chance), runsWithin(counts, i))
	}
	return check, nil
}

// waitTail bounds the two-sided p-value of a sampled mean wait. Draws already made
// never lengthen the wait that remains, so it varies less (in convex order) than
// an exponential one of the same mean, and the Chernoff bound of that one holds.
func waitTail(sampled, exact float64, trials int64) float64 {
	switch {
	case sampled == exact:
		return 1
	case exact == 0:
		return 0
	}
	excess := sampled/exact - 1
	return min(1, 2*math.Exp(-float64(trials)*(excess-math.Log1p(excess))))
}
