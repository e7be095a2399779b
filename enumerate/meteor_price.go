package enumerate

import (
	"maps"
	"math/big"
	"math/bits"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
)

// An ending is a line of a tally in the terms of one card.
type ending struct {
	outcome meteor.Outcome
	payout  meteor.Multiple
	draws   uint64
	path    kernel.Path // on the canonical position
}

func unpack(card *meteor.Card, tally walk.Tally, mirrored bool) []ending {
	endings := make([]ending, len(tally))
	for i, line := range tally {
		outcome := line.Score.Outcome(card.Chests.Len())
		if mirrored {
			mirror(&outcome, card)
		}
		endings[i] = ending{outcome, card.Payout(outcome), line.Ways, line.Path}
	}
	return endings
}

// mirror turns the outcome of a mirrored position into that of the card.
func mirror(outcome *meteor.Outcome, card *meteor.Card) {
	slices.Reverse(outcome.Open[:card.Chests.Len()])
	slices.Reverse(outcome.Hits[:card.Chests.Len()])
}

// price turns the endings of a game into its figures.
func price(game meteor.Game, endings []ending) *MeteorOdds {
	card, odds := game.Card(), &MeteorOdds{Game: game}
	var (
		clears, chainSum uint64
		opens            [meteor.Columns]uint64
		pay, clearPay    paySum
		chestPay         [meteor.Columns]paySum
		chains           = map[int]uint64{}
		payouts          = map[meteor.Multiple]uint64{}
	)
	for _, e := range endings {
		odds.Draws += e.draws
		chains[e.outcome.Chain] += e.draws
		chainSum += uint64(e.outcome.Chain) * e.draws
		payouts[e.payout] += e.draws
		pay.add(e.payout, e.draws)
		if e.outcome.Clear {
			clears += e.draws
			clearPay.add(card.ClearPay(e.outcome), e.draws)
		}
		for chest := range card.Chests.Len() {
			if e.outcome.Open[chest] {
				opens[chest] += e.draws
				chestPay[chest].add(card.ChestPay(e.outcome, chest), e.draws)
			}
		}
	}

	odds.PayoutRate, odds.ClearPay = pay.rate(odds.Draws), clearPay.rate(odds.Draws)
	odds.Clear, odds.MeanChain = odds.Chance(clears), odds.Chance(chainSum)
	for chest := range card.Chests.Len() {
		odds.Chests = append(odds.Chests, ChestOdds{odds.Chance(opens[chest]), chestPay[chest].rate(odds.Draws)})
	}
	for _, chain := range slices.Sorted(maps.Keys(chains)) {
		odds.Chains = append(odds.Chains, ChainCount{chain, chains[chain]})
	}
	for _, payout := range slices.Sorted(maps.Keys(payouts)) {
		odds.Payouts = append(odds.Payouts, PayoutCount{payout, payouts[payout]})
	}
	return odds
}

// A paySum adds up pay over draws. The largest pay tables need more than 64 bits.
type paySum struct{ high, low uint64 }

func (s *paySum) add(pay meteor.Multiple, draws uint64) {
	high, low := bits.Mul64(uint64(pay), draws)
	low, carry := bits.Add64(s.low, low, 0)
	s.high, s.low = s.high+high+carry, low
}

// rate returns the sum divided by draws, in bets.
func (s *paySum) rate(draws uint64) Figure {
	sum := new(big.Int).SetUint64(s.high)
	sum.Lsh(sum, 64).Add(sum, new(big.Int).SetUint64(s.low))
	return exact(new(big.Rat).SetFrac(sum, new(big.Int).SetUint64(draws*uint64(meteor.Bet))))
}
