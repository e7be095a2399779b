package enumerate

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate/internal/balloons"
)

// A MoonlightQuestion is a point in a Moonlight Wonder Chance, as a [Question].
type MoonlightQuestion struct{ moonlight.Position }

// MoonlightMidGameOdds are the odds from such a point, exact or sampled.
type MoonlightMidGameOdds struct {
	Question MoonlightQuestion
	Sampling Sampling // zero when the odds are exact

	Clear Figure // the chance of clearing this game
	Win   Figure // the chance of that, or of a clear in the games left

	// Next has each arrow and then a miss, while the game has a ball to come and is not clear. It is set for exact odds alone.
	Next []MoonlightBall
}

func (*MoonlightMidGameOdds) isOdds() {}

// A MoonlightBall is one thing that the next ball may do.
type MoonlightBall struct {
	Arrow      int    // that it fires, or 0
	Chance     Figure // of that
	Clear, Win Figure // after it
}

// MoonlightMidGame returns the exact odds from a point in the games, too quickly for any option to matter.
func MoonlightMidGame(ctx context.Context, q MoonlightQuestion, _ Options) (*MoonlightMidGameOdds, error) {
	if err := cmp.Or(q.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	walker := balloons.NewWalker()
	later, err := walker.Walk(q.Layout, q.later().Rules)
	if err != nil {
		return nil, err
	}
	winLater := atLeastOnce(q.Rules.Games-q.Game, chance(later.Clears(), later.Games)).Fraction()
	after := func(drawn []int) (cleared, win Figure, done bool) {
		tally, walkErr := walker.Walk(q.Layout, q.Rules, drawn...)
		if err = cmp.Or(err, walkErr); err != nil {
			return cleared, win, true
		}
		cleared = chance(tally.Clears(), tally.Games)
		rescued := new(big.Rat).Mul(chance(tally.Games-tally.Clears(), tally.Games).Fraction(), winLater)
		done = len(drawn) == q.Rules.Balls || len(drawn) > 0 && tally.ClearBy[len(drawn)-1] == tally.Games
		return cleared, exact(rescued.Add(rescued, cleared.Fraction())), done
	}

	odds, done := &MoonlightMidGameOdds{Question: q}, false
	odds.Clear, odds.Win, done = after(q.Drawn)
	free := engine.Pockets - len(q.Drawn)
	for _, arrow := range append(q.Layout.Arrows(), 0) {
		pockets := 1
		if arrow == 0 {
			pockets = free - q.Layout.Count()
		}
		if !done && pockets > 0 {
			cleared, win, _ := after(append(slices.Clip(q.Drawn), arrow))
			odds.Next = append(odds.Next, MoonlightBall{arrow, chance(uint64(pockets), uint64(free)), cleared, win})
		}
	}
	if err != nil {
		return nil, err
	}
	return odds, nil
}

// later returns the start of a game to come.
func (q MoonlightQuestion) later() moonlight.Position {
	q.Rules.Bomb, q.Drawn = moonlight.Anywhere, nil
	return q.Position
}

func (q MoonlightQuestion) sample(ctx context.Context, sampling Sampling, options Options) (moonlightCounts, error) {
	if err := q.Validate(); err != nil {
		return moonlightCounts{}, err
	}
	return countMoonlight(ctx, q.Rules.Games-q.Game+1, sampling, options, q.Finish, q.later().Finish)
}

func (q MoonlightQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	counts, err := q.sample(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	return &MoonlightMidGameOdds{Question: q, Sampling: sampling, Clear: sampling.rate(counts.clearBy(q.Rules.Balls)), Win: sampling.rate(counts.won())}, nil
}

func (q MoonlightQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	odds, err := MoonlightMidGame(ctx, q, options)
	if err != nil {
		return nil, err
	}
	counts, err := q.sample(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	check := &Check{Odds: odds, Sampling: sampling}
	check.compareRate("win", engine.Say("Win rate"), odds.Win, counts.won())
	check.compareRate("clear", engine.Say("Clear in this game"), odds.Clear, counts.clearBy(q.Rules.Balls))
	return check, nil
}
