package typed

import (
	"math/big"
	"strconv"
	"strings"
)

// MaxDigits is the most characters that [Decimal] reads before an exponent.
const MaxDigits = 40

// Whole reads folded text that is one to nine digits and nothing else.
func Whole(text string) (n int, ok bool) {
	if len(text) > 9 || !digits(text) {
		return 0, false
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

// Decimal reads folded text such as 12, 2.4, .5 or a spreadsheet's 1e-05,
// exactly. It takes no sign, and an exponent of at most two digits.
func Decimal(text string) (n *big.Rat, ok bool) {
	mantissa, exponent, scaled := strings.Cut(text, "e")
	if len(mantissa) > MaxDigits || !digits(strings.Replace(mantissa, ".", "", 1)) {
		return nil, false
	}
	if exponent = strings.TrimLeft(exponent, "+-"); scaled && (len(exponent) > 2 || !digits(exponent)) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

func digits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
