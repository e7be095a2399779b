package enumerate

import (
	"context"
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/figure"
	solver "github.com/lottaodds/lotta/enumerate/internal/chain"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A ChainQuestion asks for the odds of Chain Bomber, of which package chain is a model.
type ChainQuestion struct {
	Card    chain.Card
	Batches engine.Batches // nil means the real game's
	Drawn   []int          // the balls that have come, in order
	// Dealt plays every game on a fresh grid, with the card's pay and bombs. It can only be sampled.
	Dealt bool
}

// ChainOdds are the odds of a Chain Bomber game, over the draws that remain. Exact odds take
// every bomb to be black and know no odds-ups; sampled odds follow the whole model.
type ChainOdds struct {
	Question ChainQuestion // with its batches filled in
	Sampling Sampling      // zero if the odds are exact
	Draws    uint64        // the ordered draws that were counted, if they are

	BaseRate   Figure  // the payout rate before odds-ups
	PayoutRate *Figure // and with them; nil in exact odds, whose report shows a sampled one if it is put here
	Clear      Figure  // the chance of an all-clear
	AnyWin     Figure  // the chance of any payout
	AnyColumn  Figure  // the chance that some column is won
	MeanChain  Figure  // the mean of the longest chain

	Columns [chain.Columns]Figure // the chance that each is won
	Chains  []ChainCount          // the draws or trials by their longest chain; ascending, without zero counts
}

// Longest returns the chances that the longest chain has exactly a length, and at least that length.
func (o *ChainOdds) Longest(length int) (exactly, atLeast Figure) {
	var equal, reached uint64
	for _, count := range o.Chains {
		if count.Chain == length {
			equal = count.Draws
		}
		if count.Chain >= length {
			reached += count.Draws
		}
	}
	return o.share(equal), o.share(reached)
}

func (o *ChainOdds) share(count uint64) Figure { return o.Sampling.share(count, o.Draws) }

func (*ChainOdds) isOdds() {}

// Chain returns the exact odds of a Chain Bomber game with every bomb black, before odds-ups.
// That is a game of Meteor Bomber, so it is counted, stored and resumed as by [Meteor].
func Chain(ctx context.Context, question ChainQuestion, options Options) (*ChainOdds, error) {
	odds, _, err := question.count(ctx, options)
	return odds, err
}

// count also returns the draws that end in each way.
func (q ChainQuestion) count(ctx context.Context, options Options) (*ChainOdds, solver.Counts, error) {
	if q.Dealt {
		return nil, solver.Counts{}, onlySampled()
	}
	game, err := q.asMeteor()
	if err != nil {
		return nil, solver.Counts{}, err
	}
	draws, err := solver.Count(ctx, game, options.forBombers())
	if err != nil {
		return nil, draws, err
	}
	q.Batches = game.Batches()
	odds := &ChainOdds{Question: q, Draws: draws.Total()}
	odds.BaseRate, odds.MeanChain = sample.ExactMean(draws.Bases(), int64(meteor.Bet)), sample.ExactMean(draws.Chains(), 1)
	odds.fill(draws)
	return odds, draws, nil
}

// sample also returns the trials that end in each way.
func (q ChainQuestion) sample(ctx context.Context, sampling Sampling, options Options) (*ChainOdds, solver.Counts, error) {
	model := q
	if q.Dealt { // what is wrong with the rest of the question is wrong on any grid
		model.Card.Grid = chain.Deal(sample.Stream(0, 0))
	}
	game, err := model.asMeteor()
	if err != nil {
		return nil, solver.Counts{}, err
	}
	q.Batches = game.Batches()
	trials, err := solver.Sample(ctx, sampling.plan(options), q.Card, q.Dealt, q.Batches, q.Drawn)
	if err != nil {
		return nil, trials, err
	}
	odds := &ChainOdds{Question: q, Sampling: sampling}
	odds.PayoutRate = new(Figure)
	odds.BaseRate, *odds.PayoutRate, odds.MeanChain = trials.SampledMeans(game.Card())
	odds.fill(trials)
	return odds, trials, nil
}

// fill gives every figure that is a chance to odds that know their number of draws or trials.
func (o *ChainOdds) fill(counts solver.Counts) {
	o.Clear, o.AnyWin, o.AnyColumn = o.share(counts.Cleared()), o.share(counts.AnyWin()), o.share(counts.AnyColumn())
	for column := range o.Columns {
		o.Columns[column] = o.share(counts.Won(column))
	}
	o.Chains = chainCounts(counts.Chains())
}

func (q ChainQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	odds, _, err := q.sample(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	return odds, nil
}

// check plays with black bombs, as the count does.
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
	}, sample.Masses(draws.Bases(), int64(meteor.Bet)))
	check.compareRate("clear", engine.Say("All-clear rate"), exact.Clear, trials.Cleared())
	check.compareRate("any_column", engine.Say("Some column won"), exact.AnyColumn, trials.AnyColumn())
	for x, won := range exact.Columns {
		check.compareRate(fmt.Sprintf("column.%d", x+1), engine.Say("Column %d won", x+1), won, trials.Won(x))
	}
	check.compareMean(Comparison{
		Key: "mean_chain", Name: engine.Say("Mean longest chain"), Exact: exact.MeanChain, Sampled: sampled.MeanChain,
	}, sample.Masses(draws.Chains(), 1))
	for _, length := range []int{5, 10} { // the first odds-up, and the game's title
		_, atLeast := exact.Longest(length)
		check.compareRate(fmt.Sprintf("chain.%d", length), engine.Say("Chain of %d or more", length), atLeast, trials.ChainAtLeast(length))
	}
	check.compareRate("impossible", engine.Say("Impossible result"), figure.Ratio(0, 1), trials.Impossible(draws))
	return check, nil
}

// asMeteor returns the game without odds-ups and coloured bombs, and refuses a question that the rules do not allow.
func (q ChainQuestion) asMeteor() (meteor.Game, error) {
	if err := q.Card.Validate(); err != nil {
		return meteor.Game{}, err
	}
	game, err := meteor.NewGame(q.Card.Meteor(), q.Batches)
	if err != nil {
		return meteor.Game{}, err
	}
	return game.Draw(q.Drawn...)
}
