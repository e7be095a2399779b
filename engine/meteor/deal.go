package meteor

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A Deal says how random cards are made. Start from [StandardDeal].
type Deal struct {
	Armed   *big.Rat // the chance that a number starts armed
	Mix     [3]int   // bombs : down-right meteors : down-left meteors, each from 0 to 1000
	Colours int      // from 3 to 5
	Bias    Bias
	Chests  Chests // zero merges one or two borders, each of the 21 ways equally likely
}

// StandardDeal returns the deal on which the published figures were sampled.
func StandardDeal() Deal {
	return Deal{Armed: big.NewRat(8, 100), Mix: [3]int{2, 1, 1}, Colours: 5}
}

// Bias is the end of the card that numbers tend towards. A cell's weight grows
// evenly from the other end, to three times as much.
type Bias uint8

// The biases.
const (
	Unbiased Bias = iota
	Bottom
	Top
)

var biasNames = [...]string{Unbiased: "none", Bottom: "bottom", Top: "top"}

// String returns the bias as [Deal.Set] reads it.
func (b Bias) String() string { return nameOf(biasNames[:], uint8(b)) }

const (
	minColours = 3 // with fewer, a cell could have no colour left
	maxColours = 5
	maxMix     = 1000
)

// Set changes the deal by a value as people type it. The key is "armed", "mix",
// "colours", "bias" or "chests". A refused value changes nothing.
func (d *Deal) Set(key, value string) error {
	l := cardfile.Line{Text: typed.Read(value)}
	l.Folded = strings.ReplaceAll(l.Folded, ":", ",")
	next, values, choice := *d, l.Values(), 0
	var err *engine.Error
	switch {
	case key == "armed":
		rate, err := engine.ParseRate(value)
		if err != nil {
			return err
		}
		next.Armed = rate
	case key == "mix" && len(values) == len(d.Mix):
		for i := 0; i < len(values) && err == nil; i++ {
			next.Mix[i], err = l.Count(values[i])
		}
	case key == "mix":
		err = badMix()
	case key == "colours" && len(values) == 1:
		next.Colours, err = l.Count(values[0])
	case key == "colours":
		err = badColours()
	case key == "bias":
		choice, err = l.Choice(values, biasNames[:])
		next.Bias = Bias(choice)
	case key == "chests":
		next.Chests, err = readChests(l, values)
	default:
		err = engine.Errorf("%q is not a key", key)
	}
	if err := cmp.Or(err, next.fault()); err != nil {
		return l.Locate(err)
	}
	*d = next
	return nil
}

func (d *Deal) fault() *engine.Error {
	switch {
	case d.Armed == nil || d.Armed.Sign() < 0 || d.Armed.Cmp(big.NewRat(1, 1)) > 0:
		return engine.Errorf("the armed chance must be from 0%% to 100%%")
	case slices.Min(d.Mix[:]) < 0 || slices.Max(d.Mix[:]) > maxMix || d.Mix == [3]int{}:
		return badMix()
	case d.Colours < minColours || d.Colours > maxColours:
		return badColours()
	case d.Bias > Top:
		return cardfile.NotOneOf(biasNames[:])
	}
	return nil
}

func badMix() *engine.Error {
	return engine.Errorf("a mix is three whole numbers up to %d, not all zero", maxMix).
		WithHint("give bombs, down-right meteors and down-left meteors, like 2:1:1")
}

func badColours() *engine.Error {
	return engine.Errorf("a deal has %d to %d colours", minColours, maxColours)
}
