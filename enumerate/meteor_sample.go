package enumerate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// MeteorFigures are what a sample of Meteor Bomber games shows.
type MeteorFigures struct {
	PayoutRate Figure
	Clear      Figure // the chance of an all-clear
	AnyWin     Figure // the chance of any payout
	MeanChain  Figure // the mean of the longest chain
}

// A MeteorSample holds the sampled odds of a game over the draws that remain.
// Payouts and chains are those of the whole game.
type MeteorSample struct {
	Game meteor.Game
	Sampling
	MeteorFigures
	Chests  []Figure      // the chance that each opens
	Payouts []PayoutCount // in trials; ascending, without zero counts
}

// AtLeastTimes returns the sampled chance that the game pays bets times the bet, or more.
func (s *MeteorSample) AtLeastTimes(bets int) Figure {
	return s.AtLeast(meteor.Multiple(bets) * meteor.Bet)
}

// AtLeast returns the sampled chance that the game pays payout or more, in hundredths of the bet.
func (s *MeteorSample) AtLeast(payout meteor.Multiple) Figure {
	return s.rate(paidAtLeast(s.Payouts, payout))
}

// SimulateMeteor plays a game to its end many times with the fast engine.
func SimulateMeteor(ctx context.Context, game meteor.Game, sampling Sampling, options Options) (*MeteorSample, error) {
	counts, err := countTrials(ctx, sampling, options, fastMeteor(game))
	if err != nil {
		return nil, err
	}
	trials := meteorCounts{counts}
	result := &MeteorSample{Game: game, Sampling: sampling, MeteorFigures: trials.figures(game.Card()), Payouts: trials.payouts()}
	for chest := range game.Card().Chests.Len() {
		result.Chests = append(result.Chests, sampling.rate(trials.opened(chest)))
	}
	return result, nil
}

// fastMeteor plays a game to its end with the bit-packed engine, a block at a time.
func fastMeteor(game meteor.Game) func() sample.Player[meteorTrial] {
	card := game.Card()
	position, mirrored := game.Position()
	return func() sample.Player[meteorTrial] {
		player := kernel.NewPlayer(kernel.Backends()[0])
		return func(random *rand.Rand, trials int, counts sample.Counts[meteorTrial]) error {
			player.Play(random, slices.Repeat([]*meteor.Position{&position}, trials), func(_ int, outcome meteor.Outcome) {
				if mirrored {
					mirror(&outcome, card)
				}
				counts[trialOf(card, outcome)]++
			})
			return nil
		}
	}
}
