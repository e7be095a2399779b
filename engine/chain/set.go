package chain

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
	"github.com/lottaodds/lotta/engine/internal/typed"
	"github.com/lottaodds/lotta/engine/meteor"
)

// Set changes the card as a line of its file would. The key is "odds", "all-clear",
// "bombs", "red", "blue" or "rainbow". A refused value changes nothing. Weights and
// shapes may come in any order, so it is [Card.Validate] that misses a shape.
func (c *Card) Set(key, value string) error {
	l := cardfile.Line{Text: typed.Read(value)}
	if err := c.set(key, l, l.Values()); err != nil {
		return err
	}
	return nil
}

func (c *Card) set(key string, l cardfile.Line, values []cardfile.Field) (err *engine.Error) {
	next := *c
	switch colour := slices.Index(bombNames[:], key); {
	case key == "odds":
		err = cardfile.ReadOdds(l, values, next.odds[:], cardfile.Join(standard.odds[:], " "))
	case key == "all-clear":
		next.allClear, err = readAllClear(l, values)
	case key == "bombs":
		next.bombs, err = readMix(values)
	case colour > black:
		next.shapes[colour], err = readShape(l, values)
	default:
		err = engine.Errorf("%q is not a key", key)
	}
	if err != nil {
		return l.Locate(err)
	}
	*c = next
	return nil
}

func readAllClear(l cardfile.Line, values []cardfile.Field) (meteor.Multiple, *engine.Error) {
	values, err := l.Amounts(values, 1)
	if err != nil {
		return 0, err
	}
	if len(values) != 1 {
		return 0, engine.Errorf("the all-clear takes one value, not %d", len(values)).
			WithHint("give what it adds whatever the chain, like 50")
	}
	return cardfile.ReadClearPay[meteor.Multiple](l, values[0])
}
