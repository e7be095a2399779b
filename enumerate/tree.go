package enumerate

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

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
	Runs       []Figure // the chance that a run of games reaches floor 10, 20, …, as far as the fifth of those above its start
}

func (*TreeOdds) isOdds() {}

// RunStride is the floors between the entries of [TreeOdds.Runs].
const RunStride = 10

// goals returns the floors of [TreeOdds.Runs] as the first game counts them. Those behind it are its floor 1.
func (q TreeQuestion) goals() (floors []int) {
	for floor := RunStride; floor <= q.Start+5*RunStride; floor += RunStride {
		floors = append(floors, max(floor-max(q.Start, 1), 0)+1)
	}
	return floors
}

// Tree returns the exact odds of a game, too quickly for any option to matter.
func Tree(ctx context.Context, q TreeQuestion, _ Options) (*TreeOdds, error) {
	if err := cmp.Or(q.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	odds, all := &TreeOdds{Question: q}, engine.Draws(engine.Pockets, engine.Balls)
	ends := solver.Count(q.Game)
	runs := solver.Runs(&ends, slices.Max(q.goals()))
	for _, floor := range q.goals() {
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
	goal := slices.Max(q.goals())
	counts, err := sample.Count(ctx, sampling.plan(options), sample.Each(func(random *rand.Rand) tree.Run { return q.PlayRun(random, goal) }))
	if err != nil {
		return nil, err
	}
	rate := func(event func(tree.Run) bool) Figure { return sampling.rate(counts.Where(event)) }
	odds, top := &TreeOdds{Question: q, Sampling: sampling}, int64(0)
	for floor := 1; floor <= tree.Top; floor++ {
		odds.Reach = append(odds.Reach, rate(func(r tree.Run) bool { return r.Floor >= floor }))
		odds.Apple = append(odds.Apple, rate(func(r tree.Run) bool { return r.Apples[floor] }))
		top = max(top, q.PayFor(floor)*q.MaxMultiplier())
	}
	for _, floor := range q.goals() {
		odds.Runs = append(odds.Runs, rate(func(r tree.Run) bool { return r.Highest >= floor }))
	}
	odds.Win = odds.Reach[tree.Winning-1]
	if q.PayKnown() {
		pays := counts.Values(func(r tree.Run) int64 { return q.PayFor(r.Floor) * int64(r.Multiplier) })
		odds.PayoutRate = new(sample.Mean(pays, top, tree.Bet))
	}
	return odds, nil
}

func (q TreeQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	return solveAndCompare(ctx, q, Tree, sampling, options)
}

func (o *TreeOdds) compare(sampled *TreeOdds) *Check {
	check := &Check{Odds: o, Sampling: sampled.Sampling}
	if game := o.Question.Game; game.PayKnown() {
		var pays []sample.Mass
		for floor, end := range solver.Count(game) {
			pays = append(pays, sample.Multiplied(float64(game.PayFor(floor))/tree.Bet, end.Draws, end.Multiplied(game), game.MaxMultiplier())...)
		}
		check.compareMean(Comparison{Key: "payout_rate", Name: engine.Say("Payout rate"), Rate: true, Exact: *o.PayoutRate, Sampled: *sampled.PayoutRate}, pays)
	}
	for floor := 2; floor <= tree.Top; floor++ {
		check.compareSampled(fmt.Sprint("reach.", floor), engine.Say("Reaches floor %d", floor), o.Reach[floor-1], sampled.Reach[floor-1])
	}
	for i, exact := range o.Apple {
		check.compareSampled(fmt.Sprint("apple.", i+1), engine.Say("Apple on floor %d", i+1), exact, sampled.Apple[i])
	}
	for i, exact := range o.Runs {
		if floor := (i + 1) * RunStride; floor > o.Question.Start {
			check.compareSampled(fmt.Sprint("run.", floor), engine.Say("A run reaches floor %d", floor), exact, sampled.Runs[i])
		}
	}
	return check
}
