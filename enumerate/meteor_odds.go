package enumerate

import "github.com/lottaodds/lotta/engine/meteor"

// MeteorOdds are the exact odds of a Meteor Bomber game, over the ordered draws
// that remain. Payouts and chains are those of the whole game.
type MeteorOdds struct {
	Game  meteor.Game
	Draws uint64

	PayoutRate Figure
	Clear      Figure // the chance of an all-clear
	ClearPay   Figure // the part of the payout rate that all-clears add
	MeanChain  Figure // the mean of the longest chain
	Chests     []ChestOdds
	Chains     []ChainCount  // ascending, without zero counts
	Payouts    []PayoutCount // ascending, without zero counts

	// Example draws are whole: they begin with the balls already drawn.
	TopDraw    []int   // reaches the last of Payouts
	ClearDraws [][]int // up to five all-clears, the best paid first

	// Next holds the reach: the odds after each ball that may come next. It is set
	// when some ball has been drawn and one more completes a batch.
	Next []NextBall
}

func (*MeteorOdds) isOdds() {}

// ChestOdds are the odds of one chest.
type ChestOdds struct {
	Open Figure // the chance that it opens
	Pay  Figure // the part of the payout rate that it pays
}

// A ChainCount is the number of draws with some longest chain.
type ChainCount struct {
	Chain int
	Draws uint64
}

// A PayoutCount is the number of draws with some payout.
type PayoutCount struct {
	Payout meteor.Multiple
	Draws  uint64
}

// NextBall holds the odds of a game given its next ball.
type NextBall struct {
	Ball       int
	After      meteor.Game
	PayoutRate Figure
	Clear      Figure
}

// Chance returns draws as a share of o.Draws.
func (o *MeteorOdds) Chance(draws uint64) Figure { return chance(draws, o.Draws) }

// AtLeastTimes returns the chance that the game pays bets times the bet, or more.
func (o *MeteorOdds) AtLeastTimes(bets int) Figure {
	return o.AtLeast(meteor.Multiple(bets) * meteor.Bet)
}

// AtLeast returns the chance that the game pays payout or more. A payout is in hundredths
// of the bet, so AtLeast(3) is 0.03×; for 3×, see [MeteorOdds.AtLeastTimes].
func (o *MeteorOdds) AtLeast(payout meteor.Multiple) Figure {
	return o.Chance(paidAtLeast(o.Payouts, payout))
}
