package enumerate

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
	solver "github.com/lottaodds/lotta/enumerate/internal/stardust"
)

// A StardustQuestion is a card of the Stardust Wonder Chance, as a [Question].
type StardustQuestion struct{ stardust.Card }

// StardustOdds are the odds of a Stardust card, exact or sampled.
type StardustOdds struct {
	Question StardustQuestion
	Sampling Sampling // zero when the odds are exact

	Win   Figure   // the chance of filling the card within its games
	WinBy []Figure // the same within 1, 2, … games
	Left  []Figure // the chance that 0, 1, … cells are open at the end

	// Next holds what the next ball may do. It is set for exact odds in mid-game alone.
	Next []StardustBall
}

// A StardustBall is one thing that the next ball may do.
type StardustBall struct {
	Numbers     int    // on the cell that it fills, or 0 if it fills none
	Chance, Win Figure // of that, and of winning after it
}

func (*StardustOdds) isOdds() {}

// Stardust returns the exact odds of a card, too quickly for any option to matter.
func Stardust(ctx context.Context, q StardustQuestion, _ Options) (*StardustOdds, error) {
	if err := cmp.Or(q.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	tally, err := solver.Walk(q.Card)
	if err != nil {
		return nil, err
	}
	odds, now := &StardustOdds{Question: q, Win: tally.Left[0], WinBy: tally.WinBy, Left: tally.Left}, q.Due()
	for _, numbers := range []int{1, 2, 0} {
		if pockets := now.Pockets(numbers); q.Game > 0 && now.Open > 0 && now.After < engine.Balls && pockets > 0 {
			next, err := solver.Walk(now.Next(numbers))
			if err != nil {
				return nil, err
			}
			odds.Next = append(odds.Next, StardustBall{numbers, figure.Ratio(uint64(pockets), uint64(engine.Pockets-now.After)), next.Left[0]})
		}
	}
	return odds, nil
}

func (q StardustQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	if err := q.Validate(); err != nil {
		return nil, err
	}
	counts, err := sample.Count(ctx, sampling.plan(options), sample.Each(func(random *rand.Rand) stardust.Outcome {
		return q.Play(func() []int { return engine.RandomDraw(random, engine.Balls) })
	}))
	if err != nil {
		return nil, err
	}
	odds := &StardustOdds{Question: q, Sampling: sampling}
	for game := 1; game <= q.Games; game++ {
		odds.WinBy = append(odds.WinBy, sampling.rate(counts.Where(func(o stardust.Outcome) bool { return o.Left == 0 && o.Games <= game })))
	}
	for cells := range q.Open + 1 {
		odds.Left = append(odds.Left, sampling.rate(counts.Where(func(o stardust.Outcome) bool { return o.Left == cells })))
	}
	odds.Win = odds.Left[0]
	return odds, nil
}

func (q StardustQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	return solveAndCompare(ctx, q, Stardust, sampling, options)
}

func (o *StardustOdds) compare(sampled *StardustOdds) *Check {
	check := &Check{Odds: o, Sampling: sampled.Sampling}
	check.compareSampled("win", engine.Say("Win rate"), o.Win, sampled.Win)
	for game := max(o.Question.Game, 1); game < o.Question.Games; game++ {
		check.compareSampled(fmt.Sprint("win_by.", game), engine.Say("Won by game %d", game), o.WinBy[game-1], sampled.WinBy[game-1])
	}
	for cells := 1; cells <= o.Question.Open; cells++ {
		check.compareSampled(fmt.Sprint("left.", cells), engine.Say("Cells left open: %d", cells), o.Left[cells], sampled.Left[cells])
	}
	return check
}
