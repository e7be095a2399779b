package meteor

import (
	"math/big"
	"strings"
)

// A Multiple is an amount of pay in hundredths of the bet.
type Multiple int64

// Bet is the multiple that returns the bet and no more.
const Bet Multiple = 100

// String returns the multiple in bets, with no trailing zeros.
func (m Multiple) String() string {
	return strings.TrimSuffix(strings.TrimRight(big.NewRat(int64(m), int64(Bet)).FloatString(2), "0"), ".")
}

// MarshalJSON writes the multiple as a number of bets.
func (m Multiple) MarshalJSON() ([]byte, error) { return []byte(m.String()), nil }

// Pay is a card's pay table.
type Pay struct {
	Odds [Columns]Multiple // a chest's base is the sum of its columns' odds
	// An all-clear adds ClearBase, and ClearStep for each step by which the
	// longest chain exceeds ClearChain.
	ClearBase, ClearStep Multiple
	ClearChain           int
}

var standardPay = Pay{
	Odds:      [Columns]Multiple{80, 60, 40, 20, 40, 60, 80},
	ClearBase: 50 * Bet, ClearStep: 25 * Bet, ClearChain: 4,
}

// An Outcome is all that pay depends on. Chests are counted from the left.
type Outcome struct {
	Open  [Columns]bool  // by chest
	Hits  [Columns]uint8 // meteor hits, by chest
	Chain int            // the longest so far
	Clear bool           // the board is empty
}

// Payout returns what an outcome pays in all.
func (c *Card) Payout(o Outcome) Multiple {
	payout := c.ClearPay(o)
	for chest := range c.Chests.Len() {
		payout += c.ChestPay(o, chest)
	}
	return payout
}

// ChestBase returns what a chest pays when it opens without a meteor hit.
func (c *Card) ChestBase(chest int) Multiple {
	var base Multiple
	from, to := c.Chests.Span(chest)
	for _, odds := range c.Pay.Odds[from:to] {
		base += odds
	}
	return base
}

// ChestPay returns one chest's part of an outcome's payout.
func (c *Card) ChestPay(o Outcome, chest int) Multiple {
	if !o.Open[chest] {
		return 0
	}
	return c.ChestBase(chest) * (1 + Multiple(o.Hits[chest]))
}

// ClearPay returns the all-clear's part of an outcome's payout.
func (c *Card) ClearPay(o Outcome) Multiple {
	if !o.Clear {
		return 0
	}
	return c.Pay.ClearBase + c.Pay.ClearStep*Multiple(max(0, o.Chain-c.Pay.ClearChain))
}
