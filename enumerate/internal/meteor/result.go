package meteor

import (
	"iter"
	"math/big"
	"math/bits"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A Result is a game with the tally of its canonical position.
type Result struct {
	Game     meteor.Game
	tally    walk.Tally
	mirrored bool
}

// An Ending is a line of a tally in the terms of one card.
type Ending struct {
	meteor.Outcome
	Payout meteor.Multiple
	Draws  uint64
	path   kernel.Path // on the canonical position
}

// Endings yields every way in which the game can end.
func (r Result) Endings() iter.Seq[Ending] {
	return func(yield func(Ending) bool) {
		card := r.Game.Card()
		for _, line := range r.tally {
			outcome := line.Score.Outcome(card.Chests.Len())
			if r.mirrored {
				mirror(&outcome, card.Chests)
			}
			if !yield(Ending{outcome, card.Payout(outcome), line.Ways, line.Path}) {
				return
			}
		}
	}
}

// mirror turns the outcome of a mirrored position into that of the card.
func mirror(outcome *meteor.Outcome, chests meteor.Chests) {
	slices.Reverse(outcome.Open[:chests.Len()])
	slices.Reverse(outcome.Hits[:chests.Len()])
}

// Summary prices the game's endings, exactly.
func (r Result) Summary() *Summary {
	var clearPay paySum
	var chestPay [meteor.Columns]paySum
	card, s := r.Game.Card(), newSummary()
	for e := range r.Endings() {
		s.add(trialOf(e.Outcome, e.Payout), e.Draws)
		clearPay.add(card.ClearPay(e.Outcome), e.Draws)
		for chest := range card.Chests.Len() {
			chestPay[chest].add(card.ChestPay(e.Outcome, chest), e.Draws)
		}
	}
	s.Figures = Figures{
		PayoutRate: sample.ExactMean(s.Payouts, int64(meteor.Bet)),
		Clear:      figure.Ratio(s.Clears, s.Games),
		AnyWin:     figure.Ratio(s.AtLeast(1), s.Games),
		MeanChain:  sample.ExactMean(s.Chains, 1),
	}
	s.ClearPay = new(clearPay.rate(s.Games))
	for chest := range card.Chests.Len() {
		s.ChestPay[chest] = new(chestPay[chest].rate(s.Games))
	}
	return s
}

// A paySum adds up pay over draws. The largest pay tables need more than 64 bits.
type paySum struct{ High, Low uint64 }

func (s *paySum) add(pay meteor.Multiple, draws uint64) {
	high, low := bits.Mul64(uint64(pay), draws)
	low, carry := bits.Add64(s.Low, low, 0)
	s.High, s.Low = s.High+high+carry, low
}

// rate returns the sum divided by draws, in bets.
func (s *paySum) rate(draws uint64) figure.Figure {
	sum := new(big.Int).SetUint64(s.High)
	sum.Lsh(sum, 64).Add(sum, new(big.Int).SetUint64(s.Low))
	return figure.Exact(new(big.Rat).SetFrac(sum, new(big.Int).SetUint64(draws*uint64(meteor.Bet))))
}
