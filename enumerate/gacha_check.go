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
			thresholds, keys = append(thresholds, percentile.Draws), append(keys, "within_percentile."+strconv.FormatFloat(percentile.Level, 'f', -1, 64))
		}
	}
	counts, err := playGacha(ctx, question.Game, thresholds, sampling, options.part(0.3, 1))
	if err != nil {
		return nil, err
	}
	mean := sortRuns(counts).mean()
	pValue := waitTail(mean.Value(), odds.MeanDraws.Value(), sampling.Trials)
	if question.Since > 0 || question.Guaranteed {
		afresh := GachaQuestion{Game: question.Game}
		afresh.Since, afresh.Guaranteed = 0, false
		longest, err := Gacha(ctx, afresh, Options{Threads: options.Threads})
		if err != nil {
			return nil, err
		}
		pValue = headStartTail(mean.Value(), odds.MeanDraws.Value(), longest.MeanDraws.Value(), sampling.Trials)
	}
	check := &Check{Odds: odds, Sampling: sampling, Comparisons: []Comparison{{
		Key: "mean_draws", Name: engine.Say("Mean draws"), Exact: odds.MeanDraws, Sampled: mean, PValue: pValue,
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

// headStartTail is [waitTail] for a player who starts nearer to a pity, so that draws may
// lengthen the wait that remains, though never past a mean of longest. The wait then
// varies less than a Poisson number of exponential ones of that mean.
func headStartTail(sampled, exact, longest float64, trials int64) float64 {
	if sampled == exact {
		return 1
	}
	gap := math.Sqrt(sampled) - math.Sqrt(exact)
	return min(1, 2*math.Exp(-float64(trials)*gap*gap/longest))
}
