package enumerate

import (
	"context"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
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

	BaseRate   Figure // the payout rate before odds-ups
	PayoutRate Figure // and with them; zero in exact odds, whose report shows a sampled one if it is put here
	Clear      Figure // the chance of an all-clear
	AnyColumn  Figure // the chance that some column is won
	MeanChain  Figure // the mean of the longest chain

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

// share returns the chance of some of the draws or trials.
func (o *ChainOdds) share(count uint64) Figure {
	if o.Sampling.Trials > 0 {
		return o.Sampling.rate(count)
	}
	return chance(count, o.Draws)
}

func (*ChainOdds) isOdds() {}

// Chain returns the exact odds of a Chain Bomber game with every bomb black, before odds-ups.
// That is a game of Meteor Bomber, so it is counted, stored and resumed as by [Meteor].
func Chain(ctx context.Context, question ChainQuestion, options Options) (*ChainOdds, error) {
	odds, _, err := question.count(ctx, options)
	return odds, err
}

// count also returns the draws that end in each way.
func (q ChainQuestion) count(ctx context.Context, options Options) (*ChainOdds, chainCounts, error) {
	if q.Dealt {
		return nil, chainCounts{}, engine.Errorf("fresh deals can only be sampled").WithHint("give a card")
	}
	game, err := q.asMeteor()
	if err != nil {
		return nil, chainCounts{}, err
	}
	position, mirrored := game.Position()
	tallies, err := options.tallies(ctx, []meteor.Position{position})
	if err != nil {
		return nil, chainCounts{}, err
	}
	var pay paySum
	var chainSum uint64
	counts, odds := chainCounts{map[chainEnding]uint64{}}, &ChainOdds{Question: q}
	for _, e := range unpack(game.Card(), tallies[0], mirrored) {
		counts.Counts[endingOf(chain.Outcome{Won: [chain.Columns]bool(e.outcome.Open[:]), Chain: e.outcome.Chain, Base: e.payout, Payout: e.payout})] += e.draws
		pay.add(e.payout, e.draws)
		chainSum += uint64(e.outcome.Chain) * e.draws
		odds.Draws += e.draws
	}
	odds.Question.Batches = game.Batches()
	odds.BaseRate, odds.MeanChain = pay.rate(odds.Draws), chance(chainSum, odds.Draws)
	counts.setChances(odds)
	return odds, counts, nil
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
