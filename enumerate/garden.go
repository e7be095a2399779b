package enumerate

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/enumerate/figure"
	solver "github.com/lottaodds/lotta/enumerate/internal/garden"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A GardenQuestion is a game of Bingo Garden, as a [Question].
type GardenQuestion struct{ garden.Game }

// GardenOdds are the odds of Bingo Garden over the draws that remain, exact or sampled.
type GardenOdds struct {
	Question GardenQuestion
	Sampling Sampling // zero when the odds are exact

	PayoutRate Figure
	Unturned   Figure   // the payout rate if the ring is left alone; only exact odds have it
	Lines      []Figure // the chance of exactly 0, 1, … lines, up to four or the most that are made
	Draws      []uint64 // the same in ordered draws; only exact odds have it

	// With five cells hit, exact odds have the payout rate after turning the ring
	// clockwise by 0 to 7 steps, and the best of those turns.
	Turns []Figure
	Best  int

	multiplied [solver.Lines + 1]int64 // the sum of the multipliers of Draws
}

func (*GardenOdds) isOdds() {}

// Garden returns the exact odds of a game with best play, too quickly for any option to matter.
func Garden(ctx context.Context, q GardenQuestion, _ Options) (*GardenOdds, error) {
	if err := cmp.Or(q.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	game := solver.New(q.Game)
	tally, all := game.Count(), engine.Draws(engine.Pockets-len(q.Hit), engine.Balls-len(q.Hit))
	rate := func(pay int64) Figure { return figure.Ratio(uint64(pay), all*garden.Bet) }
	odds := &GardenOdds{Question: q, Unturned: rate(tally.Unturned), multiplied: tally.Multiplied}
	var paid int64
	for lines, draws := range toMostLines(tally.Draws) {
		odds.Lines, odds.Draws = append(odds.Lines, figure.Ratio(uint64(draws), all)), append(odds.Draws, uint64(draws))
		paid += tally.Multiplied[lines] * q.PayFor(lines)
	}
	odds.PayoutRate = rate(paid)
	if len(q.Hit) == garden.TurnAfter {
		const rest = engine.Balls - garden.TurnAfter
		var pays [solver.Turns]int64
		pays, odds.Best = game.Advise(q.Hit)
		for _, pay := range pays {
			odds.Turns = append(odds.Turns, rate(pay*int64(engine.Draws(rest, rest))))
		}
	}
	return odds, nil
}

// GardenLayouts solves each of [garden.DistinctLayouts], and returns them from the best payer down.
func GardenLayouts(ctx context.Context, options Options) ([]*GardenOdds, error) {
	layouts := garden.DistinctLayouts()
	all := make([]*GardenOdds, len(layouts))
	err := pool.Run(ctx, options.threads(), len(all), func(_, i int) (err error) {
		all[i], err = Garden(ctx, GardenQuestion{garden.Game{Free: layouts[i]}}, options)
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(all, func(a, b *GardenOdds) int { return b.PayoutRate.Fraction().Cmp(a.PayoutRate.Fraction()) })
	return all, nil
}

// toMostLines cuts counts by lines after the most that are made, but not before the four of the pay table.
func toMostLines(counts [solver.Lines + 1]int64) []int64 {
	lines := solver.Lines
	for lines > 4 && counts[lines] == 0 {
		lines--
	}
	return counts[:lines+1]
}

func (q GardenQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	if err := q.Validate(); err != nil {
		return nil, err
	}
	counts, err := solver.Sample(ctx, sampling.plan(options), q.Game)
	if err != nil {
		return nil, err
	}
	pays := counts.Values(func(o solver.Outcome) int64 { return q.PayFor(o.Lines) * int64(o.Multiplier) })
	top := max(q.PayFor(1), q.PayFor(2), q.PayFor(3), q.PayFor(4)) * solver.MaxMultiplier
	odds := &GardenOdds{Question: q, Sampling: sampling, PayoutRate: sample.Mean(pays, top, garden.Bet)}
	var byLines [solver.Lines + 1]int64
	for outcome, trials := range counts {
		byLines[outcome.Lines] += int64(trials)
	}
	for _, trials := range toMostLines(byLines) {
		odds.Lines = append(odds.Lines, sampling.rate(uint64(trials)))
	}
	return odds, nil
}

func (q GardenQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	return solveAndCompare(ctx, q, Garden, sampling, options)
}

func (o *GardenOdds) compare(sampled *GardenOdds) *Check {
	check := &Check{Odds: o, Sampling: sampled.Sampling}
	var pays []sample.Mass
	for lines, draws := range o.Draws {
		pays = append(pays, sample.Multiplied(float64(o.Question.PayFor(lines))/garden.Bet, int64(draws), o.multiplied[lines], solver.MaxMultiplier)...)
	}
	check.compareMean(Comparison{Key: "payout_rate", Name: engine.Say("Payout rate"), Rate: true, Exact: o.PayoutRate, Sampled: sampled.PayoutRate}, pays)
	made := make([]Figure, len(o.Lines)) // the sample may have none of the most lines
	copy(made, sampled.Lines)
	for lines, exact := range o.Lines {
		check.compareSampled(fmt.Sprint("lines.", lines), engine.Say("Lines: %d", lines), exact, made[lines])
	}
	return check
}
