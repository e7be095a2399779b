package engine

import (
	"math/big"
	"strings"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

var (
	// A batch file needs its % doubled, and the habit spreads. Half-width kana fold to the last word.
	percentSign  = typed.Pattern(`\s*(?:%%?|per ?cent|パ-セント|ハ\x{309a}-セント)$`)
	overFraction = typed.Pattern(`^(.*?)\s*(?:[/÷]|\bout of\b|in)\s*(.*)$`)
	ofFraction   = typed.Pattern(`^(.*?)\s*(?:分の|[回連]に)\s*(.*?)回?$`) // the denominator comes first
)

// ParseRate reads a rate as people type it, such as "2.4%", "１／６", "1 in 128", "2765分の1"
// or "1e-05", and returns it exactly, as a fraction of 1. It refuses a bare number such as
// 0.75, which may be 75% or have lost its percent sign. Any upper limit is the caller's.
func ParseRate(text string) (*big.Rat, error) {
	rate, err := ParseShare(text)
	number := typed.Plain(typed.Fold(text))
	if _, bare := typed.Number(number); err == nil && bare && rate.Sign() > 0 && !strings.Contains(number, "e") {
		return nil, Errorf("%s could be %s or %s", number, number+"%", FormatRate(rate)).At(Place{Text: text, End: len(text)}).
			WithHint("write the one that you mean (in a .bat file, %% is written %%%%)")
	}
	return rate, err
}

// ParseShare is like [ParseRate], but reads a bare number up to 1 as a fraction of 1.
// It is for rates that cannot be meant otherwise, such as those that must add up to 1.
func ParseShare(text string) (*big.Rat, error) {
	place, folded := Place{Text: text, End: len(text)}, typed.Plain(typed.Fold(text))
	number := percentSign().ReplaceAllString(folded, "")
	numerator, denominator, fraction := cutFraction(number)
	if err := checkPoint(denominator, place); err != nil {
		return nil, err
	}
	rate, rateOK := typed.Number(numerator)
	divisor, divisorOK := typed.Number(denominator)
	switch percent := number != folded; {
	case (!rateOK || !divisorOK) && decimalComma().MatchString(number):
		return nil, strayComma(number).At(place).
			WithHint("for a decimal point, write %s; in a list, give every rate its %% sign", typed.Excerpt(strings.ReplaceAll(folded, ",", ".")))
	case !rateOK || !divisorOK:
		return nil, Errorf("%q is not a rate", place.excerpt()).At(place).
			WithHint("write it like 2.4%% or 1/6, with at most %d digits", typed.MaxDigits-1)
	case divisor.Sign() == 0:
		return nil, Errorf("%q divides by zero", place.excerpt()).At(place)
	case percent && fraction:
		return nil, Errorf("%s could be that fraction, or a hundredth of it", place.excerpt()).At(place).
			WithHint("write %s or %s", number, rate.Quo(rate, divisor.Mul(divisor, big.NewRat(100, 1))).String())
	case percent && strings.Contains(number, ","): // 2,500% is far likelier to be 2.5%
		return nil, Errorf("the comma in %s could be a decimal comma", typed.Excerpt(folded)).At(place).
			WithHint("write %s or %s", strings.ReplaceAll(folded, ",", "."), strings.ReplaceAll(folded, ",", ""))
	case percent:
		divisor.SetInt64(100)
	case !fraction && rate.Cmp(divisor) > 0:
		return nil, Errorf("the rate %s is above 1", number).At(place).
			WithHint("for a percentage, write %s%% (in a .bat file, %s%%%%)", number, number)
	}
	return rate.Quo(rate, divisor), nil
}

var decimalComma = typed.Pattern(`^[^,.]*\d,\d+$`)

// cutFraction gives a number that is no fraction the denominator 1.
func cutFraction(text string) (numerator, denominator string, found bool) {
	if match := ofFraction().FindStringSubmatch(text); match != nil {
		return match[2], match[1], true
	}
	if match := overFraction().FindStringSubmatch(text); match != nil {
		return strings.Replace(match[1], "one", "1", 1), match[2], true
	}
	return text, "1", false
}

// FormatRate writes a rate exactly: as a percentage if that ends, as 2.4% does,
// and otherwise as a fraction.
func FormatRate(rate *big.Rat) string {
	percent := new(big.Rat).Mul(rate, big.NewRat(100, 1))
	if decimals, ends := percent.FloatPrec(); ends {
		return percent.FloatString(decimals) + "%"
	}
	return rate.String()
}
