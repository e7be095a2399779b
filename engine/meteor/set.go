package meteor

import (
	"cmp"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// The words for each [Blast], [Flight] and [Kind].
var (
	blastNames  = [...]string{Square: "square", Cross: "cross"}
	flightNames = [...]string{Down: "down", Through: "through", Bounce: "bounce"}
	kindNames   = [...]string{"bomb", "right", "left"}
)

// Set changes the card as a line of its file would, if the key is "chests", "odds", "all-clear",
// "blast", "meteor", "balls", "bet" or "won". The key "kinds" gives every number one kind ("bomb",
// "right" or "left"), or some numbers their own ("14<,7*"), or both in that order. A refused value changes nothing.
func (c *Card) Set(key, value string) error {
	l := cardfile.Line{Text: typed.Read(value)}
	next := *c
	if err := cmp.Or(next.set(key, l, l.Values()), next.Record.settle()); err != nil {
		return err
	}
	*c = next
	return nil
}

func (c *Card) set(key string, l cardfile.Line, values []cardfile.Field) (err *engine.Error) {
	next, choice := *c, 0
	switch key {
	case "chests":
		next.Chests, err = readChests(l, values)
	case "kinds":
		err = next.setKinds(l, values)
	case "odds":
		err = cardfile.ReadOdds(l, values, next.Pay.Odds[:], cardfile.Join(standardPay.Odds[:], " "))
	case "all-clear":
		err = next.Pay.readClear(l, values)
	case "blast":
		choice, err = l.Choice(values, blastNames[:])
		next.Rules.Blast = Blast(choice)
	case "meteor":
		choice, err = l.Choice(values, flightNames[:])
		next.Rules.Flight = Flight(choice)
	case "balls", "won", "bet":
		err = next.Record.set(key, l, values)
	default:
		err = engine.Errorf("%q is not a key", key)
	}
	if err != nil {
		return l.Locate(err)
	}
	*c = next
	return nil
}

func readChests(l cardfile.Line, values []cardfile.Field) (_ Chests, err *engine.Error) {
	widths := make([]int, len(values))
	for i, value := range values {
		if widths[i], err = l.Count(value); err != nil {
			return Chests{}, err.WithHint(chestsHint)
		}
	}
	if err := widthsFault(widths); err != nil {
		return Chests{}, err
	}
	return chestsOf(widths), nil
}

func (p *Pay) readClear(l cardfile.Line, values []cardfile.Field) (err *engine.Error) {
	if values, err = l.Amounts(values, 3); err != nil {
		return err
	}
	if len(values) != 3 {
		return engine.Errorf("the all-clear takes 3 values, not %d", len(values)).
			WithHint("give the base, the step and the longest chain that pays only the base, like 50 25 4")
	}
	if p.ClearBase, err = cardfile.ReadClearPay[Multiple](l, values[0]); err != nil {
		return err
	}
	if p.ClearStep, err = cardfile.ReadPay(l, values[1], maxClearPay); err != nil {
		return err
	}
	if p.ClearChain, err = l.Count(values[2]); err != nil {
		return err
	}
	if p.ClearChain > maxClearChain {
		return chainOverLimit().At(l.At(values[2]))
	}
	return nil
}
