package engine

import (
	"math/big"
	"strings"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// ParseRate reads a rate as people type it, such as "2.4%", "１／６" or "0.1",
// and returns it exactly, as a fraction of 1. A bare number above 1 is refused,
// as it is most likely a percentage. Any other upper limit is the caller's.
func ParseRate(text string) (*big.Rat, error) {
	place := Place{Text: text, End: len(text)}
	number, percent := strings.CutSuffix(strings.TrimSpace(typed.Fold(text)), "%")
	numerator, denominator, fraction := strings.Cut(number, "/")
	if !fraction {
		denominator = "1"
	}
	rate, rateOK := typed.Decimal(strings.TrimSpace(numerator))
	divisor, divisorOK := typed.Decimal(strings.TrimSpace(denominator))
	switch {
	case !rateOK || !divisorOK:
		return nil, Refuse(Unreadable, "%q is not a rate", place.excerpt()).At(place).
			Mend("write it like 2.4%%, 1/6 or 0.1, with at most %d digits", typed.MaxDigits-1)
	case divisor.Sign() == 0:
		return nil, Refuse(Unreadable, "%q divides by zero", place.excerpt()).At(place)
	case percent:
		rate.Quo(rate, big.NewRat(100, 1))
	case !fraction && rate.Cmp(divisor) > 0:
		return nil, Refuse(AgainstRules, "the rate %s is above 1", number).At(place).
			Mend("for a percentage, write %s%%", number)
	}
	return rate.Quo(rate, divisor), nil
}
