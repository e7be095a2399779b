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

// An Ending is the part of an outcome that odds report.
type Ending struct {
	Base, Payout int32 // in hundredths of the bet
	Won          [chain.Columns]bool
	Chain        uint8
}

func endingOf(o chain.Outcome) Ending {
	return Ending{int32(o.Base), int32(o.Payout), o.Won, uint8(o.Chain)}
}

// Counts hold the draws, or the trials, that end in each way.
type Counts = sample.Counts[Ending]

// Count counts every draw of a game on the card that [chain.Card.Meteor] gives.
func Count(ctx context.Context, game meteor.Game, options solver.Options) (Counts, error) {
	result, err := solver.CountOne(ctx, game, options)
	if err != nil {
		return nil, err
	}
	counts := Counts{}
	for e := range result.Endings() {
		counts[Ending{int32(e.Payout), int32(e.Payout), [chain.Columns]bool(e.Open[:]), uint8(e.Chain)}] += e.Draws
	}
	return counts, nil
}

// Sample plays games with the plain engine, on the card or on fresh grids with its pay and bombs.
// Each is played from its start, as the colours and odds-ups that came with the balls drawn are not known.
func Sample(ctx context.Context, plan sample.Plan, card chain.Card, dealt bool, batches engine.Batches, drawn []int) (Counts, error) {
	return sample.Count(ctx, plan, func() sample.Player[Ending] {
		own := card // each thread deals on a card of its own
		return sample.Each(func(random *rand.Rand) Ending {
			if dealt {
				own.Grid = chain.Deal(random)
			}
			balls := slices.Concat(drawn, engine.RestOfDraw(random, batches.Balls(), drawn))
			return endingOf(own.Play(batches, balls, random))
		})()
	})
}

// Bases returns the games by their payouts before odds-ups.
func Bases(c Counts) sample.Counts[int64] {
	return c.Values(func(e Ending) int64 { return int64(e.Base) })
}

// Chains returns the games by their longest chains.
func Chains(c Counts) sample.Counts[int64] {
	return c.Values(func(e Ending) int64 { return int64(e.Chain) })
}

// SampledMeans returns the means of trials on a card. The intervals of the rates allow for
// an all-clear that no trial met, on top of the best odds-ups that one did.
func SampledMeans(c Counts, card *meteor.Card) (baseRate, payoutRate, chain figure.Figure) {
	var bestOddsUps, longest int64
	for e := range c {
		bestOddsUps, longest = max(bestOddsUps, int64(e.Payout-e.Base)), max(longest, int64(e.Chain))
	}
	allClear := int64(card.Pay.ClearBase)
	for _, odds := range card.Pay.Odds {
		allClear += int64(odds)
	}
	payouts := c.Values(func(e Ending) int64 { return int64(e.Payout) })
	return sample.Mean(Bases(c), allClear, int64(meteor.Bet)),
		sample.Mean(payouts, allClear+bestOddsUps, int64(meteor.Bet)),
		sample.Mean(Chains(c), longest+solver.UnseenChain, 1)
}
