package enumerate

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

func (q ChainQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	odds, _, err := q.sample(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	return odds, nil
}

// sample plays games with the plain engine, and also returns the trials that end in each way.
func (q ChainQuestion) sample(ctx context.Context, sampling Sampling, options Options) (*ChainOdds, chainCounts, error) {
	model := q
	if q.Dealt { // what is wrong with the rest of the question is wrong on any grid
		model.Card.Grid = chain.Deal(sample.Stream(0, 0))
	}
	game, err := model.asMeteor()
	if err != nil {
		return nil, chainCounts{}, err
	}
	q.Batches = game.Batches()
	trials, err := countTrials(ctx, sampling, options, sample.Each(q.play))
	if err != nil {
		return nil, chainCounts{}, err
	}
	counts, odds := chainCounts{trials}, &ChainOdds{Question: q, Sampling: sampling}
	counts.setChances(odds)

	// The intervals allow for an all-clear that no trial met, on top of the best odds-ups that one did.
	var bestOddsUps int64
	for e := range trials {
		bestOddsUps = max(bestOddsUps, int64(e.payout-e.base))
	}
	allClear := int64(game.Card().Payout(meteor.Outcome{Open: [meteor.Columns]bool(slices.Repeat([]bool{true}, meteor.Columns)), Clear: true}))
	odds.BaseRate = sampledMean(counts.bases(), allClear, int64(meteor.Bet))
	odds.PayoutRate = sampledMean(counts.Values(func(e chainEnding) int64 { return int64(e.payout) }), allClear+bestOddsUps, int64(meteor.Bet))
	odds.MeanChain = sampledMean(counts.chains(), int64(odds.Chains[len(odds.Chains)-1].Chain+unseenChain), 1)
	return odds, counts, nil
}

// play plays one game from its start, as the colours and odds-ups that came with the balls drawn are not known.
func (q ChainQuestion) play(random *rand.Rand) (chainEnding, error) {
	if q.Dealt {
		q.Card.Grid = chain.Deal(random)
	}
	// Among the balls of a whole draw, enough are always still in the wheel.
	rest := slices.DeleteFunc(engine.RandomDraw(random, q.Batches.Balls()), func(ball int) bool { return slices.Contains(q.Drawn, ball) })
	return endingOf(q.Card.Play(q.Batches, slices.Concat(q.Drawn, rest), random)), nil
}

// check plays with black bombs, as the count does. Progress starts again when the count ends.
func (q ChainQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	exact, draws, err := q.count(ctx, options)
	if err != nil {
		return nil, err
	}
	if err := q.Card.Set("bombs", "1 0 0 0"); err != nil {
		return nil, err
	}
	sampled, trials, err := q.sample(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	check := &Check{Odds: exact, Sampling: sampling}
	check.compareMean(Comparison{
		Key: "base_rate", Name: engine.Say("Rate before odds-ups"), Rate: true, Exact: exact.BaseRate, Sampled: sampled.BaseRate,
	}, massesOf(draws.bases(), float64(meteor.Bet)))
	check.compareRate("clear", engine.Say("All-clear rate"), exact.Clear, trials.cleared())
	check.compareRate("any_column", engine.Say("Some column won"), exact.AnyColumn, trials.anyWon())
	for x, won := range exact.Columns {
		check.compareRate(fmt.Sprintf("column.%d", x+1), engine.Say("Column %d won", x+1), won, trials.won(x))
	}
	check.compareMean(Comparison{
		Key: "mean_chain", Name: engine.Say("Mean longest chain"), Exact: exact.MeanChain, Sampled: sampled.MeanChain,
	}, massesOf(draws.chains(), 1))
	for _, length := range []int{5, 10} { // the first odds-up, and the game's title
		_, atLeast := exact.Longest(length)
		check.compareRate(fmt.Sprintf("chain.%d", length), engine.Say("Chain of %d or more", length), atLeast, trials.chainAtLeast(length))
	}
	// One game with an ending that the count never met proves the count wrong.
	check.compareRate("impossible", engine.Say("Impossible result"), chance(0, 1), trials.Where(func(e chainEnding) bool {
		e.payout = e.base
		return draws.Counts[e] == 0
	}))
	return check, nil
}

// massesOf returns the distribution of values that are counted in parts of a unit.
func massesOf(values sample.Counts[int64], parts float64) (masses []sample.Mass) {
	for _, value := range slices.Sorted(maps.Keys(values)) {
		masses = append(masses, sample.Mass{Value: float64(value) / parts, Weight: float64(values[value])})
	}
	return masses
}
