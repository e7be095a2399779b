// Package typed evens out the ways in which people type and save the same thing,
// on Japanese keyboards above all, so that a parser has one spelling to read.
package typed

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// A Text is some input in its folded form, which can point back into what was typed.
type Text struct {
	Typed, Folded string
	from          []int32 // for each byte of Folded, where its character starts in Typed
}

// Read folds a text as [Fold] does.
func Read(text string) Text {
	folded, from := make([]byte, 0, len(text)), make([]int32, 0, len(text))
	for i, r := range text {
		if r = fold(r); r >= 0 {
			folded = utf8.AppendRune(folded, r)
		}
		for len(from) < len(folded) {
			from = append(from, int32(i))
		}
	}
	return Text{text, string(folded), from}
}

// Span returns the part of Typed that became Folded[start:end].
func (t Text) Span(start, end int) (from, to int) {
	at := func(i int) int {
		if i == len(t.from) {
			return len(t.Typed)
		}
		return int(t.from[i])
	}
	return at(start), at(end)
}

// Fold returns text in lower case, with full-width characters as ASCII and
// invisible ones left out. Every space but the tab becomes ' ', every dash '-'
// and every curly quote straight; 〜 、 。 × and ¥ become ~ , . x and \.
func Fold(text string) string { return strings.Map(fold, text) }

func fold(r rune) rune {
	if r < utf8.RuneSelf && (r >= ' ' || r == '\t') {
		return unicode.ToLower(r)
	}
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		r = folded
	}
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	switch r {
	case '‐', '‑', '‒', '–', '—', '―', '−', 'ー':
		return '-'
	case '〜', '∼':
		return '~'
	case '、':
		return ','
	case '。':
		return '.'
	case '×', '✕', '✖':
		return 'x'
	case '¥':
		return '\\'
	case '“', '”':
		return '"'
	case '‘', '’':
		return '\''
	}
	return unicode.ToLower(r)
}

// Key evens out the spelling of a name: its case, width and spaces, and its kana,
// which become katakana with their sound marks joined on.
func Key(name string) string {
	const voiced, semiVoiced = '\u3099', '\u309a'
	var key []rune
	for _, r := range Fold(name) {
		switch last := len(key) - 1; {
		case r == ' ' || r == '\t' || r == '・':
		case r >= 'ぁ' && r <= 'ゖ':
			key = append(key, r+'ァ'-'ぁ')
		case r == voiced && last >= 0 && key[last] == 'ウ':
			key[last] = 'ヴ'
		case (r == voiced || r == semiVoiced) && last >= 0:
			key[last] += 1 + r - voiced
		default:
			key = append(key, r)
		}
	}
	return string(key)
}

// Label returns text as one line of at most limit characters, with nothing in it
// that steers a terminal.
func Label(text string, limit int) string {
	text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text)
	return truncate(strings.TrimSpace(text), limit)
}

// Excerpt returns text that is short enough to quote in a message.
func Excerpt(text string) string {
	const limit = 24
	if short := truncate(text, limit); short != text {
		return short + "…"
	}
	return text
}

// truncate keeps the first limit characters of text.
func truncate(text string, limit int) string { return fmt.Sprintf("%.*s", limit, text) }
