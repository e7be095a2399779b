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
	if now := card.Due(); card.Game > 0 && now.After < engine.Balls {
		for _, numbers := range []int{1, 2, 0} {
			if pockets := now.Pockets(numbers); pockets > 0 {
				next, err := stars.Walk(now.Next(numbers))
				if err != nil {
					return nil, err
				}
				odds.Next = append(odds.Next, StardustBall{numbers, chance(uint64(pockets), uint64(engine.Pockets-now.After)), exact(next.Left[0])})
			}
		}
	}
	return odds, nil
}

// A StardustPlay is a Wonder Chance of Stardust, ball by ball.
type StardustPlay struct {
	Card  stardust.Card
	Steps []stardust.Step
	Wins  []Figure // the chance of winning before the first step, and after each
}

// PlayStardust plays the fills of [stardust.Card.Replay], with the exact odds along the way.
func PlayStardust(ctx context.Context, card stardust.Card, fills []int) (*StardustPlay, error) {
	steps, err := card.Replay(fills)
	if err != nil {
		return nil, err
	}
	play, cards := &StardustPlay{Card: card, Steps: steps}, []stardust.Card{card}
	for _, step := range steps {
		cards = append(cards, step.After)
	}
	for _, now := range cards {
		tally, err := stars.Walk(now)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		play.Wins = append(play.Wins, exact(tally.Left[0]))
	}
	return play, nil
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
	for games := max(odds.Card.Game, 1); games < odds.Card.Games; games++ {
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
