package enumerate

import (
	"context"
	"fmt"
	"slices"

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

	endings solver.Counts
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
	return o.Sampling.share(equal, o.Draws), o.Sampling.share(reached, o.Draws)
}

func (o *ChainOdds) chance(test func(solver.Ending) bool) Figure {
	return o.Sampling.share(o.endings.Where(test), o.Draws)
}

func (*ChainOdds) isOdds() {}

// Chain returns the exact odds of a Chain Bomber game with every bomb black, before odds-ups.
// That is a game of Meteor Bomber, so it is counted, stored and resumed as by [Meteor].
func Chain(ctx context.Context, q ChainQuestion, options Options) (*ChainOdds, error) {
	if q.Dealt {
		return nil, onlySampled()
	}
	game, err := q.asMeteor()
	if err != nil {
		return nil, err
	}
	draws, err := solver.Count(ctx, game, options.forBombers())
	if err != nil {
		return nil, err
	}
	q.Batches = game.Batches()
	odds := &ChainOdds{Question: q, Draws: draws.Total(), endings: draws}
	odds.BaseRate, odds.MeanChain = sample.ExactMean(solver.Bases(draws), int64(meteor.Bet)), sample.ExactMean(solver.Chains(draws), 1)
	odds.fill()
	return odds, nil
}

func (q ChainQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	model := q
	if q.Dealt { // what is wrong with the rest of the question is wrong on any grid
		model.Card.Grid = chain.Deal(sample.Stream(0, 0))
	}
	game, err := model.asMeteor()
	if err != nil {
		return nil, err
	}
	q.Batches = game.Batches()
	trials, err := solver.Sample(ctx, sampling.plan(options), q.Card, q.Dealt, q.Batches, q.Drawn)
	if err != nil {
		return nil, err
	}
	odds := &ChainOdds{Question: q, Sampling: sampling, PayoutRate: new(Figure), endings: trials}
	odds.BaseRate, *odds.PayoutRate, odds.MeanChain = solver.SampledMeans(trials, game.Card())
	odds.fill()
	return odds, nil
}

// fill works out every figure that is a chance.
func (o *ChainOdds) fill() {
	o.Clear = o.chance(func(e solver.Ending) bool { return !slices.Contains(e.Won[:], false) })
	o.AnyWin = o.chance(func(e solver.Ending) bool { return e.Base > 0 })
	o.AnyColumn = o.chance(func(e solver.Ending) bool { return slices.Contains(e.Won[:], true) })
	for x := range o.Columns {
		o.Columns[x] = o.chance(func(e solver.Ending) bool { return e.Won[x] })
	}
	o.Chains = chainCounts(solver.Chains(o.endings))
}

// check plays with black bombs, as the count does.
func (q ChainQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	black := q
	if err := black.Card.Set("bombs", "1 0 0 0"); err != nil {
		return nil, err
	}
	count := func(ctx context.Context, _ ChainQuestion, options Options) (*ChainOdds, error) {
		return Chain(ctx, q, options)
	}
	return solveAndCompare(ctx, black, count, sampling, options)
}

func (o *ChainOdds) compare(sampled *ChainOdds) *Check {
	check := &Check{Odds: o, Sampling: sampled.Sampling}
	check.compareMean(Comparison{
		Key: "base_rate", Name: engine.Say("Rate before odds-ups"), Rate: true, Exact: o.BaseRate, Sampled: sampled.BaseRate,
	}, sample.Masses(solver.Bases(o.endings), int64(meteor.Bet)))
	check.compareSampled("clear", engine.Say("All-clear rate"), o.Clear, sampled.Clear)
	check.compareSampled("any_column", engine.Say("Some column won"), o.AnyColumn, sampled.AnyColumn)
	for x, won := range o.Columns {
		check.compareSampled(fmt.Sprintf("column.%d", x+1), engine.Say("Column %d won", x+1), won, sampled.Columns[x])
	}
	check.compareMean(Comparison{
		Key: "mean_chain", Name: engine.Say("Mean longest chain"), Exact: o.MeanChain, Sampled: sampled.MeanChain,
	}, sample.Masses(solver.Chains(o.endings), 1))
	for _, length := range []int{5, 10} { // the first odds-up, and the game's title
		_, exact := o.Longest(length)
		_, reached := sampled.Longest(length)
		check.compareSampled(fmt.Sprintf("chain.%d", length), engine.Say("Chain of %d or more", length), exact, reached)
	}
	check.compareSampled("impossible", engine.Say("Impossible result"), figure.Ratio(0, 1), sampled.chance(func(e solver.Ending) bool {
		e.Payout = e.Base
		return o.endings[e] == 0
	}))
	return check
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
