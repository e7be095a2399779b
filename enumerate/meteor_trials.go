package enumerate

import (
	"maps"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A meteorTrial is the part of an outcome that a sample reports.
type meteorTrial struct {
	payout  int32 // a meteor.Multiple; the narrow fields make one word, which hashes fastest
	chain   uint8
	open    uint8 // a bit for each chest
	clear   bool
	borders uint8 // the chests of a dealt card, by bordersOf
}

func trialOf(card *meteor.Card, outcome meteor.Outcome) meteorTrial {
	trial := meteorTrial{payout: int32(card.Payout(outcome)), chain: uint8(outcome.Chain), clear: outcome.Clear}
	for chest, open := range outcome.Open {
		if open {
			trial.open |= 1 << chest
		}
	}
	return trial
}

// The interval of the mean chain allows for one this much longer than any in the sample.
const unseenChain = 10

type meteorCounts struct{ sample.Counts[meteorTrial] }

// figures returns the figures of one or more trials, on cards with the same pay table as this one.
func (c meteorCounts) figures(card *meteor.Card) MeteorFigures {
	var trials Sampling
	var longest int
	var richestChests meteor.Multiple
	for trial, count := range c.Counts {
		trials.Trials += int64(count)
		longest = max(longest, int(trial.chain))
		clearPay := card.ClearPay(meteor.Outcome{Clear: trial.clear, Chain: int(trial.chain)})
		richestChests = max(richestChests, meteor.Multiple(trial.payout)-clearPay)
	}
	// The interval allows for a jackpot that no trial met: the best of all that they did meet, at once.
	var allChests meteor.Multiple
	for _, odds := range card.Pay.Odds {
		allChests += odds
	}
	jackpot := card.ClearPay(meteor.Outcome{Clear: true, Chain: longest}) + max(richestChests, allChests)
	return MeteorFigures{
		PayoutRate: sampledMean(c.Values(func(t meteorTrial) int64 { return int64(t.payout) }), int64(jackpot), int64(meteor.Bet)),
		Clear:      trials.rate(c.cleared()),
		AnyWin:     trials.rate(c.Where(func(t meteorTrial) bool { return t.payout > 0 })),
		MeanChain:  sampledMean(c.Values(func(t meteorTrial) int64 { return int64(t.chain) }), int64(longest+unseenChain), 1),
	}
}

func (c meteorCounts) cleared() uint64 { return c.Where(func(t meteorTrial) bool { return t.clear }) }

func (c meteorCounts) opened(chest int) uint64 {
	return c.Where(func(t meteorTrial) bool { return t.open>>chest&1 != 0 })
}

func (c meteorCounts) payouts() (payouts []PayoutCount) {
	values := c.Values(func(t meteorTrial) int64 { return int64(t.payout) })
	for _, payout := range slices.Sorted(maps.Keys(values)) {
		payouts = append(payouts, PayoutCount{meteor.Multiple(payout), values[payout]})
	}
	return payouts
}

func paidAtLeast(payouts []PayoutCount, payout meteor.Multiple) (draws uint64) {
	for _, count := range payouts {
		if count.Payout >= payout {
			draws += count.Draws
		}
	}
	return draws
}
