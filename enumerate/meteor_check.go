package enumerate

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// CheckMeteor tests a game's exact odds against games of the plain engine, which
// shares no move with the exact walk. Progress starts again when the walk ends.
func CheckMeteor(ctx context.Context, game meteor.Game, sampling Sampling, options Options) (*Check, error) {
	if err := sampling.validate(); err != nil {
		return nil, err // before the walk, which is slow
	}
	odds, err := Meteor(ctx, game, options)
	if err != nil {
		return nil, err
	}
	counts, err := countTrials(ctx, sampling, options, plainMeteor(game))
	if err != nil {
		return nil, err
	}
	return compareMeteor(odds, sampling, meteorCounts{counts}), nil
}

// plainMeteor plays a game to its end with the plain engine.
func plainMeteor(game meteor.Game) func() sample.Player[meteorTrial] {
	drawn, balls := game.Balls(), game.Batches().Balls()
	return sample.Each(func(random *rand.Rand) (meteorTrial, error) {
		// Among the balls of a whole draw, enough are always still in the wheel.
		rest := slices.DeleteFunc(engine.RandomDraw(random, balls), func(ball int) bool { return slices.Contains(drawn, ball) })
		end, err := game.Draw(rest[:balls-len(drawn)]...)
		return trialOf(game.Card(), end.Outcome()), err
	})
}

func compareMeteor(odds *MeteorOdds, sampling Sampling, counts meteorCounts) *Check {
	var payouts, chains []sample.Mass
	knownPayout, knownChain := map[meteor.Multiple]bool{}, map[int]bool{}
	for _, count := range odds.Payouts {
		payouts = append(payouts, sample.Mass{Value: float64(count.Payout) / float64(meteor.Bet), Weight: float64(count.Draws)})
		knownPayout[count.Payout] = true
	}
	for _, count := range odds.Chains {
		chains = append(chains, sample.Mass{Value: float64(count.Chain), Weight: float64(count.Draws)})
		knownChain[count.Chain] = true
	}
	check, sampled, paid := &Check{Odds: odds, Sampling: sampling}, counts.figures(odds.Game.Card()), counts.payouts()
	check.compareMean(Comparison{
		Key: "payout_rate", Name: engine.Say("Payout rate"), Rate: true, Exact: odds.PayoutRate, Sampled: sampled.PayoutRate,
	}, payouts)
	check.compareRate("clear", engine.Say("All-clear rate"), odds.Clear, counts.cleared())
	check.compareRate("any_win", engine.Say("Any win"), odds.AtLeast(1), paidAtLeast(paid, 1))
	for _, payout := range []meteor.Multiple{meteor.Bet, 3 * meteor.Bet, 10 * meteor.Bet} {
		check.compareRate("at_least."+payout.String(), engine.Say("At least %s×", payout.String()), odds.AtLeast(payout), paidAtLeast(paid, payout))
	}
	for chest, exact := range odds.Chests {
		check.compareRate(fmt.Sprintf("chest.%d", chest+1), engine.Say("Chest %d opens", chest+1), exact.Open, counts.opened(chest))
	}
	check.compareMean(Comparison{
		Key: "mean_chain", Name: engine.Say("Mean longest chain"), Exact: odds.MeanChain, Sampled: sampled.MeanChain,
	}, chains)
	// One game with a payout or a chain that the walk never met proves the walk wrong.
	check.compareRate("impossible", engine.Say("Impossible result"), odds.Chance(0), counts.Where(func(t meteorTrial) bool {
		return !knownPayout[meteor.Multiple(t.payout)] || !knownChain[int(t.chain)]
	}))
	return check
}
