package block

import (
	"fmt"
	"math"
	"unicode"
	"unicode/utf8"

	"github.com/lottaodds/lotta/engine"
)

// A Value fills a cell or a figure: rounded for people, with every digit for
// machines. It may also fill a %s of a message. The zero value is an empty cell.
type Value struct {
	Shown engine.Message
	Aside engine.Message // follows in brackets: an interval, or "1 in N"

	Digits    string // the number in full; empty for text
	Low, High string // its interval in full, if it was sampled

	phrase bool // a number that is shown after words
}

// LinesUp reports whether the value is set as a number, by its units, and not as text.
func (v Value) LinesUp() bool { return v.Digits != "" && !v.phrase }

// IsSampled reports whether the value has an interval.
func (v Value) IsSampled() bool { return v.Low != "" }

// A Measure is a number that may have been sampled, such as an enumerate.Figure.
type Measure interface {
	Value() float64
	Interval() (low, high float64, sampled bool)
}

// Float is a [Measure] without an interval.
type Float float64

// Value returns the number.
func (f Float) Value() float64 { return float64(f) }

// Interval reports that the number was not sampled.
func (Float) Interval() (low, high float64, sampled bool) { return 0, 0, false }

// Message returns the value with its aside.
func (v Value) Message() engine.Message {
	if v.Aside.Format == "" {
		return v.Shown
	}
	return engine.Say("%s (%s)", v.Shown, v.Aside)
}

// String returns the value with its aside, in English.
func (v Value) String() string { return v.Message().String() }

// As returns the value in other words, such as with its unit. Its digits stay.
func (v Value) As(shown engine.Message) Value {
	v.Shown, v.Aside = shown, engine.Message{}
	return v
}

// In returns an amount with its currency: a sign goes before it, and a word after.
func (v Value) In(currency string) Value {
	switch last, _ := utf8.DecodeLastRuneInString(currency); {
	case unicode.Is(unicode.Sc, last):
		v.Shown = engine.Say("%s%s", currency, v.Shown)
	case last < utf8.RuneSelf:
		v.Shown = engine.Say("%s %s", v.Shown, currency)
	default:
		v.Shown = engine.Say("%s%s", v.Shown, currency)
	}
	return v
}

// Text is a user's text, or other text that is the same in every language.
func Text(text string) Value { return Value{Shown: engine.Say("%s", text)} }

// Words are wording that is translated.
func Words(words engine.Message) Value { return Value{Shown: words} }

// Count is a whole number: 43,609,104,000.
func Count[N ~int | ~int64 | ~uint64 | ~uint8](n N) Value {
	digits := fmt.Sprintf("%d", n)
	return Value{Shown: engine.Say("%s", groupThousands(digits)), Digits: digits}
}

// Number is m rounded to decimals places: 4.45.
func Number(m Measure, decimals int) Value {
	return measured(m, func(x float64) string { return fixed(x, decimals) })
}

// Money is an amount without its unit, and with cents only if it has any: 28,541.67.
func Money(m Measure) Value {
	if _, _, sampled := m.Interval(); sampled || m.Value() == math.Trunc(m.Value()) {
		return Number(m, 0)
	}
	return Number(m, 2)
}

// Multiple is a multiple of the bet, to two decimals at most: 2.4×.
func Multiple(m Measure) Value {
	v := measured(m, func(x float64) string { return trimZeros(fixed(x, 2)) })
	v.Shown = engine.Say("%s×", v.Shown)
	return v
}

func measured(m Measure, write func(float64) string) Value {
	v := Value{Shown: engine.Say("%s", write(m.Value())), Digits: allDigits(m.Value())}
	if low, high, sampled := m.Interval(); sampled {
		v.Aside = engine.Say("%s–%s", write(low), write(high))
		v.Low, v.High = allDigits(low), allDigits(high)
	}
	return v
}
