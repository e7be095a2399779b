// Package chain counts and samples the ways in which a game of Chain Bomber ends.
package chain

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/figure"
	solver "github.com/lottaodds/lotta/enumerate/internal/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// An ending is the part of an outcome that odds report.
type ending struct {
	base, payout int32 // in hundredths of the bet
	won          [chain.Columns]bool
	chain        uint8
}

func endingOf(o chain.Outcome) ending {
	return ending{int32(o.Base), int32(o.Payout), o.Won, uint8(o.Chain)}
}

// Counts hold the draws, or the trials, that end in each way.
type Counts struct{ sample.Counts[ending] }

// Count counts every draw of a game on the card that [chain.Card.Meteor] gives.
func Count(ctx context.Context, game meteor.Game, options solver.Options) (Counts, error) {
	results, err := solver.Count(ctx, []meteor.Game{game}, options)
	if err != nil {
		return Counts{}, err
	}
	counts := sample.Counts[ending]{}
	for e := range results[0].Endings() {
		counts[endingOf(chain.Outcome{Won: [chain.Columns]bool(e.Open[:]), Chain: e.Chain, Base: e.Payout, Payout: e.Payout})] += e.Draws
	}
	return Counts{counts}, nil
}

// Sample plays games with the plain engine, on the card or on fresh grids with its pay and bombs.
// Each is played from its start, as the colours and odds-ups that came with the balls drawn are not known.
func Sample(ctx context.Context, plan sample.Plan, card chain.Card, dealt bool, batches engine.Batches, drawn []int) (Counts, error) {
	counts, err := sample.Count(ctx, plan, func() sample.Player[ending] {
		own := card // each thread deals on a card of its own
		return sample.Each(func(random *rand.Rand) (ending, error) {
			if dealt {
				own.Grid = chain.Deal(random)
			}
			balls := slices.Concat(drawn, engine.RestOfDraw(random, batches.Balls(), drawn))
			return endingOf(own.Play(batches, balls, random)), nil
		})()
	})
	return Counts{counts}, err
}

// Cleared returns the number of all-clears.
func (c Counts) Cleared() uint64 {
	return c.Where(func(e ending) bool { return !slices.Contains(e.won[:], false) })
}

// AnyColumn returns the number of games in which some column is won.
func (c Counts) AnyColumn() uint64 {
	return c.Where(func(e ending) bool { return slices.Contains(e.won[:], true) })
}

// AnyWin returns the number of games that pay.
func (c Counts) AnyWin() uint64 { return c.Where(func(e ending) bool { return e.base > 0 }) }

// Won returns the number of games in which a column is won.
func (c Counts) Won(column int) uint64 { return c.Where(func(e ending) bool { return e.won[column] }) }

// ChainAtLeast returns the number of games with a chain of some length or more.
func (c Counts) ChainAtLeast(length int) uint64 {
	return c.Where(func(e ending) bool { return int(e.chain) >= length })
}

// Impossible returns the number of trials with an ending that a count never met.
func (c Counts) Impossible(draws Counts) uint64 {
	return c.Where(func(e ending) bool {
		e.payout = e.base
		return draws.Counts[e] == 0
	})
}

// Bases returns the games by their payouts before odds-ups.
func (c Counts) Bases() sample.Counts[int64] {
	return c.Values(func(e ending) int64 { return int64(e.base) })
}

// Chains returns the games by their longest chains.
func (c Counts) Chains() sample.Counts[int64] {
	return c.Values(func(e ending) int64 { return int64(e.chain) })
}

// SampledMeans returns the means of trials on a card. The intervals of the rates allow for
// an all-clear that no trial met, on top of the best odds-ups that one did.
func (c Counts) SampledMeans(card *meteor.Card) (baseRate, payoutRate, chain figure.Figure) {
	var bestOddsUps, longest int64
	for e := range c.Counts {
		bestOddsUps, longest = max(bestOddsUps, int64(e.payout-e.base)), max(longest, int64(e.chain))
	}
	allClear := int64(card.Pay.ClearBase)
	for _, odds := range card.Pay.Odds {
		allClear += int64(odds)
	}
	payouts := c.Values(func(e ending) int64 { return int64(e.payout) })
	return sample.Mean(c.Bases(), allClear, int64(meteor.Bet)),
		sample.Mean(payouts, allClear+bestOddsUps, int64(meteor.Bet)),
		sample.Mean(c.Chains(), longest+solver.UnseenChain, 1)
}
