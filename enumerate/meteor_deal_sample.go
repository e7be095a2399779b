package enumerate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A DealSample holds the sampled odds of a fresh card in every game.
type DealSample struct {
	Deal    meteor.Deal
	Batches engine.Batches
	Sampling
	MeteorFigures
	Patterns []PatternSample // in the order of [meteor.Dealer.Patterns], without any that was never dealt
}

// A PatternSample is the part of a [DealSample] whose cards had the same chests.
type PatternSample struct {
	Chests meteor.Chests
	Trials int64
	MeteorFigures
}

// SimulateDeal deals a card and plays one game on it in each trial. Nil batches
// mean those of the real game.
func SimulateDeal(ctx context.Context, deal meteor.Deal, batches engine.Batches, sampling Sampling, options Options) (*DealSample, error) {
	dealer, err := meteor.NewDealer(deal)
	if err != nil {
		return nil, err
	}
	// Dealt cards differ only in their grids and chests, so any one gives the pay and the batches.
	model, err := meteor.NewGame(dealer.Card(sample.Stream(0, 0)), batches)
	if err != nil {
		return nil, err
	}
	counts, err := countTrials(ctx, sampling, options, dealtMeteor(dealer, model.Batches()))
	if err != nil {
		return nil, err
	}
	result := &DealSample{Deal: deal, Batches: model.Batches(), Sampling: sampling, MeteorFigures: meteorCounts{counts}.figures(model.Card())}
	for pattern, chests := range dealer.Patterns() {
		own, trials := sample.Counts[meteorTrial]{}, uint64(0)
		for trial, count := range counts {
			if int(trial.pattern) == pattern {
				own[trial], trials = count, trials+count
			}
		}
		if trials > 0 {
			result.Patterns = append(result.Patterns, PatternSample{chests, int64(trials), meteorCounts{own}.figures(model.Card())})
		}
	}
	return result, nil
}

func dealtMeteor(dealer *meteor.Dealer, batches engine.Batches) func() sample.Player[meteorTrial] {
	return sample.Each(func(random *rand.Rand) (meteorTrial, error) {
		card := dealer.Card(random)
		game, err := meteor.NewGame(card, batches)
		if err != nil {
			return meteorTrial{}, err
		}
		game, err = game.Draw(engine.RandomDraw(random, batches.Balls())...)
		trial := trialOf(&card, game.Outcome())
		trial.pattern = uint8(slices.IndexFunc(dealer.Patterns(), func(c meteor.Chests) bool { return slices.Equal(c, card.Chests) }))
		return trial, err
	})
}
