package cardfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A token is a word, or a number with whatever makes it a date.
var token = typed.Pattern(`\pL+|\.?\d[\d./-]*(?:x|倍)?`)

// A Phrase is a line that begins with no key, taken apart to see whether it hides one.
type Phrase struct {
	Values   []string // the numbers that it ends in
	Labelled bool     // words and a colon come first
	words    []string
	letters  string
}

// Names reports whether the phrase has any of some words in it.
func (p Phrase) Names(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(p.letters, word) })
}

// EndsIn reports whether the last of several words is one of choices.
func (p Phrase) EndsIn(choices []string) bool {
	return len(p.words) > 1 && slices.Contains(choices, p.words[len(p.words)-1])
}

// disguisedKey returns the key that a line seems to set, though it does not begin with
// one: "chest s: 2 5", "【宝箱】2 5" or "odds (from the left): 1 1 1 1 1 1 1". Taken for
// a title, such a line would silently leave the standard in force.
func (d *Dialect) disguisedKey(l Line) string {
	text, _, _ := strings.Cut(l.Folded, "#")
	label, _, marked := strings.Cut(strings.ReplaceAll(text, "=", ":"), ":")
	if key := d.nearestKey(lettersOf(label)); marked && key != "" {
		return key
	}
	words := token().FindAllString(text, -1)
	end := len(words)
	for end > 0 && isValue(words[end-1]) {
		end--
	}
	if end > 1 && end == len(words) && isValue(words[end-2]) && isValue(words[0]) { // the key stands last
		if key := d.nearestKey(words[end-1]); key != "" {
			return key
		}
	}
	return d.Hidden(Phrase{words[end:], marked && !strings.ContainsAny(label, digits), words, lettersOf(text)})
}

func lettersOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}
