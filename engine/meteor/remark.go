package meteor

import (
	"strings"
	"unicode"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// withoutRemark takes off a spreadsheet's last cell, if that is words to the right of a
// whole row, or of a key and its values. It reports whether there was such a cell.
func withoutRemark(l line) (line, bool) {
	text, _, _ := strings.Cut(l.Folded, "#")
	text = strings.TrimRight(text, padding+separators)
	at := strings.LastIndexAny(text, separators)
	if at < 0 || !isRemark(strings.Trim(text[at+1:], padding)) {
		return l, false
	}
	end, _ := l.Span(at, at)
	rest := line{typed.Read(l.Typed[:end]), l.number}
	fields, _ := rest.fields(0)
	h := readLineHead(rest)
	if h.key != "" && h.key != "title" && h.isKey() && len(h.values) > 0 || len(fields) == Columns && resemblesRow(fields) {
		return rest, true
	}
	return l, false
}

// isRemark tells words from a cell, a value, a rule's name or another key, however badly typed.
func isRemark(text string) bool {
	if l := (line{Text: typed.Read(text)}); readLineHead(l).key != "" || disguisedKey(l) != "" {
		return false
	}
	name, _, _ := splitCell(text)
	_, isColour := colourByName[strings.TrimSpace(name)]
	return !isColour && !isRuleName(text) && len([]rune(lettersOf(name))) > 1 && unicode.IsLetter([]rune(name)[0]) &&
		coloursRunTogether(name) == 0
}
