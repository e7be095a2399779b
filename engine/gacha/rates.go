package gacha

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
)

// maxDenominatorDigits bounds the common denominator of the rates, and so the time
// that adding them takes.
const maxDenominatorDigits = 1000

// commonDenominator returns rates as whole numbers over their least common denominator.
// It refuses a denominator of more than a thousand digits.
func commonDenominator(rates []*big.Rat) (weights []*big.Int, whole *big.Int, err error) {
	whole = big.NewInt(1)
	limit := new(big.Int).Exp(big.NewInt(10), big.NewInt(maxDenominatorDigits), nil)
	var shared big.Int
	for _, rate := range rates {
		shared.GCD(nil, nil, whole, rate.Denom())
		if whole.Mul(whole.Quo(whole, &shared), rate.Denom()).Cmp(limit) >= 0 {
			return nil, nil, engine.Errorf("the rates' common denominator has more than %d digits, which is the limit", maxDenominatorDigits).
				WithHint("write them as decimals")
		}
	}
	weights = make([]*big.Int, len(rates))
	for i, rate := range rates {
		weight := new(big.Int).Quo(whole, rate.Denom())
		weights[i] = weight.Mul(weight, rate.Num())
	}
	return weights, whole, nil
}

// Scale makes the items' rates add up to total. A total of 100% includes the blanks.
func (t Table) Scale(total *big.Rat) error {
	parts := t.where(func(l Line) bool { return l.Role == Item || l.Role == Blank && total.IsInt() })
	if at := slices.IndexFunc(parts, func(l Line) bool { return l.Err != nil }); at >= 0 {
		return parts[at].Err
	}
	factor := sum(parts.Rates())
	switch {
	case t[0].Section != t[len(t)-1].Section:
		return engine.Errorf("the table lists its items twice").WithHint("keep only the one that applies")
	case total.Sign() <= 0 || total.Cmp(big.NewRat(1, 1)) > 0:
		return engine.Errorf("the total must be above 0%% and at most 100%%, not %s", engine.FormatRate(total))
	case factor.Sign() == 0:
		return engine.Errorf("every rate is 0")
	}
	factor.Quo(total, factor)
	for i, line := range t {
		t[i].Rate = new(big.Rat).Mul(line.Rate, factor)
	}
	return nil
}

func sum(rates []*big.Rat) *big.Rat {
	total := new(big.Rat)
	for _, rate := range rates {
		total.Add(total, rate)
	}
	return total
}

// FormatRates writes rates in the form 2x1%,3x0.5%, as [ParseRates] reads them.
func FormatRates(rates []*big.Rat) string {
	var terms []string
	for len(rates) > 0 {
		run := 1
		for run < len(rates) && rates[run].Cmp(rates[0]) == 0 {
			run++
		}
		term := engine.FormatRate(rates[0])
		if run > 1 {
			term = fmt.Sprintf("%dx%s", run, term)
		}
		terms, rates = append(terms, term), rates[run:]
	}
	return strings.Join(terms, ",")
}
