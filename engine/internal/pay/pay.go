// Package pay reads and checks the short pay tables of Bingo Garden and the Trees.
// Their values are in hundredths of the bet.
package pay

import (
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// most keeps every sum of pay over draws within 64 bits.
const most = 10_000 * 100

// A value ends at a comma or a space, and may have a sign of multiplication on either side.
var item = typed.Pattern(`(?:x ?)?([^\s,;/x倍{}\[\]()]+)(?:x|倍)?`)

// Parse reads multiples of the bet, such as "0.5,2,10,60" or "0.5× 2× 10× 60×".
func Parse(text string) (table []int64, err error) {
	list := typed.Read(text)
	for _, at := range item().FindAllStringSubmatchIndex(list.Folded, 100) {
		n, ok := typed.Number(list.Folded[at[2]:at[3]])
		if !ok || !n.Mul(n, big.NewRat(100, 1)).IsInt() || n.Cmp(big.NewRat(most, 1)) > 0 {
			start, end := list.Span(at[2], at[3])
			return nil, engine.Errorf("%q is not a number from 0 to %s with at most two decimals", typed.Excerpt(text[start:end]), "10000").
				At(engine.Place{Text: text, Start: start, End: end})
		}
		table = append(table, n.Num().Int64())
	}
	return table, nil
}

// Validate refuses a table that does not have length values, or has one out of range. Its hint gives example.
func Validate(table []int64, length int, example string) error {
	switch {
	case len(table) != length:
		return engine.Errorf("the odds take %d values, not %d", length, len(table)).WithHint("write them like %s, with no comma inside a number", example)
	case slices.Min(table) < 0 || slices.Max(table) > most:
		return engine.Errorf("the odds must be from 0 to %d", most/100)
	}
	return nil
}
