package gacha

import (
	"math/big"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// ParseRates reads the items' rates exactly, as people type them: "5x2.4%", "２．４％×５種",
// "5種で12%", "2%,2%,2.5%", "1/6,5/6" or "2x1%,3x0.5%"; or weights such as "1:2:3", which leave
// no blank and mix with nothing. Their sum is for [Game.Validate] to check.
func ParseRates(text string) ([]*big.Rat, error) { return Notation{}.ParseRates(text) }

var (
	onlyCount = typed.Pattern(`^全?(\d+)\s*(?:種類?|items?|kinds?)$`)
	// A count before a rate needs a word that says whether the rate is each item's or their sum.
	inAll        = typed.Pattern(`^全?(\d+)\s*種類?\s*(で?\s*合?計|で|)\s*([約\d].*[^つ])$`)
	wholeNumbers = typed.Pattern(`^[1-9]\d*(?:,[1-9]\d?)+$`)
	stageColon   = typed.Pattern(`[ 　]*[:：][ 　+＋]*`)
	plusSign     = typed.Pattern(`(?:^|[^e])\+`)
)

// ParseRates reads a list of rates as the function [ParseRates] does, and its bare numbers by n.
func (n Notation) ParseRates(text string) ([]*big.Rat, error) {
	list := typed.Read(text)
	if strings.Contains(list.Folded, ":") {
		return n.parseWeights(list)
	}
	if count := onlyCount().FindStringSubmatch(typed.Plain(list.Folded)); count != nil && n.Scaled {
		return ParseRates(count[1] + "x1%")
	}
	rates, allBare, err := n.presumed().parseTerms(list)
	if n.Unit == "" && (err != nil || !allBare || !n.Scaled && (len(rates) < 2 || sum(rates).Cmp(big.NewRat(1, 1)) != 0)) {
		rates, _, err = n.parseTerms(list)
	}
	if err == nil {
		_, _, err = commonDenominator(rates)
	}
	if err != nil {
		return nil, err
	}
	// Only terms that count their items, as in 2x1%+3x0.5%, show that a plus sign makes a list.
	if terms := strings.Split(list.Folded, "+"); plusSign().MatchString(list.Folded) && slices.ContainsFunc(terms, func(term string) bool { return !strings.ContainsAny(term, "x*種") }) {
		return nil, engine.Errorf("this could be one item at the sum of the rates, or an item for each").At(placeIn(list, 0, len(list.Folded))).
			WithHint("write %s or %s", engine.FormatRate(sum(rates)), typed.Excerpt(FormatRates(rates)))
	}
	return rates, nil
}

func (n Notation) parseTerms(list typed.Text) (rates []*big.Rat, allBare bool, err error) {
	allBare = true
	parse := func(text string) (*big.Rat, error) {
		allBare = allBare && isBare(text)
		return n.ParseRate(text)
	}
	joined := list.Folded
	if !wholeNumbers().MatchString(joined) || n.Unit != Count && strings.Count(joined, ",") == 1 { // 4,8 may be 4.8
		joined = joinNumbers(joined)
	}
	rates, err = parseList(list, joined, commas, func(term string) (int, *big.Rat, error) {
		if count := onlyCount().FindStringSubmatch(term); count != nil {
			return 0, nil, engine.Errorf("%q gives no rate", term).
				WithHint("write %sx2.4%% for each item's rate, or give their sum with %s", count[1], engine.Field("total"))
		}
		parts := inAll().FindStringSubmatch(term)
		if parts == nil {
			return parseTerm(term, parse)
		}
		each := parts[1] + "x" + parts[3]
		count, rate, err := parseTerm(each, parse)
		switch {
		case err != nil:
			return 0, nil, err
		case parts[2] == "":
			return 0, nil, engine.Errorf("%s could be each item's rate, or their sum", parts[3]).WithHint("write %s or %s", each, parts[1]+"種で"+parts[3])
		}
		return count, rate.Quo(rate, big.NewRat(int64(count), 1)), nil
	})
	return rates, allBare, err
}

// parseWeights refuses two weights that look like the odds of one item, as 1:108 and 107:1 do.
func (n Notation) parseWeights(list typed.Text) ([]*big.Rat, error) {
	weights, err := parseList(list, list.Folded, ":", func(term string) (int, *big.Rat, error) { return parseTerm(term, parseWeight) })
	if err != nil {
		return nil, err
	}
	table, one := tableOf(weights), big.NewRat(1, 1)
	if err := table.Scale(one); err != nil || len(weights) != 2 || weights[0].Sign() == 0 {
		return table.Rates(), err
	}
	few, many := weights[0], weights[1]
	if many.Cmp(one) == 0 && few.Cmp(big.NewRat(10, 1)) >= 0 {
		few, many = many, few
	}
	switch chance := new(big.Rat); {
	case few.Cmp(many) >= 0:
	case n.Unit == OneIn:
		return []*big.Rat{chance.Quo(few, many)}, nil
	case !n.Scaled:
		err := engine.Errorf("this could be one item's chance, or two items in that ratio").At(placeIn(list, 0, len(list.Folded))).
			WithHint("for one item, write %s; for two, set %s to 100%%", chance.Quo(few, many).String(), engine.Field("total"))
		err.Readings = []engine.Reading{{Text: chance.String(), Field: "unit", Value: string(OneIn)}, {Text: FormatRates(table.Rates()), Field: "total", Value: "100%"}}
		return nil, err
	}
	return table.Rates(), nil
}

// ParseStages reads the stages of a soft pity, such as "66:4%,71:8%", and puts them in order.
func (n Notation) ParseStages(text string) ([]Stage, error) {
	list := typed.Read(stageColon().ReplaceAllString(text, ":"))
	stages, err := parseList(list, list.Folded, commas, func(term string) (int, Stage, error) {
		draw, rise, found := strings.Cut(term, ":")
		from, ok := typed.Count(draw)
		if !found || !ok || from == 0 {
			return 0, Stage{}, engine.Errorf("a soft pity is a draw and a rise").WithHint("write 74:6%% if the rate rises by 6%% a draw from the 74th")
		}
		rate, err := n.ParseRate(rise)
		return 1, Stage{from, rate}, err
	})
	slices.SortFunc(stages, func(a, b Stage) int { return a.From - b.From })
	return stages, err
}

// ParseOwned reads the copies held of each item, such as "1,0,0,0,0" or "1,4x0".
func ParseOwned(text string) ([]int, error) {
	list := typed.Read(text)
	joined := strings.ReplaceAll(list.Folded, ",000", "_000") // no count of its own is written so
	return parseList(list, joined, commas, func(term string) (int, int, error) { return parseTerm(term, parseCopies) })
}

func parseCopies(text string) (int, error) {
	copies, ok := typed.Count(text)
	if !ok {
		return 0, engine.Errorf("%q is not a number of copies", typed.Excerpt(text)).
			WithHint("give the copies held of each item, like 1,0,0,0,0 or 1,4x0")
	}
	return copies, nil
}

// ParseNames reads names between commas of any width. Each becomes one line of
// at most 60 characters, with nothing in it that steers a terminal.
func ParseNames(text string) []string {
	text = strings.Map(func(r rune) rune {
		if typed.Fold(string(r)) == "," {
			return ','
		}
		return r
	}, text)
	names := strings.Split(text, ",")
	for i, name := range names {
		names[i] = typed.Label(name, maxName)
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
