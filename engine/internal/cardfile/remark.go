package cardfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// withoutRemark takes off a spreadsheet's last cell, if that is words to the right of a
// whole row, or of a key and its values.
func (d *Dialect) withoutRemark(l Line) Line {
	text, _, _ := strings.Cut(l.Folded, "#")
	text = strings.TrimRight(text, padding+separators)
	at := strings.LastIndexAny(text, separators)
	remark := strings.Trim(text[at+1:], padding)
	if at < 0 || !d.isRemark(remark) {
		return l
	}
	end, _ := l.Span(at, at)
	rest := Line{typed.Read(l.Typed[:end]), l.Number}
	fields := rest.Values()
	h := d.readLineHead(rest)
	afterKey := h.key != "title" && h.isKey() && !h.vague && len(h.values) > 0 && !slices.Contains(MedalUnits, remark)
	if afterKey || len(fields) == d.Columns && d.resemblesRow(fields) {
		return rest
	}
	return l
}

// isRemark tells words from a cell, a value, a rule's name or another key, however badly typed.
func (d *Dialect) isRemark(text string) bool {
	l := Line{Text: typed.Read(text)}
	if h := d.readLineHead(l); h.key != "" && !h.vague || d.disguisedKey(l) != "" {
		return false
	}
	name, _, sign := splitCell(text)
	_, isColour := colourByName[strings.TrimSpace(name)]
	isCell := isColour && !typed.Counts(sign) // as 生爆弾 2個 is not
	return !isCell && !slices.Contains(d.Choices, text) && len([]rune(lettersOf(name))) > 1 && unicode.IsLetter([]rune(name)[0]) &&
		coloursRunTogether(name) == 0
}

var amount = typed.Pattern(`\d(?:[ ,;|\t"]*$| *(?:x\b|倍|枚|medal))|\d.*(?:bet|win|won|ベット|獲得)|(?:bet|win|won|ベット|獲得)\D{0,4}\d`)

// statesAmount tells free text that may be a setting under some other name, such as "paid 220", from a mere remark.
func statesAmount(l Line) bool {
	text, _, _ := strings.Cut(l.Folded, "#")
	return amount().MatchString(text)
}
