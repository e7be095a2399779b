package engine

import (
	"math/big"
	"strings"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// ParseCount reads one whole number as people type it, with or without a sign or a
// counter: "1,000", "１ｅ６", "5k", "3万5千" or "200連". Its limits are the caller's.
// An amount of money is refused, and so is "1.000", which may be 1 or 1000.
func ParseCount(text string) (*big.Int, error) {
	place, q := Place{Text: text, End: len(text)}, typed.Split(typed.Fold(text))
	n, ok := typed.Number(q.Number)
	if whole, could := typed.Unpointed(q.Number); could {
		return nil, unclearPoint(q.Number).At(place).WithHint("for thousands, write %s", whole)
	}
	sign := q.Before == "" || q.Before == "+" || q.Before == "-"
	switch {
	case !ok && strings.Contains(q.Number, ","):
		return nil, strayComma(q.Number).At(place).WithHint("write one whole number, like 200, 1,000 or 5k")
	case !ok || !n.IsInt():
		return nil, Errorf("this is not a whole number").At(place).WithHint("write one whole number, like 200, 1,000 or 5k")
	case q.After == "凸":
		return nil, Errorf("%q counts the copies after the first", place.excerpt()).At(place).
			WithHint("give all the copies, which in most games are %s", new(big.Int).Add(n.Num(), big.NewInt(1)).String())
	case !sign || q.After != "" && !typed.Counts(q.After):
		return nil, Errorf("a count is needed here, and %q is not the unit of one", typed.Excerpt(q.Before+q.After)).At(place).
			WithHint("write one whole number, like 200, 1,000 or 5k")
	case q.Before == "-":
		n.Neg(n)
	}
	return n.Num(), nil
}
