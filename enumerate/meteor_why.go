package enumerate

import (
	"cmp"
	"context"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/figure"
	solver "github.com/lottaodds/lotta/enumerate/internal/meteor"
)

// NumberOdds are a Meteor Bomber game's PayoutRate and its chance of an all-clear (Clear),
// given that a Number falls in the batch that is due.
type NumberOdds = solver.Number

// MeteorNumbers returns the exact odds of each number that is still in the wheel, ascending. Their mean
// is the odds of the game. They take about half as long again as [Meteor], and are stored and resumed likewise.
func MeteorNumbers(ctx context.Context, game meteor.Game, options Options) ([]NumberOdds, error) {
	return solver.Numbers(ctx, game, options.forBombers())
}

// SampleMeteorNumbers estimates [MeteorNumbers] from one sample. It leaves out any number that no trial drew in time.
func SampleMeteorNumbers(ctx context.Context, game meteor.Game, sampling Sampling, options Options) ([]NumberOdds, error) {
	if err := sampling.validate(); err != nil {
		return nil, err
	}
	return solver.SampleNumbers(ctx, sampling.plan(options), game)
}

// ChangeOdds say what a single change of its card would do to a Meteor Bomber game.
type ChangeOdds struct {
	meteor.Change
	Game       meteor.Game // on the changed card, after the same balls
	Gain       Figure      // its payout rate less that of the game as it is
	PayoutRate Figure      // the game's own, with the gain
	Trials     int64       // the draws that were sampled, which are always the same
}

// MeteorChanges samples each of [meteor.Card.SingleChanges] on the same draws, or finds them in the
// store, and returns the greatest gain first. The odds are the game's own, exact or sampled.
func MeteorChanges(ctx context.Context, odds *MeteorOdds, options Options) (changes []ChangeOdds, err error) {
	var games []meteor.Game
	for _, change := range odds.Game.Card().SingleChanges() {
		game, _ := meteor.NewGame(change.Card, odds.Game.Batches()) // no such change breaks a rule
		game, _ = game.Draw(odds.Game.Balls()...)
		changes, games = append(changes, ChangeOdds{Change: change, Game: game, Trials: solver.GainTrials}), append(games, game)
	}
	gains, err := solver.Gains(ctx, odds.Game, games, options.forBombers())
	if err != nil {
		return nil, err
	}
	rate := odds.PayoutRate.Value()
	least, most, sampled := odds.PayoutRate.Interval()
	if !sampled {
		least, most = rate, rate
	}
	for i, gain := range gains {
		low, high, _ := gain.Interval()
		changes[i].Gain, changes[i].PayoutRate = gain, figure.Sampled(max(rate+gain.Value(), 0), max(least+low, 0), max(most+high, 0))
	}
	slices.SortStableFunc(changes, func(a, b ChangeOdds) int { return cmp.Compare(b.Gain.Value(), a.Gain.Value()) })
	return changes, nil
}

// MeteorWhy says why a Meteor Bomber card is as good as it is.
type MeteorWhy struct {
	*MeteorOdds
	Numbers []NumberOdds
	Changes []ChangeOdds
}

// ExplainMeteor does [Meteor], [MeteorNumbers] and [MeteorChanges] as one piece of work.
func ExplainMeteor(ctx context.Context, game meteor.Game, options Options) (why MeteorWhy, err error) {
	quiet := options
	quiet.Note = nil // the longest part speaks for the whole
	if why.MeteorOdds, err = Meteor(ctx, game, quiet.part(0, 0.3)); err != nil {
		return why, err
	}
	if why.Numbers, err = MeteorNumbers(ctx, game, options.part(0.3, 0.8)); err != nil {
		return why, err
	}
	why.Changes, err = MeteorChanges(ctx, why.MeteorOdds, options.part(0.8, 1))
	return why, err
}
