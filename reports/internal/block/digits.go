package block

import (
	"math"
	"strconv"
	"strings"
)

// rateDecimals returns the decimals that keep a percentage from reading as 0% or
// 100% when it is not, and that leave a small one two or three digits.
func rateDecimals(rate float64) int {
	percent, rest := math.Abs(100*rate), math.Abs(100*(1-rate))
	switch {
	case rate == 0 || rate == 1:
		return 0
	case percent < 0.001:
		return leadingZeros(percent) + 2
	case percent < 1:
		return leadingZeros(percent) + 3
	case rest < 0.01:
		return leadingZeros(rest) + 1
	}
	return 2
}

// leadingZeros counts the zeros after the point of a number between 0 and 1.
func leadingZeros(x float64) int {
	_, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', 2, 64), "e")
	n, _ := strconv.Atoi(exponent)
	return -n - 1
}

// allDigits writes every digit of a number.
func allDigits(x float64) string {
	if size := math.Abs(x); size != 0 && (size < 1e-20 || size >= 1e21) {
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// fixed writes x rounded to decimals places, with its thousands grouped.
func fixed(x float64, decimals int) string {
	if math.Abs(x) >= 1<<53 { // zeros stand for the digits that a float does not have
		decimals = -1
	}
	digits := strconv.FormatFloat(x, 'f', decimals, 64)
	if strings.Trim(digits, "-0.") == "" {
		digits = strings.TrimPrefix(digits, "-")
	}
	return groupThousands(digits)
}

// groupThousands puts commas between the thousands of a decimal number.
func groupThousands(digits string) string {
	start, end := len(digits)-len(strings.TrimPrefix(digits, "-")), len(digits)
	if point := strings.IndexByte(digits, '.'); point >= 0 {
		end = point
	}
	for i := end - 3; i > start; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// trimZeros drops the zeros that end a number's decimals.
func trimZeros(digits string) string {
	if !strings.Contains(digits, ".") {
		return digits
	}
	return strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
}
