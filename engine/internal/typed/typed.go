// Package typed evens out the ways in which people type and save the same thing,
// on Japanese keyboards above all, so that a parser has one spelling to read.
package typed

import (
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

// Excerpt returns text that is short enough to quote in a message.
func Excerpt(text string) string {
	const most = 24
	characters := 0
	for i := range text {
		if characters++; characters > most {
			return text[:i] + "…"
		}
	}
	return text
}
