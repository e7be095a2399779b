package render

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// wrap breaks text into lines at spaces, and in Japanese between most characters.
// A word that is too long, such as a path, stays whole so that it can be copied.
func wrap(text string, columns int) []string {
	if width(text) <= columns {
		return []string{text}
	}
	var lines []string
	line, used := "", 0
	for _, word := range breakable(text) {
		if line != "" && used+width(strings.TrimRight(word, " ")) > columns {
			lines = append(lines, strings.TrimRight(line, " "))
			line, used = "", 0
		}
		line += word
		used += width(word)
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

// cut returns the longest start of text that fits some columns, and the rest.
func cut(text string, columns int) (head, rest string) {
	for rest = text; rest != ""; {
		_, next, size, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
		if columns -= size; columns < 0 {
			break
		}
		rest = next
	}
	return text[:len(text)-len(rest)], rest
}

// fit is [wrap] that also breaks a word that is too long. It needs at least two columns.
func fit(text string, columns int) (lines []string) {
	for _, line := range wrap(text, columns) {
		head, rest := cut(line, columns)
		for ; rest != ""; head, rest = cut(rest, columns) {
			lines = append(lines, head)
		}
		lines = append(lines, head)
	}
	return lines
}
