package typed

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"sync"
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

// Pattern compiles a regular expression at its first use, which keeps the program's start quick.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// magnitudes multiply the number before them. The largest comes first.
var magnitudes = []struct {
	word string
	size int64
}{
	{"兆", 1e12}, {"billion", 1e9}, {"億", 1e8}, {"million", 1e6}, {"m", 1e6}, {"万", 1e4},
	{"thousand", 1e3}, {"k", 1e3}, {"千", 1e3}, {"百", 100}, {"十", 10},
}

var (
	kanjiDigits = strings.NewReplacer("〇", "0", "一", "1", "二", "2", "三", "3", "四", "4", "五", "5", "六", "6", "七", "7", "八", "8", "九", "9")
	groupMarks  = strings.NewReplacer(",", "", "_", "", " ", "", "'", "")
	// A mark counts only between thousands, so that 1,5 and 0,750 are never read as 15 and 750.
	grouped = Pattern(`^[1-9]\d{0,2}(?:[,_ ']\d{3})+(?:[.e]|$)`)
)

// Number reads, exactly, folded text that is a [Decimal] or a number such as
// 1,000, 5k, 1.5万, 3万5千 or 二百.
func Number(text string) (n *big.Rat, ok bool) {
	if len(text) > 4*MaxDigits {
		return nil, false
	}
	text = strings.TrimSpace(kanjiDigits.Replace(text))
	for _, m := range magnitudes {
		if before, after, found := strings.Cut(text, m.word); found {
			if before == "" && strings.ContainsAny(m.word, "千百十") {
				before = "1"
			}
			return compound(before, m.size, strings.TrimSpace(after))
		}
	}
	if marked := grouped().FindString(text); marked != "" {
		text = groupMarks.Replace(marked) + text[len(marked):]
	}
	return Decimal(text)
}

// compound reads before × size + after. It refuses 3万5, which is often short for 3万5千.
func compound(before string, size int64, after string) (*big.Rat, bool) {
	switch {
	case after == "":
		after = "0"
	case len(after) == 1 && size >= 1000:
		return nil, false
	}
	unit := big.NewRat(size, 1)
	times, timesOK := Number(before)
	rest, restOK := Number(after)
	if !timesOK || !restOK || rest.Cmp(unit) >= 0 {
		return nil, false
	}
	return times.Add(times.Mul(times, unit), rest), true
}

var pointGrouped = Pattern(`^[1-9]\d{0,2}(?:\.\d{3})+$`)

// Unpointed reports whether the points of a number such as 28.800 could stand
// between thousands, as in much of Europe, and returns it without them.
func Unpointed(number string) (whole string, could bool) {
	return strings.ReplaceAll(number, ".", ""), pointGrouped().MatchString(number)
}
