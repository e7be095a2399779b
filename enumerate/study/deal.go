package study

import (
	"context"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

// MaxDealt is the most cards that one [Dealing] may ask for.
const MaxDealt = 100_000

// A Dealing asks for some random cards. The same seed gives the same cards,
// whatever the options, and a larger count only adds to them.
type Dealing struct {
	Deal  meteor.Deal
	Count int
	Seed  uint64
	// If Target is set, only cards whose exact payout rate is within Tolerance of it count.
	Target, Tolerance *big.Rat
	// Say puts the cards' titles into a language. If it is nil they are in English.
	Say func(engine.Message) string
}

// A DealtCard is one card of a [Dealing].
type DealtCard struct {
	Card meteor.Card
	Odds *enumerate.MeteorOdds // nil without a target
}

// Validate refuses a count, target or tolerance that is out of range.
func (d Dealing) Validate() error {
	if d.Count < 1 || d.Count > MaxDealt {
		return engine.Errorf("the number of cards must be from 1 to %d", MaxDealt)
	}
	if d.Target != nil && (d.Tolerance == nil || d.Tolerance.Cmp(big.NewRat(1, 1000)) < 0) {
		return engine.Errorf("the tolerance must be at least 0.1%%")
	}
	return validateTarget(d.Target)
}

func validateTarget(target *big.Rat) error {
	if target != nil && (target.Sign() < 0 || target.Cmp(big.NewRat(10, 1)) > 0) {
		return engine.Errorf("the target must be from 0%% to 1000%%")
	}
	return nil
}

// Run deals the cards, and hands each to keep as soon as it has it. It gives
// up with an error if it looks too long for a card on target.
func (d Dealing) Run(ctx context.Context, options enumerate.Options, keep func(DealtCard) error) error {
	if err := d.Validate(); err != nil {
		return err
	}
	dealer, err := meteor.NewDealer(d.Deal)
	if err != nil {
		return err
	}
	if d.Say == nil {
		d.Say = engine.Message.String
	}
	search := targetSearch{Dealing: d, dealer: dealer, options: options, maxTried: maxScreened, lastScreening: lastScreening}
	for ; search.found < d.Count; search.found++ {
		dealt, err := search.next(ctx)
		if err != nil {
			return err
		}
		if err := keep(dealt); err != nil {
			return err
		}
	}
	return nil
}
