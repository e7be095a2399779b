package gacha

import (
	"math/big"
	"regexp"
	"strings"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// moneyPattern takes commas only between thousands, since 2,99 may mean 2.99.
var moneyPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[\\$€£]? *((?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,6})?) *(万)? *(?:円|yen)?$`)
})

// ParseMoney reads an amount such as "300", "2.99", "¥30,000" or "３万円". It keeps
// no currency: prices and budgets are taken to be in the same one.
func ParseMoney(text string) (*big.Rat, error) {
	parts := moneyPattern().FindStringSubmatch(strings.TrimSpace(typed.Fold(text)))
	if parts == nil {
		return nil, engine.Refuse(engine.Unreadable, "%q is not an amount of money", typed.Excerpt(text)).
			At(engine.Place{Text: text, End: len(text)}).
			Mend("write it like 300, 2.99 or 30,000, with at most 15 digits and 6 decimals")
	}
	amount, _ := typed.Decimal(strings.ReplaceAll(parts[1], ",", ""))
	if parts[2] != "" {
		amount.Mul(amount, big.NewRat(10_000, 1))
	}
	return amount, nil
}

// Buys returns the whole draws that a budget buys at a price.
func Buys(budget, price *big.Rat) (int64, error) {
	if price == nil || price.Sign() <= 0 {
		return 0, engine.Refuse(engine.AgainstRules, "a budget needs a price above 0").Mend("give the price of one draw with %s", engine.Field("price"))
	}
	share := new(big.Rat).Quo(budget, price)
	draws := new(big.Int).Div(share.Num(), share.Denom())
	if draws.Sign() < 0 || draws.Cmp(big.NewInt(MaxDraws)) > 0 {
		return 0, engine.Refuse(engine.OverLimit, "the draws must be from 0 to %d, not %s", int64(MaxDraws), draws.String())
	}
	return draws.Int64(), nil
}
