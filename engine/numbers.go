package engine

import (
	"strings"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// maxNumbers is the length of the longest list, with its ranges written out.
const maxNumbers = 10_000

// ParseNumbers reads a list of whole numbers from low to high as people type
// it, such as "1-10,12", "１～１０、１３" or "{24, 10, 1}". It keeps their order
// and their repeats. Blank text is an empty list.
func ParseNumbers(text string, low, high int) ([]int, error) {
	list := typed.Read(text)
	items, err := listItems(list)
	if err != nil {
		return nil, err
	}
	var numbers []int
	for _, item := range items {
		place := placeIn(list, item)
		first, last, err := parseRange(list.Folded[item.start:item.end], place)
		if err != nil {
			return nil, err
		}
		for _, end := range []int{first, last} {
			if end < low || end > high {
				return nil, Errorf("%d is out of range", end).At(place).
					WithHint("the numbers here are %d to %d", low, high)
			}
		}
		if last-first >= maxNumbers-len(numbers) {
			return nil, Errorf("the list has more than %d numbers, which is the limit", maxNumbers).At(place)
		}
		for n := first; n <= last; n++ {
			numbers = append(numbers, n)
		}
	}
	return numbers, nil
}

// ParseBalls reads balls in the order drawn, in any form that [ParseNumbers]
// takes, or as 24-10-1. It is for the game to refuse a repeated ball or one off its wheel.
func ParseBalls(text string) ([]int, error) {
	return ParseNumbers(typed.Unchain(text), 0, 999_999_999)
}

// ParseBatches reads batches such as "3+2+1+1+1" or "３、２、１", and validates them.
func ParseBatches(text string) (Batches, error) {
	list := typed.Read(text)
	items, err := listItems(list)
	if err != nil {
		return nil, err
	}
	batches := make(Batches, len(items))
	for i, item := range items {
		size, ok := typed.Count(list.Folded[item.start:item.end])
		if !ok {
			place := placeIn(list, item)
			return nil, Errorf("%q is not a number of balls", place.excerpt()).At(place).
				WithHint("write them like 3+2+1+1+1")
		}
		batches[i] = size
	}
	if err := batches.Validate(); err != nil {
		return nil, err
	}
	return batches, nil
}

func parseRange(item string, place Place) (first, last int, err error) {
	from, to := item, item
	if dash := strings.IndexAny(item, rangeSigns); dash >= 0 {
		from, to = strings.TrimSpace(item[:dash]), strings.TrimSpace(item[dash+1:])
	}
	first, firstOK := typed.Whole(strings.TrimSuffix(from, "番"))
	last, lastOK := typed.Whole(strings.TrimSuffix(to, "番"))
	switch {
	case !firstOK || !lastOK:
		return 0, 0, Errorf("%q is not a whole number or a range", place.excerpt()).At(place).
			WithHint("write a list like 24,10,1 or 1-10,12")
	case first > last:
		return 0, 0, Errorf("the range %q runs backwards", place.excerpt()).At(place).
			WithHint("write %d-%d for the range, or %d,%d for the two numbers", last, first, first, last)
	}
	return first, last, nil
}

// The punctuation of a folded list.
const (
	rangeSigns = "-~"
	listCommas = ",;+・→と"
	listSpaces = " \t{}[]()「」\"'" // brackets and quotes say no more than a space
)

type span struct{ start, end int }

// listItems splits a list at commas and spaces, but not at the spaces within a range.
func listItems(list typed.Text) ([]span, error) {
	var items []span
	text, afterComma := list.Folded, true
	for i, r := range text {
		next := i + len(string(r))
		switch {
		case strings.ContainsRune(listSpaces, r):
		case strings.ContainsRune(listCommas, r):
			if afterComma {
				return nil, Errorf("a number is missing from the list").At(placeIn(list, span{i, next})).
					WithHint("put one before the separator, or take the separator out")
			}
			afterComma = true
		case !afterComma && items[len(items)-1].runsOn(text, i):
			items[len(items)-1].end = next
		default:
			items, afterComma = append(items, span{i, next}), false
		}
	}
	return items, nil
}

// runsOn reports whether the character at i belongs to the item before it. A
// dash does so only with a space on both sides or neither: "3 -5" is no range.
func (s span) runsOn(text string, i int) bool {
	isSign := func(at int) bool { return strings.IndexByte(rangeSigns, text[at]) >= 0 }
	return s.end == i || isSign(s.end-1) || isSign(i) && strings.HasPrefix(text[i+1:], " ")
}

func placeIn(text typed.Text, part span) Place {
	start, end := text.Span(part.start, part.end)
	return Place{Text: text.Typed, Start: start, End: end}
}

func (p Place) excerpt() string { return typed.Excerpt(p.Text[p.Start:p.End]) }
