package meteor

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// keys lists the spellings of each optional line's key, its own name first.
var keys = [...][]string{
	{"title", "タイトル"},
	{"chests", "宝箱"},
	{"odds", "配当"},
	{"all-clear", "全消し", "allclear", "all_clear", "all clear"},
	{"blast"},
	{"meteor"},
	{"format"},
}

// A lineHead is the first word of a line, which may be a key, and what follows it.
type lineHead struct {
	word      field
	key       string // the key that the word spells, if any
	marked    bool   // by : or =
	separated bool   // by a comma or its like
	valueAt   int
	values    []field
}

func readLineHead(l line) lineHead {
	text := strings.TrimLeft(l.Folded, padding+separators)
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '-' || r == '_' })
	if after, ok := strings.CutPrefix(text, "all clear"); ok {
		rest = after
	}
	h := lineHead{word: field{text[:len(text)-len(rest)], len(l.Folded) - len(text)}}
	h.valueAt = len(l.Folded) - len(rest)
	for _, spellings := range keys {
		if slices.Contains(spellings, h.word.text) {
			h.key = spellings[0]
		}
	}
	next := strings.TrimLeft(rest, padding+separators)
	if h.marked = h.word.text != "" && strings.IndexAny(next, ":=") == 0; h.marked {
		h.valueAt = len(l.Folded) - len(next) + 1
	}
	h.separated = strings.IndexAny(strings.TrimLeft(rest, padding), separators) == 0
	h.values, _ = l.fields(h.valueAt)
	return h
}

// isKey tells a key from a title that begins with the same word, such as "Odds of my card".
func (h lineHead) isKey() bool { return h.key == "title" || h.key != "" && h.meantAsKey() }

func (h lineHead) meantAsKey() bool {
	if h.marked || h.separated || len(h.values) == 0 {
		return true
	}
	first := h.values[0].text
	return strings.IndexAny(withoutTimes(first), digits+".") == 0 || len(h.values) == 1 && first != "bomber"
}

// isMistypedKey reports whether a line that has no key was meant to have one.
func (h lineHead) isMistypedKey() bool {
	numbers := 0
	for _, value := range h.values {
		if isValue(value.text) {
			numbers++
		}
	}
	isRule := len(h.values) == 1 && isRuleName(h.values[0].text)
	return h.marked || isRule || numbers >= 3 && numbers == len(h.values) || nearestKey(h.word.text) != "" && h.meantAsKey()
}

// isValue reports whether a text is a number, and not a year.
func isValue(text string) bool {
	_, ok := typed.Decimal(withoutTimes(text))
	isYear := len(text) == len("2022") && strings.HasPrefix(text, "20") && !strings.Contains(text, ".")
	return ok && !isYear
}

func isRuleName(text string) bool {
	return slices.Contains(blastNames[:], text) || slices.Contains(flightNames[:], text)
}

func (h lineHead) unknownKey(l line) *engine.Error {
	if h.word.text == "" {
		return engine.Refuse(engine.Unreadable, "these values have no key").At(l.whole()).
			Mend("begin the line with title, chests, odds, all-clear, blast or meteor, or with # for a comment")
	}
	err := engine.Refuse(engine.Unreadable, "%q is not a key", l.quote(h.word)).At(l.at(h.word))
	if key := nearestKey(h.word.text); key != "" {
		return err.Mend("did you mean %s?", key)
	}
	return err.Mend("begin the line with title, chests, odds, all-clear, blast or meteor, or with # for a comment")
}

// nearestKey returns the key that text misses by a typo or two, if any.
func nearestKey(text string) string {
	word := []rune(text)
	for _, spellings := range keys {
		for _, spelling := range spellings {
			key := []rune(spelling)
			if len(word) > 0 && word[0] == key[0] && withinEdits(word, key, max(1, len(key)/3)) {
				return spelling
			}
		}
	}
	return ""
}

// withinEdits reports whether the edit distance from a to b is at most limit.
// An edit adds, drops or changes a letter, or swaps two.
func withinEdits(a, b []rune, limit int) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 || limit == 0 {
		return len(a)+len(b) <= limit
	}
	limit--
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return swapped && withinEdits(a[2:], b[2:], limit) ||
		withinEdits(a[1:], b, limit) || withinEdits(a, b[1:], limit) || withinEdits(a[1:], b[1:], limit)
}
