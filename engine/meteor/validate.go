package meteor

import (
	"cmp"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
)

// The limits of a pay table. Nothing in it is negative.
const (
	maxOdds       Multiple = cardfile.MaxOdds
	maxClearPay   Multiple = cardfile.MaxClearPay
	maxClearChain          = 99
)

// A Fault is one way in which a starting grid breaks the rules.
type Fault = struct {
	Err   *engine.Error // which counts lines as [Grid.Lines] does, from the top
	Cells Marks         // all the cells that take part
}

// Faults returns all that is wrong with a starting grid, in reading order.
func (g Grid) Faults() []Fault { return dialect.Faults(cardfile.GridOf(g)) }

// Missing returns the numbers of the wheel that are on no cell, in ascending order.
func (g Grid) Missing() []int { return cardfile.GridOf(g).Missing() }

// Validate refuses a card that the rules do not allow, with the first thing wrong with it.
func (c Card) Validate() error {
	if faults := c.Grid.Faults(); len(faults) > 0 {
		return faults[0].Err
	}
	if err := cmp.Or(widthsFault(c.Chests.Widths()), c.Pay.fault(), c.Rules.fault()); err != nil {
		return err
	}
	return nil
}

func (p *Pay) fault() *engine.Error {
	for x, odds := range p.Odds {
		if odds < 0 || odds > maxOdds {
			return engine.Errorf("the odds of column %d are not from 0 to %d", x+1, int(maxOdds/Bet))
		}
	}
	if min(p.ClearBase, p.ClearStep) < 0 || max(p.ClearBase, p.ClearStep) > maxClearPay {
		return engine.Errorf("the all-clear's base or step is not from 0 to %d", int(maxClearPay/Bet))
	}
	if p.ClearChain < 0 || p.ClearChain > maxClearChain {
		return chainOverLimit()
	}
	return nil
}

func chainOverLimit() *engine.Error {
	return engine.Errorf("the all-clear's chain is not from 0 to %d", maxClearChain)
}

func (r Rules) fault() *engine.Error {
	if r.Blast > Cross || r.Flight > Bounce {
		return engine.Errorf("there is no rule with blast %d and flight %d", int(r.Blast), int(r.Flight))
	}
	return nil
}
