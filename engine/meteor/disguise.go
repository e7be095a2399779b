package meteor

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A token is a word, or a number with whatever makes it a date.
var token = typed.Pattern(`\pL+|\.?\d[\d./-]*(?:x|倍)?`)

// disguisedKey returns the key that a line seems to set, though it does not begin with
// one: "chest s: 2 5", "【宝箱】2 5" or "odds (from the left): 1 1 1 1 1 1 1". Taken for
// a title, such a line would silently leave the standard in force.
func disguisedKey(l line) string {
	text, _, _ := strings.Cut(l.Folded, "#")
	label, _, marked := strings.Cut(strings.ReplaceAll(text, "=", ":"), ":")
	if key := nearestKey(lettersOf(label)); marked && key != "" {
		return key
	}
	words := token().FindAllString(text, -1)
	end := len(words)
	for end > 0 && isValue(words[end-1]) {
		end--
	}
	values, letters := words[end:], lettersOf(text)
	names := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return strings.Contains(letters, key) })
	}
	endsIn := func(rules []string) bool { return len(words) > 1 && slices.Contains(rules, words[len(words)-1]) }
	if end > 1 && end == len(words) && isValue(words[end-2]) && isValue(words[0]) { // the key stands last
		if key := nearestKey(words[end-1]); key != "" {
			return key
		}
	}
	columns, labelled := sumOfWidths(values), marked && !strings.ContainsAny(label, digits)
	switch {
	case names("odds", "配当", "倍率") && len(values) > 2:
		return "odds"
	case names("chest", "箱") && (len(values) > 1 && columns > 0 || columns == Columns), labelled && len(values) > 1 && columns == Columns:
		return "chests"
	case labelled && len(values) == Columns:
		return "odds"
	case names("clear", "全消") && len(values) > 2:
		return "all-clear"
	case names("blast", "bomb", "爆") && endsIn(blastNames[:]):
		return "blast"
	case names("meteor", "メテオ") && endsIn(flightNames[:]):
		return "meteor"
	}
	return ""
}

// sumOfWidths returns 0 unless every value could be the width of a chest.
func sumOfWidths(values []string) (sum int) {
	for _, value := range values {
		width, ok := typed.Whole(value)
		if !ok || len(value) > 1 || width > Columns {
			return 0
		}
		sum += width
	}
	return sum
}

func lettersOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}
