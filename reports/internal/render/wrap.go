package render

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

var styleCodes = regexp.MustCompile("\x1b\\[[0-9;]+m")

// width returns the columns that text takes on a terminal. Its styles take none.
func width(text string) int {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > unicode.MaxASCII }) {
		return uniseg.StringWidth(styleCodes.ReplaceAllString(text, ""))
	}
	return len(text)
}

func maxWidth(texts []string) (widest int) {
	for _, text := range texts {
		widest = max(widest, width(text))
	}
	return widest
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func padRight(text string, columns int) string { return text + spaces(columns-width(text)) }
func padLeft(text string, columns int) string  { return spaces(columns-width(text)) + text }

// A ruler measures text, in a terminal's columns or in a font's units.
type ruler func(text string) int

var terminal ruler = width

// wrap breaks text into lines at spaces, and in Japanese between most characters.
// A word that is too long, such as a path, stays whole so that it can be copied.
func (measure ruler) wrap(text string, room int) []string { return measure.fill(breakable(text), room) }

// fit is wrap that also breaks a word that is too long, unless not even a letter fits.
func (measure ruler) fit(text string, room int) []string {
	if measure(text) <= room {
		return []string{text}
	}
	var pieces []string
	for _, word := range breakable(text) {
		for head, rest := measure.cut(word, room); head != "" && strings.TrimSpace(rest) != ""; head, rest = measure.cut(word, room) {
			pieces, word = append(pieces, head), rest
		}
		pieces = append(pieces, word)
	}
	return measure.fill(pieces, room)
}

func (measure ruler) fill(words []string, room int) (lines []string) {
	line, used := "", 0
	for _, word := range words {
		if line != "" && used+measure(strings.TrimRight(word, " ")) > room {
			lines = append(lines, strings.TrimRight(line, " "))
			line, used = "", 0
		}
		line += word
		used += measure(word)
	}
	return append(lines, line)
}

// breakable cuts text wherever a line may end. Unicode would also allow that within --flag and 1/6.
func breakable(text string) (words []string) {
	isTight := func(c byte) bool { return ' ' < c && c <= unicode.MaxASCII }
	start := 0
	for rest, state := text, -1; rest != ""; {
		_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		if end := len(text) - len(rest); rest == "" || !isTight(text[end-1]) || !isTight(rest[0]) {
			words, start = append(words, text[start:end]), end
		}
	}
	return words
}

// cut returns the longest start of text that fits some room, and the rest.
func (measure ruler) cut(text string, room int) (head, rest string) {
	for rest = text; rest != ""; {
		letter, next, _, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
		if room -= measure(letter); room < 0 {
			break
		}
		rest = next
	}
	return text[:len(text)-len(rest)], rest
}

// clip returns text, or else as much of its start as fits some room with the dots after it.
func (measure ruler) clip(text, dots string, room int) string {
	if _, rest := measure.cut(text, room); rest == "" {
		return text
	}
	head, _ := measure.cut(text, room-measure(dots))
	return head + dots
}
