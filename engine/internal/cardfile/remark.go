package cardfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// withoutRemark takes off a spreadsheet's last cell, if that is words to the right of a
// whole row, or of a key and its values. It reports whether there was such a cell.
func (d *Dialect) withoutRemark(l Line) (Line, bool) {
	text, _, _ := strings.Cut(l.Folded, "#")
	text = strings.TrimRight(text, padding+separators)
	at := strings.LastIndexAny(text, separators)
	if at < 0 || !d.isRemark(strings.Trim(text[at+1:], padding)) {
		return l, false
	}
	end, _ := l.Span(at, at)
	rest := Line{typed.Read(l.Typed[:end]), l.number}
	fields, _ := rest.fields(0)
	h := d.readLineHead(rest)
	if h.key != "" && h.key != "title" && h.isKey() && len(h.values) > 0 || len(fields) == d.Columns && d.resemblesRow(fields) {
		return rest, true
	}
	return l, false
}

// isRemark tells words from a cell, a value, a rule's name or another key, however badly typed.
func (d *Dialect) isRemark(text string) bool {
	if l := (Line{Text: typed.Read(text)}); d.readLineHead(l).key != "" || d.disguisedKey(l) != "" {
		return false
	}
	name, _, _ := splitCell(text)
	_, isColour := colourByName[strings.TrimSpace(name)]
	return !isColour && !slices.Contains(d.Choices, text) && len([]rune(lettersOf(name))) > 1 && unicode.IsLetter([]rune(name)[0]) &&
		coloursRunTogether(name) == 0
}
