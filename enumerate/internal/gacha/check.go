package gacha

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A Check holds a question's exact odds, and the mean of played runs with its p-value.
type Check struct {
	Odds
	Mean   figure.Figure
	PValue float64
}

// CrossCheck solves a question and plays it. For the draws asked for and each percentile, it calls compare
// with the exact chance of finishing within them, and the runs that did. Progress is that of the solving.
func CrossCheck(ctx context.Context, q Question, progress func(share float64), plan sample.Plan, compare func(key string, draws int64, exact figure.Figure, runs uint64)) (Check, error) {
	if err := q.validateTrials(plan.Trials); err != nil {
		return Check{}, err
	}
	odds, s, err := Solve(ctx, q, plan.Threads, progress)
	if err != nil {
		return Check{}, err
	}
	var keys []string
	var thresholds []int64
	if q.Within != nil {
		keys, thresholds = []string{"within"}, []int64{*q.Within}
	}
	for _, p := range odds.Percentiles {
		if !slices.Contains(thresholds, p.Draws) {
			keys, thresholds = append(keys, "within_percentile."+strconv.FormatFloat(p.Percent, 'f', -1, 64)), append(thresholds, p.Draws)
		}
	}
	runs, err := playMany(ctx, q.Game, thresholds, plan)
	if err != nil {
		return Check{}, err
	}
	for i, draws := range thresholds {
		compare(keys[i], draws, q.within(s, draws), runs.within(draws))
	}
	check := Check{Odds: odds, Mean: runs.mean()}
	check.PValue = waitTail(check.Mean.Value(), odds.MeanDraws.Value(), plan.Trials)
	if q.Since > 0 || q.Guaranteed || q.SureBy > 0 && q.Needed()*q.CopiesEach() > 1 {
		afresh := Question{Game: q.Game}
		afresh.Since, afresh.Guaranteed, afresh.SureBy = 0, false, 0
		var longest Odds
		longest, _, err = Solve(ctx, afresh, plan.Threads, nil)
		check.PValue = headStartTail(check.Mean.Value(), odds.MeanDraws.Value(), longest.MeanDraws.Value(), plan.Trials)
	}
	return check, cmp.Or(s.Err(), err)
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

// headStartTail bounds that p-value for a player who starts nearer to a pity. Draws may then
// lengthen the wait that remains, though never past a mean of longest. So the wait
// varies less than a Poisson number of exponential ones of that mean.
func headStartTail(sampled, exact, longest float64, trials int64) float64 {
	if sampled == exact {
		return 1
	}
	gap := math.Sqrt(sampled) - math.Sqrt(exact)
	return min(1, 2*math.Exp(-float64(trials)*gap*gap/longest))
}
