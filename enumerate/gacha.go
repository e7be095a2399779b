package enumerate

import (
	"context"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	solver "github.com/lottaodds/lotta/enumerate/internal/gacha"
)

// A GachaQuestion is a gacha, and what is asked beside its usual figures. It is a [Question].
type GachaQuestion struct {
	gacha.Game
	Within *int64 // asks for the chance of finishing within this number of draws
	// Percentiles asks for the draws that finish with these chances, in percent. None means 50, 90 and 99.
	Percentiles []float64

	// Price is that of one draw, or nil, and Currency names its money, such as "円". Only reports use them.
	Price    *big.Rat
	Currency string
}

// GachaOdds are the odds of a gacha, exact or sampled.
type GachaOdds struct {
	Question GachaQuestion
	Sampling Sampling // zero when the odds are exact
	solver.Odds
}

func (*GachaOdds) isOdds() {}

// Gacha returns the exact odds of a gacha. A figure whose fraction would pass 200
// digits has only its value, right to 12 significant digits. A game past the limits
// in docs/gacha.md is refused; [Simulate] takes it.
func Gacha(ctx context.Context, question GachaQuestion, options Options) (*GachaOdds, error) {
	odds, _, err := solver.Solve(ctx, question.asked(), options.threads(), options.Progress)
	if err != nil {
		return nil, err
	}
	return &GachaOdds{Question: question, Odds: odds}, nil
}

// UsualTrials returns a number of trials that takes a few seconds at most: a
// million, or a lower power of ten for a large set. The game must be valid.
func (q GachaQuestion) UsualTrials() int64 { return solver.UsualTrials(q.Game) }

// A GachaRun is one played run of a gacha, and how lucky it was.
type GachaRun struct {
	Question GachaQuestion
	Seed     uint64
	gacha.Run
	// AsQuick is the share of players who finish within as many draws. It is
	// sampled if the game is too large for exact odds.
	AsQuick Figure
}

// Play plays one run, to its end.
func (q GachaQuestion) Play(ctx context.Context, seed uint64, options Options) (*GachaRun, error) {
	run, asQuick, err := solver.Play(ctx, q.asked(), Sampling{Seed: seed}.plan(options))
	if err != nil {
		return nil, err
	}
	return &GachaRun{q, seed, run, asQuick}, nil
}

func (q GachaQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	odds, err := solver.Sample(ctx, q.asked(), sampling.plan(options))
	if err != nil {
		return nil, err
	}
	return &GachaOdds{q, sampling, odds}, nil
}

func (q GachaQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	check := &Check{Sampling: sampling, Comparisons: make([]Comparison, 1)}
	played, err := solver.CrossCheck(ctx, q.asked(), options.part(0, 0.3).Progress, sampling.plan(options.part(0.3, 1)), func(key string, draws int64, exact Figure, runs uint64) {
		check.compareRate(key, q.FinishedWithin(draws), exact, runs)
	})
	if err != nil {
		return nil, err
	}
	check.Odds = &GachaOdds{Question: q, Odds: played.Odds}
	check.Comparisons[0] = Comparison{Key: "mean_draws", Name: engine.Say("Mean draws"), Exact: played.MeanDraws, Sampled: played.Mean, PValue: played.PValue}
	return check, nil
}

// FinishedWithin names the chance of finishing within draws: that of a set, or of getting one item.
func (q GachaQuestion) FinishedWithin(draws int64) engine.Message {
	if len(q.Rates) == 1 {
		return engine.Say("Finished within %[1]d draws", draws) // only its Japanese differs
	}
	return engine.Say("Finished within %d draws", draws)
}

func (q GachaQuestion) asked() solver.Question {
	return solver.Question{Game: q.Game, Within: q.Within, Percentiles: q.Percentiles}
}
