package cardfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// keys returns the spellings of every key.
func (d *Dialect) keys() [][]string {
	return slices.Concat([][]string{{"title", "タイトル"}}, d.Spellings, [][]string{{"format"}})
}

// A lineHead is the first word of a line, which may be a key, and what follows it.
type lineHead struct {
	word      Field
	key       string // the key that the word spells, if any
	marked    bool   // by : or =
	separated bool   // by a comma or its like
	aliased   bool   // the word is one of the dialect's aliases
	vague     bool   // and what follows it is no value of its key, as in the title 結合 多め
	valueAt   int
	values    []Field
}

func (d *Dialect) readLineHead(l Line) lineHead {
	text := strings.TrimLeft(l.Folded, padding+separators)
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '-' || r == '_' })
	if after, ok := strings.CutPrefix(text, "all clear"); ok {
		rest = after
	}
	h := lineHead{word: Field{text[:len(text)-len(rest)], len(l.Folded) - len(text)}}
	h.valueAt = len(l.Folded) - len(rest)
	for _, spellings := range d.keys() {
		if slices.Contains(spellings, h.word.Text) {
			h.key = spellings[0]
		}
	}
	next := strings.TrimLeft(rest, padding+separators)
	if h.marked = h.word.Text != "" && strings.IndexAny(next, ":=") == 0; h.marked {
		h.valueAt = len(l.Folded) - len(next) + 1
	}
	h.separated = strings.IndexAny(strings.TrimLeft(rest, padding), separators) == 0
	h.values, _ = l.fields(h.valueAt)
	if h.key == "" && (h.marked || h.separated || len(h.values) > 0 && h.meantAsKey()) {
		h.key, h.aliased = d.Aliases[h.word.Text]
	}
	if h.aliased && !h.marked && !slices.Contains(recordKeys, h.key) && !d.Accepts(h.key, l, h.values) {
		counts := slices.DeleteFunc(slices.Clone(h.values), func(f Field) bool { _, ok := typed.Count(f.Text); return !ok })
		h.vague = len(counts) < 2 && !d.isMistypedKey(h)
	}
	return h
}

// isKey tells a key from a title that begins with the same word, such as "Odds of my card".
func (h lineHead) isKey() bool { return h.key == "title" || h.key != "" && h.meantAsKey() }

func (h lineHead) meantAsKey() bool {
	if h.marked || h.separated || len(h.values) == 0 {
		return true
	}
	first := h.values[0].Text
	return strings.IndexAny(withoutTimes(first), digits+".") == 0 || len(h.values) == 1 && first != "bomber"
}

// isMistypedKey reports whether a line that has no key was meant to have one.
func (d *Dialect) isMistypedKey(h lineHead) bool {
	numbers := 0
	for _, value := range h.values {
		if isValue(value.Text) {
			numbers++
		}
	}
	isRule := len(h.values) == 1 && slices.Contains(d.Choices, h.values[0].Text)
	return h.marked || isRule || numbers >= 3 && numbers == len(h.values) || d.nearestKey(h.word.Text) != "" && h.meantAsKey()
}

// isValue reports whether a text is a number, and not a year.
func isValue(text string) bool {
	_, ok := typed.Decimal(withoutTimes(text))
	isYear := len(text) == len("2022") && strings.HasPrefix(text, "20") && !strings.Contains(text, ".")
	return ok && !isYear
}

func (d *Dialect) unknownKey(l Line, h lineHead) *engine.Error {
	if h.word.Text == "" {
		return engine.Errorf("these values have no key").At(l.Whole()).WithHint("%s", d.Hints.Key)
	}
	err := engine.Errorf("%q is not a key", l.Quote(h.word)).At(l.At(h.word))
	if key := d.nearestKey(h.word.Text); key != "" {
		return err.WithHint("did you mean %s?", key)
	}
	return err.WithHint("%s", d.Hints.Key)
}

// nearestKey returns the key that text misses by a typo or two, if any.
func (d *Dialect) nearestKey(text string) string {
	word := []rune(text)
	for _, spellings := range d.keys() {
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
