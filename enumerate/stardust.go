package enumerate

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
	"github.com/lottaodds/lotta/enumerate/internal/stars"
)

// StardustOdds are the odds of a Stardust card, exact or sampled.
type StardustOdds struct {
	Card     stardust.Card
	Sampling Sampling // zero when the odds are exact

	Win   Figure   // the chance of filling the card within its games
	WinBy []Figure // the same within 1, 2, … games
	Left  []Figure // the chance that 0, 1, … cells are open at the end
}

func (*StardustOdds) isOdds() {}

// Stardust returns the exact odds of a card, too quickly for any option to matter.
func Stardust(ctx context.Context, card stardust.Card, _ Options) (*StardustOdds, error) {
	if err := cmp.Or(card.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	tally, err := stars.Walk(card)
	if err != nil {
		return nil, err
	}
	odds := &StardustOdds{Card: card, Win: exact(tally.Left[0])}
	for _, win := range tally.WinBy {
		odds.WinBy = append(odds.WinBy, exact(win))
	}
	for _, left := range tally.Left {
		odds.Left = append(odds.Left, exact(left))
	}
	return odds, nil
}

// SimulateStardust samples the odds of a card. A trial is all its games.
func SimulateStardust(ctx context.Context, card stardust.Card, sampling Sampling, options Options) (*StardustOdds, error) {
	counts, err := countStardust(ctx, card, sampling, options)
	if err != nil {
		return nil, err
	}
	odds := &StardustOdds{Card: card, Sampling: sampling, Win: sampling.rate(counts.left(0))}
	for game := range card.Games {
		odds.WinBy = append(odds.WinBy, sampling.rate(counts.wonBy(game+1)))
	}
	for cells := range card.Open + 1 {
		odds.Left = append(odds.Left, sampling.rate(counts.left(cells)))
	}
	return odds, nil
}

// CheckStardust tests a card's exact odds against a sample.
func CheckStardust(ctx context.Context, card stardust.Card, sampling Sampling, options Options) (*Check, error) {
	odds, err := Stardust(ctx, card, options)
	if err != nil {
		return nil, err
	}
	counts, err := countStardust(ctx, card, sampling, options)
	if err != nil {
		return nil, err
	}
	return compareStardust(odds, sampling, counts), nil
}

func compareStardust(odds *StardustOdds, sampling Sampling, counts stardustCounts) *Check {
	check := &Check{Odds: odds, Sampling: sampling}
	check.compareRate("win", engine.Say("Win rate"), odds.Win, counts.left(0))
	for games := 1; games < odds.Card.Games; games++ {
		check.compareRate(fmt.Sprintf("win_by.%d", games), engine.Say("Won by game %d", games), odds.WinBy[games-1], counts.wonBy(games))
	}
	for cells := 1; cells <= odds.Card.Open; cells++ {
		check.compareRate(fmt.Sprintf("left.%d", cells), engine.Say("Cells left open: %d", cells), odds.Left[cells], counts.left(cells))
	}
	return check
}

type stardustCounts struct {
	sample.Counts[stardust.Outcome]
}

func countStardust(ctx context.Context, card stardust.Card, sampling Sampling, options Options) (stardustCounts, error) {
	if err := card.Validate(); err != nil {
		return stardustCounts{}, err
	}
	counts, err := countTrials(ctx, sampling, options, sample.Each(func(random *rand.Rand) (stardust.Outcome, error) {
		return card.Play(func() []int { return engine.RandomDraw(random, engine.Balls) }), nil
	}))
	return stardustCounts{counts}, err
}

func (c stardustCounts) left(cells int) uint64 {
	return c.Where(func(o stardust.Outcome) bool { return o.Left == cells })
}

func (c stardustCounts) wonBy(game int) uint64 {
	return c.Where(func(o stardust.Outcome) bool { return o.Left == 0 && o.Games <= game })
}
