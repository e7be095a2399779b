package enumerate

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/enumerate/internal/bingo"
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
}

func (*GardenOdds) isOdds() {}

// Garden returns the exact odds of a game with best play, too quickly for any option to matter.
func Garden(ctx context.Context, question GardenQuestion, _ Options) (*GardenOdds, error) {
	odds, _, err := solveGarden(ctx, question)
	return odds, err
}

func solveGarden(ctx context.Context, q GardenQuestion) (*GardenOdds, bingo.Tally, error) {
	if err := cmp.Or(q.Validate(), ctx.Err()); err != nil {
		return nil, bingo.Tally{}, err
	}
	solver := bingo.New(q.Game)
	tally := solver.Count()
	odds, all := &GardenOdds{Question: q}, engine.Draws(engine.Pockets-len(q.Hit), engine.Balls-len(q.Hit))
	var paid int64
	for lines, draws := range tally.Draws[:1+mostLines(func(lines int) bool { return tally.Draws[lines] > 0 })] {
		odds.Lines, odds.Draws = append(odds.Lines, chance(uint64(draws), all)), append(odds.Draws, uint64(draws))
		paid += tally.Multiplied[lines] * q.PayFor(lines)
	}
	odds.PayoutRate, odds.Unturned = chance(uint64(paid), all*hundredths), chance(uint64(tally.Unturned), all*hundredths)
	if len(q.Hit) == garden.TurnAfter {
		const rest = engine.Balls - garden.TurnAfter
		var pays [bingo.Turns]int64
		pays, odds.Best = solver.Advise(q.Hit)
		for _, pay := range pays {
			odds.Turns = append(odds.Turns, chance(uint64(pay)*engine.Draws(rest, rest), all*hundredths))
		}
	}
	return odds, tally, nil
}

// mostLines returns the most lines that are made, and at least the four of the pay table.
func mostLines(made func(lines int) bool) int {
	lines := bingo.Lines
	for lines > 4 && !made(lines) {
		lines--
	}
	return lines
}

// maxGardenMultiplier has all eight balls on FREE cells.
const maxGardenMultiplier = 1 + engine.Balls

type gardenTrial struct{ lines, multiplier int }

// sample plays with the plain engine, and asks the solver only how to turn.
func (q GardenQuestion) sample(ctx context.Context, sampling Sampling, options Options) (sample.Counts[gardenTrial], Figure, error) {
	if err := q.Validate(); err != nil {
		return nil, Figure{}, err
	}
	solver := bingo.New(q.Game)
	counts, err := countTrials(ctx, sampling, options, sample.Each(func(random *rand.Rand) (gardenTrial, error) {
		hits := slices.Clone(q.Hit)
		for len(hits) < engine.Balls {
			if len(hits) == garden.TurnAfter && !q.NoTurn {
				_, best := solver.Advise(hits)
				hits = garden.Turned(hits, best)
			}
			unhit := func(cell int) bool { return !slices.Contains(hits, cell) }
			draw := engine.RandomDraw(random, len(hits)+1)
			hits = append(hits, draw[slices.IndexFunc(draw, unhit)])
		}
		lines, multiplier := q.Score(hits)
		return gardenTrial{lines, multiplier}, nil
	}))
	if err != nil {
		return nil, Figure{}, err
	}
	pays := counts.Values(func(t gardenTrial) int64 { return q.PayFor(t.lines) * int64(t.multiplier) })
	return counts, sampledMean(pays, max(q.PayFor(1), q.PayFor(2), q.PayFor(3), q.PayFor(4))*maxGardenMultiplier, hundredths), nil
}

func withLines(counts sample.Counts[gardenTrial], lines int) uint64 {
	return counts.Where(func(t gardenTrial) bool { return t.lines == lines })
}

func (q GardenQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	counts, rate, err := q.sample(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	odds := &GardenOdds{Question: q, Sampling: sampling, PayoutRate: rate}
	for lines := range 1 + mostLines(func(lines int) bool { return withLines(counts, lines) > 0 }) {
		odds.Lines = append(odds.Lines, sampling.rate(withLines(counts, lines)))
	}
	return odds, nil
}

func (q GardenQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	odds, tally, err := solveGarden(ctx, q)
	if err != nil {
		return nil, err
	}
	counts, rate, err := q.sample(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	check := &Check{Odds: odds, Sampling: sampling}
	var pays []sample.Mass
	for lines := range odds.Lines {
		pays = append(pays, widest(q.PayFor(lines), tally.Draws[lines], tally.Multiplied[lines], maxGardenMultiplier)...)
	}
	check.compareMean(Comparison{Key: "payout_rate", Name: engine.Say("Payout rate"), Rate: true, Exact: odds.PayoutRate, Sampled: rate}, pays)
	for lines, exact := range odds.Lines {
		check.compareRate(fmt.Sprintf("lines.%d", lines), engine.Say("Lines: %d", lines), exact, withLines(counts, lines))
	}
	return check, nil
}
