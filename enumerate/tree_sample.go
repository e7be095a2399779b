package enumerate

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate/internal/climb"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A treeTrial is a run: its first game, and the highest floor of all its games.
type treeTrial struct {
	tree.Outcome
	highest int
}

type treeCounts struct{ sample.Counts[treeTrial] }

func (c treeCounts) reach(floor int) uint64 {
	return c.Where(func(t treeTrial) bool { return t.Floor >= floor })
}

func (c treeCounts) apple(floor int) uint64 {
	return c.Where(func(t treeTrial) bool { return t.Apples[floor] })
}

func (c treeCounts) run(floor int) uint64 {
	return c.Where(func(t treeTrial) bool { return t.highest >= floor })
}

func (q TreeQuestion) sample(ctx context.Context, sampling Sampling, options Options) (treeCounts, error) {
	if err := q.Validate(); err != nil {
		return treeCounts{}, err
	}
	counts, err := countTrials(ctx, sampling, options, sample.Each(func(random *rand.Rand) (treeTrial, error) {
		first := q.Play(random)
		highest := first.Floor
		for last := first.Floor; last >= tree.Winning && highest < runMarks*runStride; highest += last - 1 {
			last = q.Play(random).Floor
		}
		return treeTrial{first, highest}, nil
	}))
	return treeCounts{counts}, err
}

// payoutRate returns nil if the pay is not known.
func (q TreeQuestion) payoutRate(counts treeCounts) *Figure {
	var top int64
	for floor := tree.Winning; floor <= tree.Top; floor++ {
		pay, known := q.PayFor(floor)
		if top = max(top, pay); !known {
			return nil
		}
	}
	return new(sampledMean(counts.Values(func(t treeTrial) int64 {
		pay, _ := q.PayFor(t.Floor)
		return pay * int64(t.Multiplier)
	}), top*q.topMultiplier(), hundredths))
}

func (q TreeQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	counts, err := q.sample(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	odds := &TreeOdds{Question: q, Sampling: sampling, Win: sampling.rate(counts.reach(tree.Winning)), PayoutRate: q.payoutRate(counts)}
	for floor := 1; floor <= tree.Top; floor++ {
		odds.Reach, odds.Apple = append(odds.Reach, sampling.rate(counts.reach(floor))), append(odds.Apple, sampling.rate(counts.apple(floor)))
	}
	for mark := 1; mark <= runMarks; mark++ {
		odds.Runs = append(odds.Runs, sampling.rate(counts.run(mark*runStride)))
	}
	return odds, nil
}

func (q TreeQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	odds, err := Tree(ctx, q, options)
	if err != nil {
		return nil, err
	}
	counts, err := q.sample(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	check := &Check{Odds: odds, Sampling: sampling}
	if odds.PayoutRate != nil {
		var pays []sample.Mass
		for floor, end := range climb.Count(q.Game) {
			pay, _ := q.PayFor(floor)
			pays = append(pays, widest(pay, end.Draws, q.multiplied(&end), q.topMultiplier())...)
		}
		check.compareMean(Comparison{Key: "payout_rate", Name: engine.Say("Payout rate"), Rate: true, Exact: *odds.PayoutRate, Sampled: *q.payoutRate(counts)}, pays)
	}
	for floor := 2; floor <= tree.Top; floor++ {
		check.compareRate(fmt.Sprintf("reach.%d", floor), engine.Say("Reaches floor %d", floor), odds.Reach[floor-1], counts.reach(floor))
	}
	for i, exact := range odds.Apple {
		check.compareRate(fmt.Sprintf("apple.%d", i+1), engine.Say("Apple on floor %d", i+1), exact, counts.apple(i+1))
	}
	for i, exact := range odds.Runs {
		floor := (i + 1) * runStride
		check.compareRate(fmt.Sprintf("run.%d", floor), engine.Say("A run reaches floor %d", floor), exact, counts.run(floor))
	}
	return check, nil
}
