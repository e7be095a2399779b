package gacha

import (
	"math/big"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// ParseRates reads the items' rates exactly, as people type them: "5x2.4%",
// "２．４％×５種", "2%,2%,2.5%", "1/6,5/6" or "2x1%,3x0.5%"; or weights such as "1:2:3",
// which leave no blank and mix with nothing. Their sum is for [Game.Validate] to
// check, as [Scale] may change it.
func ParseRates(text string) ([]*big.Rat, error) {
	rates, _, err := ReadRates(text)
	return rates, err
}

// ReadRates is [ParseRates] with a warning, if something else may well have been
// meant: 0.75% by "0.75", or 1/108 by "1:108".
func ReadRates(text string) (rates []*big.Rat, warnings []engine.Message, err error) {
	list := typed.Read(text)
	if strings.Contains(list.Folded, ":") {
		return readWeights(list)
	}
	rates, err = parseList(list, joinNumbers(list.Folded), commas, func(text string) (*big.Rat, error) {
		rate, own, err := engine.ReadRate(text)
		if warnings == nil {
			warnings = own
		}
		return rate, err
	})
	if err == nil {
		_, _, err = commonDenominator(rates)
	}
	if err != nil {
		return nil, nil, err
	}
	return rates, warnings, nil
}

func readWeights(list typed.Text) (rates []*big.Rat, warnings []engine.Message, err error) {
	weights, err := parseList(list, list.Folded, ":", parseWeight)
	if err != nil {
		return nil, nil, err
	}
	if len(weights) == 2 && weights[0].Sign() > 0 && weights[0].Cmp(weights[1]) < 0 {
		ratio := typed.Plain(list.Folded)
		warnings = append(warnings, engine.Say("%s is read as two items in that ratio, with no blanks. For one item at that chance, write %s",
			ratio, strings.Replace(ratio, ":", "/", 1)))
	}
	rates, err = Scale(weights, big.NewRat(1, 1))
	return rates, warnings, err
}

// ParseOwned reads the copies held of each item, such as "1,0,0,0,0" or "1,4x0".
func ParseOwned(text string) ([]int, error) {
	list := typed.Read(text)
	joined := strings.ReplaceAll(list.Folded, ",000", "_000") // no count of its own is written so
	return parseList(list, joined, commas, func(text string) (int, error) {
		copies, ok := typed.Count(text)
		if !ok {
			return 0, engine.Errorf("%q is not a number of copies", typed.Excerpt(text)).
				WithHint("give the copies held of each item, like 1,0,0,0,0 or 1,4x0")
		}
		return copies, nil
	})
}

// ParseNames reads names between commas of any width. Each becomes one line of
// at most 60 characters, with nothing in it that steers a terminal.
func ParseNames(text string) []string {
	const longest = 60
	text = strings.Map(func(r rune) rune {
		if typed.Fold(string(r)) == "," {
			return ','
		}
		return r
	}, text)
	names := strings.Split(text, ",")
	for i, name := range names {
		names[i] = typed.Label(name, longest)
	}
	return names
}

func parseWeight(text string) (*big.Rat, error) {
	weight, ok := typed.Number(typed.Plain(text))
	if !ok {
		return nil, engine.Errorf("%q is not a weight", typed.Excerpt(text)).
			WithHint("weights are plain numbers, like 1:2:3, and mix with nothing")
	}
	return weight, nil
}
