package typed

import "strings"

// dashes are what an input method may give for the hyphen key. All but the first take three bytes.
const dashes = "-－−‐ー"

var dashChain = Pattern(`[0-9０-９](?: ?[` + dashes + `] ?[0-9０-９]+){2}`)

// Unchain blanks the dashes of a draw written as 24-10-1, and keeps every offset.
// In a text with no three numbers so joined, a dash marks a range and stays.
func Unchain(text string) string {
	if !dashChain().MatchString(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '-':
			return ' '
		case strings.ContainsRune(dashes, r):
			return '\u3000'
		}
		return r
	}, text)
}
