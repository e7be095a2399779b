package gacha

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

const commas = ",;+・"

// termPattern finds the terms between two separators. Spaces part terms too,
// except around a term's own signs and words.
var termPattern = typed.Pattern(`(?:\s*(?:[x*/÷]|分の|各|が|で|合?計)\s*|\s+(?:in|out of)\s+|` + typed.About + `\s*|\s+(?:[%パハ]|per|種|items?|each)|\S)+`)

// parseList reads a list of terms, each a value or COUNTxVALUE. It splits the list
// as it would split joined, which is the folded text with _ for any mark within a number.
func parseList[V any](list typed.Text, joined, separators string, parse func(term string) (count int, value V, err error)) ([]V, error) {
	var values []V
	for start := 0; start < len(list.Folded) || len(values) == 0; {
		end, next := len(joined), len(joined)
		if length := strings.IndexAny(joined[start:], separators); length >= 0 {
			end = start + length
			_, size := utf8.DecodeRuneInString(joined[end:])
			next = end + size
		}
		terms := termPattern().FindAllStringIndex(joined[start:end], -1)
		switch {
		case len(terms) == 0 && len(values) > 0 && end == len(list.Folded):
			return values, nil
		case len(terms) == 0:
			return nil, engine.Errorf("an item is missing from the list").
				At(placeIn(list, start, next))
		case len(terms) > 1 && separators != commas:
			terms = [][]int{{terms[0][0], terms[len(terms)-1][1]}} // so that it is refused whole
		}
		for _, term := range terms {
			from, to := start+term[0], start+term[1]
			count, value, err := parse(list.Folded[from:to])
			if err == nil && count > MaxItems-len(values) {
				err = tooManyItems()
			}
			if refusal, ok := errors.AsType[*engine.Error](err); ok {
				return nil, refusal.At(placeIn(list, from, to))
			}
			values = append(values, slices.Repeat([]V{value}, count)...)
		}
		start = next
	}
	return values, nil
}

var (
	// timesSign stands between a count and its value, as in 5x2.4%, 5種各2.4% and 2.4%が5種.
	timesSign = typed.Pattern(`^(.*?\d.*?)\s*(?:ずつ\s*[x*]?|で?\s*各|[x*が])\s*(.*)$`)
	// With a counter there need be no sign: 2.4%5種, or 5種2.4%ずつ.
	unsigned = typed.Pattern(`^(?:(.*%)\s*(\d+\s*種類?)|(\d+\s*種類?)\s*で?\s*(\d.*))$`)
)

// parseTerm reads a value or COUNTxVALUE. It fails only with an [*engine.Error].
func parseTerm[V any](term string, parse func(string) (V, error)) (count int, value V, err error) {
	parts := timesSign().FindStringSubmatch(unsigned().ReplaceAllString(typed.Plain(term), "$1${3}x$2$4"))
	if parts == nil {
		value, err = parse(term)
		return 1, value, err
	}
	before, after := parts[1], parts[2]
	count, ok := typed.Count(before)
	if last, isCount := typed.Count(after); !ok && (isCount || strings.HasSuffix(before, "%")) { // 2.4%x5 can mean only one thing
		before, after, count, ok = after, before, last, isCount
	}
	if !ok || count == 0 || typed.CountsDraws(typed.Split(before).After) { // 1%x10連 is not ten items
		return 0, value, engine.Errorf("%q is not a number of items", typed.Excerpt(before)).
			WithHint("write the number first, like 5x2.4%%, from 1 to %d", MaxItems)
	}
	value, err = parse(after)
	return count, value, err
}

func placeIn(list typed.Text, start, end int) engine.Place {
	start, end = list.Span(start, end)
	return engine.Place{Text: list.Typed, Start: start, End: end}
}
