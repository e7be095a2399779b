package enumerate

import (
	"cmp"
	"context"
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
	solver "github.com/lottaodds/lotta/enumerate/internal/tree"
)

// A TreeQuestion is a game of Anima Tree or Heaven Tree, as a [Question].
type TreeQuestion struct{ tree.Game }

// TreeOdds are the odds of Anima Tree or Heaven Tree, exact or sampled.
type TreeOdds struct {
	Question TreeQuestion
	Sampling Sampling // zero when the odds are exact

	Win        Figure
	PayoutRate *Figure  // if the pay is known
	Reach      []Figure // the chance that one game reaches floor 1, 2, … 9
	Apple      []Figure // the chance of winning an apple that is on each of those floors
	Runs       []Figure // the chance that a run of games reaches floor 10, 20, … 50
}

func (*TreeOdds) isOdds() {}

// Runs are followed to every tenth floor, up to the fiftieth.
const runStride, runGoal = 10, 50

// Tree returns the exact odds of a game, too quickly for any option to matter.
func Tree(ctx context.Context, q TreeQuestion, _ Options) (*TreeOdds, error) {
	if err := cmp.Or(q.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	odds, all := &TreeOdds{Question: q}, engine.Draws(engine.Pockets, engine.Balls)
	ends := solver.Count(q.Game)
	runs := solver.Runs(&ends, runGoal)
	for floor := runStride; floor <= runGoal; floor += runStride {
		odds.Runs = append(odds.Runs, figure.Exact(runs[floor]))
	}
	var paid int64
	for floor := 1; floor <= tree.Top; floor++ {
		var reach, apple int64
		for end := range ends {
			if apple += ends[end].Hitting(q.Game, floor); end >= floor {
				reach += ends[end].Draws
			}
		}
		odds.Reach, odds.Apple = append(odds.Reach, figure.Ratio(uint64(reach), all)), append(odds.Apple, figure.Ratio(uint64(apple), all))
		paid += q.PayFor(floor) * ends[floor].Multiplied(q.Game)
	}
	odds.Win = odds.Reach[tree.Winning-1]
	if q.PayKnown() {
		odds.PayoutRate = new(figure.Ratio(uint64(paid), all*tree.Bet))
	}
	return odds, nil
}

func (q TreeQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	if err := q.Validate(); err != nil {
		return nil, err
	}
	trials, err := solver.Sample(ctx, sampling.plan(options), q.Game, runGoal)
	if err != nil {
		return nil, err
	}
	odds := &TreeOdds{Question: q, Sampling: sampling, Win: sampling.rate(trials.Reach(tree.Winning))}
	if q.PayKnown() {
		odds.PayoutRate = new(trials.PayoutRate())
	}
	for floor := 1; floor <= tree.Top; floor++ {
		odds.Reach, odds.Apple = append(odds.Reach, sampling.rate(trials.Reach(floor))), append(odds.Apple, sampling.rate(trials.Apple(floor)))
	}
	for floor := runStride; floor <= runGoal; floor += runStride {
		odds.Runs = append(odds.Runs, sampling.rate(trials.Run(floor)))
	}
	return odds, nil
}

func (q TreeQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	odds, err := Tree(ctx, q, options)
	if err != nil {
		return nil, err
	}
	trials, err := solver.Sample(ctx, sampling.plan(options), q.Game, runGoal)
	if err != nil {
		return nil, err
	}
	check := &Check{Odds: odds, Sampling: sampling}
	if q.PayKnown() {
		var pays []sample.Mass
		for floor, end := range solver.Count(q.Game) {
			pays = append(pays, sample.Multiplied(float64(q.PayFor(floor))/tree.Bet, end.Draws, end.Multiplied(q.Game), q.MaxMultiplier())...)
		}
		check.compareMean(Comparison{Key: "payout_rate", Name: engine.Say("Payout rate"), Rate: true, Exact: *odds.PayoutRate, Sampled: trials.PayoutRate()}, pays)
	}
	for floor := 2; floor <= tree.Top; floor++ {
		check.compareRate(fmt.Sprint("reach.", floor), engine.Say("Reaches floor %d", floor), odds.Reach[floor-1], trials.Reach(floor))
	}
	for i, exact := range odds.Apple {
		check.compareRate(fmt.Sprint("apple.", i+1), engine.Say("Apple on floor %d", i+1), exact, trials.Apple(i+1))
	}
	for i, exact := range odds.Runs {
		floor := (i + 1) * runStride
		check.compareRate(fmt.Sprint("run.", floor), engine.Say("A run reaches floor %d", floor), exact, trials.Run(floor))
	}
	return check, nil
}
