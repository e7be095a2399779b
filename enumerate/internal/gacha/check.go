package gacha

import (
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A Check holds what played runs show of a question's exact odds.
type Check struct {
	Mean    figure.Figure
	PValue  float64 // of the mean
	Chances []Chance
}

// A Chance is that of finishing within Draws, with the number of runs that did.
type Chance struct {
	Key   string
	Draws int64
	Exact figure.Figure
	Runs  uint64
}

// CrossCheck solves a question and plays it, for its mean and for the chance of finishing
// within the draws asked for and each percentile. Progress is that of the solving.
func CrossCheck(ctx context.Context, q Question, progress func(share float64), plan sample.Plan) (odds Odds, check Check, err error) {
	if err := q.validateTrials(plan.Trials); err != nil {
		return odds, check, err
	}
	odds, s, err := Solve(ctx, q, plan.Threads, progress)
	if err != nil {
		return odds, check, err
	}
	var thresholds []int64
	add := func(key string, draws int64) {
		if !slices.Contains(thresholds, draws) {
			thresholds, check.Chances = append(thresholds, draws), append(check.Chances, Chance{Key: key, Draws: draws})
		}
	}
	if q.Within != nil {
		add("within", *q.Within)
	}
	for _, p := range odds.Percentiles {
		add("within_percentile."+strconv.FormatFloat(p.Percent, 'f', -1, 64), p.Draws)
	}
	counts, err := playMany(ctx, q.Game, thresholds, plan)
	if err != nil {
		return odds, check, err
	}
	for i, draws := range thresholds {
		check.Chances[i].Runs = runsWithin(counts, i)
		if check.Chances[i].Exact, err = s.Within(ctx, draws); err != nil {
			return odds, check, err
		}
	}
	check.Mean = sortRuns(counts).mean()
	check.PValue = waitTail(check.Mean.Value(), odds.MeanDraws.Value(), plan.Trials)
	if q.Since > 0 || q.Guaranteed || q.SureBy > 0 && q.Needed()*q.CopiesEach() > 1 {
		afresh := Question{Game: q.Game}
		afresh.Since, afresh.Guaranteed, afresh.SureBy = 0, false, 0
		var longest Odds
		longest, _, err = Solve(ctx, afresh, plan.Threads, nil)
		check.PValue = headStartTail(check.Mean.Value(), odds.MeanDraws.Value(), longest.MeanDraws.Value(), plan.Trials)
	}
	return odds, check, err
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
