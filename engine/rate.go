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

// ParseRate reads a rate as people type it, such as "2.4%", "１／６", "1 in 128",
// "2765分の1" or "0.1", and returns it exactly, as a fraction of 1. A bare number above 1
// is refused, as it is most likely a percentage. Any other upper limit is the caller's.
func ParseRate(text string) (*big.Rat, error) {
	rate, _, err := ReadRate(text)
	return rate, err
}

// ReadRate is [ParseRate] with warnings of what else may have been meant: a bare
// 0.75 is 75%, but may have lost its percent sign.
func ReadRate(text string) (rate *big.Rat, warnings []Message, err error) {
	place, folded := Place{Text: text, End: len(text)}, typed.Plain(typed.Fold(text))
	number := percentSign().ReplaceAllString(folded, "")
	numerator, denominator, fraction := cutFraction(number)
	if warnings, err = checkPoint(denominator, place); err != nil {
		return nil, nil, err
	}
	rate, rateOK := typed.Number(numerator)
	divisor, divisorOK := typed.Number(denominator)
	switch {
	case (!rateOK || !divisorOK) && decimalComma().MatchString(number):
		return nil, nil, strayComma(number).At(place).
			WithHint("for a decimal point, write %s; in a list, give every rate its %% sign", typed.Excerpt(strings.ReplaceAll(folded, ",", ".")))
	case !rateOK || !divisorOK:
		return nil, nil, Errorf("%q is not a rate", place.excerpt()).At(place).
			WithHint("write it like 2.4%%, 1/6 or 0.1, with at most %d digits", typed.MaxDigits-1)
	case number != folded && !fraction && strings.Contains(number, ","): // 2,500% is far likelier to be 2.5%
		return nil, nil, Errorf("the comma in %s could be a decimal comma", typed.Excerpt(folded)).At(place).
			WithHint("write %s or %s", strings.ReplaceAll(folded, ",", "."), strings.ReplaceAll(folded, ",", ""))
	case divisor.Sign() == 0:
		return nil, nil, Errorf("%q divides by zero", place.excerpt()).At(place)
	case number != folded:
		if rate.Quo(rate, big.NewRat(100, 1)); fraction {
			warnings = append(warnings, Say("%s is read as a hundredth of %s. For the fraction itself, leave out the %% sign", folded, number))
		}
	case fraction:
	case rate.Cmp(divisor) > 0:
		return nil, nil, Errorf("the rate %s is above 1", number).At(place).
			WithHint("for a percentage, write %s%% (in a .bat file, %s%%%%)", number, number)
	case rate.Sign() > 0 && !strings.Contains(number, "e"):
		percent := new(big.Rat).Mul(rate, big.NewRat(100, 1))
		decimals, _ := percent.FloatPrec()
		warnings = append(warnings, Say("%s has no %% sign, so it is read as %s%%. If you meant %s%%, add the sign (in a .bat file, %%%%)",
			number, percent.FloatString(decimals), number))
	}
	return rate.Quo(rate, divisor), warnings, nil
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
