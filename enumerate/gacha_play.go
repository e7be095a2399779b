package enumerate

import (
	"context"
	"errors"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/coupon"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A GachaRun is one played run of a complete gacha, and how lucky it was.
type GachaRun struct {
	Question GachaQuestion
	Seed     uint64
	gacha.Run
	// AsQuick is the share of players who finish within as many draws. It is
	// sampled if the game is too large for exact odds.
	AsQuick Figure
}

// PlayGacha plays one run, to its end.
func PlayGacha(ctx context.Context, question GachaQuestion, seed uint64, options Options) (*GachaRun, error) {
	if err := question.validate(); err != nil {
		return nil, err
	}
	if err := refuseLongRuns(question.Game); err != nil {
		return nil, err
	}
	const stream = 1 << 63 // no sample's block
	run := &GachaRun{Question: question, Seed: seed, Run: gacha.NewPlayer(question.Game).Play(sample.Stream(seed, stream))}
	var within coupon.Number
	set, err := newGachaSolver(ctx, question.Game, options)
	if err == nil {
		within, err = set.Within(ctx, run.Draws)
	}
	run.AsQuick = gachaFigure(within)
	if _, tooLarge := errors.AsType[*engine.Error](err); tooLarge {
		sampling := Sampling{Trials: usualGachaTrials(question.Game) / 10, Seed: seed}
		var counts sample.Counts[gachaOutcome]
		counts, err = playGacha(ctx, question.Game, []int64{run.Draws}, sampling, options)
		run.AsQuick = sampling.rate(runsWithin(counts, 0))
	}
	if err != nil {
		return nil, err
	}
	return run, nil
}
