package enumerate

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// SimulateMoonlight samples the odds of a layout. A trial is a whole Wonder
// Chance, and the figures of one game are those of its first.
func SimulateMoonlight(ctx context.Context, layout moonlight.Layout, rules moonlight.Rules, sampling Sampling, options Options) (*MoonlightOdds, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	play := packedMoonlight(layout, rules)
	counts, err := countMoonlight(ctx, rules.Games, sampling, options, play, play)
	if err != nil {
		return nil, err
	}
	odds := &MoonlightOdds{Layout: layout, Rules: rules, Sampling: sampling, Win: sampling.rate(counts.won()), Apple: apple(rules.Balls)}
	for ball := range rules.Balls {
		odds.ClearBy = append(odds.ClearBy, sampling.rate(counts.clearBy(ball+1)))
	}
	odds.Clear = odds.ClearBy[rules.Balls-1]
	return odds, nil
}

// CheckMoonlight tests a layout's exact odds against games of the plain engine,
// played with a wheel and with numbers on the arrows.
func CheckMoonlight(ctx context.Context, layout moonlight.Layout, rules moonlight.Rules, sampling Sampling, options Options) (*Check, error) {
	odds, err := Moonlight(ctx, layout, rules, options)
	if err != nil {
		return nil, err
	}
	play := moonlight.Position{Layout: layout, Rules: rules}.Finish
	counts, err := countMoonlight(ctx, rules.Games, sampling, options, play, play)
	if err != nil {
		return nil, err
	}
	return compareMoonlight(odds, sampling, counts), nil
}

func compareMoonlight(odds *MoonlightOdds, sampling Sampling, counts moonlightCounts) *Check {
	check := &Check{Odds: odds, Sampling: sampling}
	check.compareRate("win", engine.Say("Win rate"), odds.Win, counts.won())
	check.compareRate("clear", engine.Say("Clear in one game"), odds.Clear, counts.clearBy(odds.Rules.Balls))
	for ball := 1; ball < odds.Rules.Balls; ball++ {
		check.compareRate(fmt.Sprintf("clear_by.%d", ball), engine.Say("Clear by ball %d", ball), odds.ClearBy[ball-1], counts.clearBy(ball))
	}
	return check
}

// A moonlightGame plays one random game, and returns the ball that clears it, from 1, or 0.
type moonlightGame func(*rand.Rand) (ball int)

// packedMoonlight needs no numbers, as one of the free pockets fires each arrow.
func packedMoonlight(layout moonlight.Layout, rules moonlight.Rules) moonlightGame {
	var fires [engine.Pockets]int
	copy(fires[:], layout.Arrows())
	return func(random *rand.Rand) int {
		board := moonlight.NewBoard(rules.Bomb.Pick(random))
		for ball := range rules.Balls {
			if board = board.Fire(fires[random.IntN(engine.Pockets-ball)]); board.Clear() {
				return ball + 1
			}
		}
		return 0
	}
}

type moonlightTrial struct {
	ball int // that cleared the first game, or 0
	won  bool
}

type moonlightCounts struct{ sample.Counts[moonlightTrial] }

func countMoonlight(ctx context.Context, games int, sampling Sampling, options Options, first, later moonlightGame) (moonlightCounts, error) {
	counts, err := countTrials(ctx, sampling, options, sample.Each(func(random *rand.Rand) (moonlightTrial, error) {
		ball := first(random)
		trial := moonlightTrial{ball, ball > 0}
		for game := 1; game < games && !trial.won; game++ {
			trial.won = later(random) > 0
		}
		return trial, nil
	}))
	return moonlightCounts{counts}, err
}

func (c moonlightCounts) won() uint64 { return c.Where(func(t moonlightTrial) bool { return t.won }) }

func (c moonlightCounts) clearBy(ball int) uint64 {
	return c.Where(func(t moonlightTrial) bool { return 0 < t.ball && t.ball <= ball })
}
