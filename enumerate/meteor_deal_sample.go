package enumerate

import (
	"context"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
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
	card := dealer.Card(sample.Stream(0, 0))
	if card.Rules = games.Rules; games.Pay != nil {
		card.Pay = *games.Pay
	}
	model, err := meteor.NewGame(card, games.Batches)
	if err != nil {
		return nil, err
	}
	games.Batches, games.Pay = model.Batches(), &model.Card().Pay
	counts, err := countTrials(ctx, sampling, options, dealtMeteor(dealer.Card, model))
	if err != nil {
		return nil, err
	}
	result := &DealSample{Games: games, Sampling: sampling, MeteorFigures: meteorCounts{counts}.figures(model.Card())}
	for _, chests := range dealer.Patterns() {
		own, trials := sample.Counts[meteorTrial]{}, uint64(0)
		for trial, count := range counts {
			if trial.borders == bordersOf(chests) {
				own[trial], trials = count, trials+count
			}
		}
		if trials > 0 {
			result.Patterns = append(result.Patterns, PatternSample{chests, int64(trials), meteorCounts{own}.figures(model.Card())})
		}
	}
	return result, nil
}

// dealtMeteor plays games like the model, each on a card from deal, with the bit-packed engine.
func dealtMeteor(deal func(*rand.Rand) meteor.Card, model meteor.Game) func() sample.Player[meteorTrial] {
	const cardsAtOnce = 512 // cards dealt at a time: enough to fill the engine, and few enough to stay in cache
	start, _ := model.Position()
	return func() sample.Player[meteorTrial] {
		player, card := kernel.NewPlayer(kernel.Backends()[0]), *model.Card()
		positions := make([]*meteor.Position, cardsAtOnce)
		for i := range positions {
			positions[i] = new(start)
		}
		return func(random *rand.Rand, trials int, counts sample.Counts[meteorTrial]) error {
			for ; trials > 0; trials -= cardsAtOnce {
				dealt := positions[:min(trials, cardsAtOnce)]
				for _, position := range dealt {
					fresh := deal(random)
					position.Board, position.Chests = fresh.Grid.Board(), fresh.Chests
				}
				player.Play(random, dealt, func(game int, outcome meteor.Outcome) {
					card.Chests = dealt[game].Chests
					trial := trialOf(&card, outcome)
					trial.borders = bordersOf(card.Chests)
					counts[trial]++
				})
			}
			return nil
		}
	}
}

// bordersOf returns a bit for each column at which a chest starts.
func bordersOf(chests meteor.Chests) (borders uint8) {
	for _, width := range chests.Widths() {
		borders = (borders<<1 | 1) << (width - 1)
	}
	return borders
}
