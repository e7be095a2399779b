package gacha

import (
	"errors"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// ParseRates reads the items' rates exactly, as people type them: "5x2.4%",
// "５×２．４％", "2%,2%,2.5%", "1/6,5/6" or "2x1%,3x0.5%"; or weights such as "1:2:3",
// which leave no blank and mix with nothing. Their sum is for [Game.Validate] to
// check, as [Scale] may change it.
func ParseRates(text string) ([]*big.Rat, error) {
	list := typed.Read(text)
	parse, separators := engine.ParseRate, commas
	weighted := strings.Contains(list.Folded, ":")
	if weighted {
		parse, separators = parseWeight, ":"
	}
	rates, err := parseList(list, separators, parse)
	if err != nil {
		return nil, err
	}
	if weighted {
		return Scale(rates, big.NewRat(1, 1))
	}
	if _, _, err := commonDenominator(rates); err != nil {
		return nil, err
	}
	return rates, nil
}

// ParseOwned reads the copies held of each item, such as "1,0,0,0,0" or "1,4x0".
func ParseOwned(text string) ([]int, error) {
	return parseList(typed.Read(text), commas, func(text string) (int, error) {
		copies, ok := typed.Whole(text)
		if !ok {
			return 0, engine.Refuse(engine.Unreadable, "%q is not a number of copies", typed.Excerpt(text)).
				Mend("give the copies held of each item, like 1,0,0,0,0 or 1,4x0")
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
	weight, ok := typed.Decimal(text)
	if !ok {
		return nil, engine.Refuse(engine.Unreadable, "%q is not a weight", typed.Excerpt(text)).
			Mend("weights are plain numbers, like 1:2:3, and mix with nothing")
	}
	return weight, nil
}

const commas = ",;+"

// termPattern finds the terms between two separators. Spaces part terms too,
// except around a term's own signs.
var termPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\S(?:\s*[x*/]\s*|\s+%|\S)*`)
})

// parseList reads a list of terms, each a value or COUNTxVALUE.
func parseList[V any](list typed.Text, separators string, parse func(string) (V, error)) ([]V, error) {
	var values []V
	for start := 0; start < len(list.Folded) || len(values) == 0; {
		end := len(list.Folded)
		if length := strings.IndexAny(list.Folded[start:], separators); length >= 0 {
			end = start + length
		}
		terms := termPattern().FindAllStringIndex(list.Folded[start:end], -1)
		switch {
		case len(terms) == 0 && len(values) > 0 && end == len(list.Folded):
			return values, nil
		case len(terms) == 0:
			return nil, engine.Refuse(engine.Unreadable, "an item is missing from the list").
				At(placeIn(list, start, min(end+1, len(list.Folded))))
		case len(terms) > 1 && separators != commas:
			terms = [][]int{{terms[0][0], terms[len(terms)-1][1]}} // so that it is refused whole
		}
		for _, term := range terms {
			from, to := start+term[0], start+term[1]
			count, value, err := parseTerm(list.Folded[from:to], parse)
			if err == nil && count > MaxItems-len(values) {
				err = tooManyItems()
			}
			if refusal, ok := errors.AsType[*engine.Error](err); ok {
				return nil, refusal.At(placeIn(list, from, to))
			}
			values = append(values, slices.Repeat([]V{value}, count)...)
		}
		start = end + 1
	}
	return values, nil
}

// parseTerm fails only with an [*engine.Error].
func parseTerm[V any](term string, parse func(string) (V, error)) (count int, value V, err error) {
	before, after, repeated := strings.Cut(strings.Replace(term, "*", "x", 1), "x")
	if !repeated {
		value, err = parse(term)
		return 1, value, err
	}
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	if strings.HasSuffix(before, "%") { // 2.4%x5 can mean only one thing
		before, after = after, before
	}
	count, ok := typed.Whole(before)
	if !ok || count == 0 {
		return 0, value, engine.Refuse(engine.Unreadable, "%q is not a number of items", typed.Excerpt(before)).
			Mend("write the number first, like 5x2.4%%, from 1 to %d", MaxItems)
	}
	value, err = parse(after)
	return count, value, err
}

func placeIn(list typed.Text, start, end int) engine.Place {
	start, end = list.Span(start, end)
	return engine.Place{Text: list.Typed, Start: start, End: end}
}
