package engine

import (
	"cmp"
	"math/big"
	"strings"

	"golang.org/x/text/width"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// Money is an amount with the currency that was typed beside it.
type Money struct {
	Amount   *big.Rat
	Currency string // a sign or a word, such as "$", "円" or "ジュエル"; empty if there was none
}

// Every game has a currency of its own, so any short word is one.
var currencyName = typed.Pattern(`^[\pL\pM\p{Sc} ]{0,20}$`)

// perDraw matches what may be said around a price, as in 1回300円 and 300円/回.
var perDraw = typed.Pattern(`^\s*1[回連]\s*(\S*\d)|\s*(?:/\s*1?[回連]|\(税込み?\))\s*$`)

// ParseMoney reads an amount such as "300", "$2.99", "¥30,000", "1万5000円" or
// "150ジュエル". It refuses a number of draws, such as "200連".
func ParseMoney(text string) (Money, error) {
	const most, decimals = 1e15, 6
	place, q := Place{Text: text, End: len(text)}, typed.Split(perDraw().ReplaceAllString(typed.Fold(text), "$1"))
	if err := checkPoint(q.Number, place); err != nil {
		return Money{}, err
	}
	amount, ok := typed.Number(q.Number)
	if ok {
		digits, _ := amount.FloatPrec()
		ok = digits <= decimals && amount.Cmp(big.NewRat(most, 1)) < 0
	}
	before, after := asTyped(text, q.Before), asTyped(text, q.After)
	switch {
	case !ok && decimalComma().MatchString(q.Number):
		return Money{}, strayComma(q.Number).At(place).WithHint("write it like 300, 2.99 or 30,000, with at most 15 digits and 6 decimals")
	case typed.CountsDraws(q.After):
		return Money{}, Errorf("%q is a number of draws, and an amount of money is needed here", place.excerpt()).At(place)
	case !ok || !currencyName().MatchString(before) || !currencyName().MatchString(after) || typed.Split(q.After).Number != "":
		return Money{}, Errorf("%q is not an amount of money", place.excerpt()).At(place).
			WithHint("write it like 300, 2.99 or 30,000, with at most 15 digits and 6 decimals")
	case typed.Counts(q.After): // 石150個
		return Money{amount, cmp.Or(before, after)}, nil
	}
	return Money{amount, cmp.Or(after, before)}, nil
}

// asTyped returns a folded word of text in the letters that it was typed in.
func asTyped(text, word string) string {
	read := typed.Read(text)
	at := strings.LastIndex(read.Folded, word)
	start, end := read.Span(at, at+len(word))
	return strings.ReplaceAll(width.Fold.String(text[start:end]), `\`, "¥") // one key on a Japanese keyboard
}

// SameCurrency reports whether m and other can be compared, as far as their names tell.
func (m Money) SameCurrency(other Money) bool {
	a, b := currencyCode(m.Currency), currencyCode(other.Currency)
	return a == "" || b == "" || a == b
}

func currencyCode(currency string) string {
	switch name := strings.TrimSuffix(strings.ToLower(currency), "s"); name {
	case "¥", "円", "えん", "yen":
		return "jpy"
	case "$", "ドル", "dollar":
		return "usd"
	case "€", "ユーロ", "euro":
		return "eur"
	case "個", "枚":
		return ""
	default:
		return name
	}
}
