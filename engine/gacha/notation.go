package gacha

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A Unit says what a bare number means.
type Unit string

// The units, by the names that users type.
const (
	Percent Unit = "percent" // 0.75 is 0.75%
	Share   Unit = "share"   // 0.75 is 75%
	OneIn   Unit = "one-in"  // 20 is 1/20
	Count   Unit = "count"   // 5 is five of the box's prizes
)

// A Notation is what the rest of a question says about the numbers in its rates. Without
// a Unit, bare numbers are read only if they add up to 100, or to the Box, or are Scaled.
type Notation struct {
	Unit   Unit
	Box    int  // the prizes in the box, if there is one
	Scaled bool // the rates will be scaled to a total, so only their proportions count
}

// presumed returns n with a unit. If n has none, the caller must check that the rates bear it out.
func (n Notation) presumed() Notation {
	switch {
	case n.Unit != "":
	case n.Box > 0:
		n.Unit = Count
	default:
		n.Unit = Percent
	}
	return n
}

const prizeCounters = `個|枚|本|pcs`

var prizeCounter = typed.Pattern(`\s*(?:` + prizeCounters + `)$`)

func isBare(folded string) bool {
	_, ok := typed.Number(typed.Plain(folded))
	return ok
}

// ParseRate reads one rate as [engine.ParseRate] does, or a bare number, or prizes such as "5個".
func (n Notation) ParseRate(text string) (*big.Rat, error) {
	folded := typed.Plain(typed.Fold(text))
	number := prizeCounter().ReplaceAllString(folded, "")
	value, bare := typed.Number(number)
	if number != folded {
		n.Unit = Count
	}
	switch place := (engine.Place{Text: text, End: len(text)}); {
	case bare && value.Sign() == 0:
		return value, nil
	case !bare, n.Unit == "" && strings.Contains(number, "e"):
		return engine.ParseRate(text)
	case n.Unit == Percent:
		return engine.ParseRate(number + "%")
	case n.Unit == Share:
		return engine.ParseShare(text)
	case n.Unit == OneIn:
		return engine.ParseRate("1/" + number)
	case n.Unit == Count && n.Box > 0:
		return value.Quo(value, big.NewRat(int64(n.Box), 1)), nil
	case n.Unit == Count:
		return nil, engine.Errorf("%s is a number of prizes, and there is no box", folded).At(place).
			WithHint("give the number of all its prizes with %s", engine.Field("box"))
	default:
		other, unit := engine.FormatRate(value), Share
		if n.Box > 0 && value.IsInt() {
			other, unit = number+"/"+strconv.Itoa(n.Box), Count
		} else if value.Cmp(big.NewRat(1, 1)) > 0 {
			other, unit = "1/"+number, OneIn
		}
		err := engine.Errorf("%s could be %s or %s", number, number+"%", other).At(place).
			WithHint("write %s%% (in a .bat file, %s%%%%) or %s, or set %s to percent or %s", number, number, other, engine.Field("unit"), string(unit))
		err.Readings = []engine.Reading{{Text: number + "%", Field: "unit", Value: string(Percent)}, {Text: other, Field: "unit", Value: string(unit)}}
		return nil, err
	}
}
