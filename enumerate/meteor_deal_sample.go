package enumerate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// DealtGames are games of Meteor Bomber, each on a fresh card.
type DealtGames struct {
	Deal    meteor.Deal
	Batches engine.Batches // nil means those of the real game
	Pay     *meteor.Pay    // nil means the standard pay
	Rules   meteor.Rules
}

// A DealSample holds the sampled odds of [DealtGames].
type DealSample struct {
	Games DealtGames // with its batches and pay filled in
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

// SimulateDeal deals a card and plays one game on it in each trial.
func SimulateDeal(ctx context.Context, games DealtGames, sampling Sampling, options Options) (*DealSample, error) {
	dealer, err := meteor.NewDealer(games.Deal)
	if err != nil {
		return nil, err
	}
	// The games differ only in their grids and chests, so any one can stand for all.
	model, err := games.start(dealer.Card(sample.Stream(0, 0)))
	if err != nil {
		return nil, err
	}
	games.Batches, games.Pay = model.Batches(), &model.Card().Pay
	counts, err := countTrials(ctx, sampling, options, dealtMeteor(dealer, games))
	if err != nil {
		return nil, err
	}
	result := &DealSample{Games: games, Sampling: sampling, MeteorFigures: meteorCounts{counts}.figures(model.Card())}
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

func (g DealtGames) start(card meteor.Card) (meteor.Game, error) {
	if card.Rules = g.Rules; g.Pay != nil {
		card.Pay = *g.Pay
	}
	return meteor.NewGame(card, g.Batches)
}

func dealtMeteor(dealer *meteor.Dealer, games DealtGames) func() sample.Player[meteorTrial] {
	return sample.Each(func(random *rand.Rand) (meteorTrial, error) {
		card := dealer.Card(random)
		game, err := games.start(card)
		if err != nil {
			return meteorTrial{}, err
		}
		game, err = game.Draw(engine.RandomDraw(random, games.Batches.Balls())...)
		trial := trialOf(game.Card(), game.Outcome())
		trial.pattern = uint8(slices.IndexFunc(dealer.Patterns(), func(c meteor.Chests) bool { return slices.Equal(c, card.Chests) }))
		return trial, err
	})
}
