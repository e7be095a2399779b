package cardfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

const digits = "0123456789"

func (d *Dialect) wrongLength(cells int) *engine.Error {
	return engine.Errorf("a row has %d cells, and this one has %d", d.Columns, cells).
		WithHint("separate the cells, and write . for an empty one")
}

func (d *Dialect) readCell(l Line, f Field) (Cell, *engine.Error) {
	name, number, sign := splitCell(f.Text)
	colour, colourOK := colourByName[name]
	kind, kindOK := kindBySign[sign]
	n, numberOK := typed.Whole(number)
	switch {
	case f.Text == "":
		return Cell{}, engine.Errorf("this cell is blank").WithHint("write . for an empty cell")
	case !colourOK || !kindOK || !numberOK && number != "":
		return Cell{}, engine.Errorf("%q is not a cell", l.Quote(f)).WithHint("%s", d.Hints.Cell)
	case numberOK && (n < 1 || n > engine.Pockets):
		return Cell{}, offWheel(n)
	case colour == armed && d.BeforeBet:
		return Cell{}, engine.Errorf("no piece is armed before the bet").WithHint("give the colour that the block had while bets were taken")
	case numberOK && kind == 0 && (d.OnlyBombs || d.BeforeBet || name == "生爆弾"):
		kind = bomb
	}
	return Cell{colour, uint8(n), kind}, nil
}

// NumberAndKind reads a cell without its colour, such as 14<.
func (f Field) NumberAndKind() (number int, kind uint8, ok bool) {
	name, digits, sign := splitCell(f.Text)
	number, ok = typed.Whole(digits)
	return number, kindBySign[sign], ok && name == "" && kindBySign[sign] != 0
}

// splitCell cuts a cell into what stands before its number, the number, and the rest.
func splitCell(text string) (name, number, sign string) {
	end := strings.IndexAny(text, digits+`*<>/\↘↙`)
	if end < 0 {
		return text, "", ""
	}
	sign = strings.TrimLeft(text[end:], digits)
	return text[:end], text[end : len(text)-len(sign)], sign
}

// colourByName holds the folded spellings of each colour.
var colourByName = map[string]uint8{
	".": empty,
	"r": red, "赤": red,
	"p": pink, "桃": pink, "ピンク": pink, "ヒ\u309aンク": pink, // the last is what half-width kana fold to
	"y": yellow, "黄": yellow,
	"g": green, "緑": green,
	"b": blue, "青": blue,
	"x": armed, "爆": armed, "生爆弾": armed, "生メテオ": armed,
}

// kindBySign holds the signs of each kind, also as Markdown escapes them.
var kindBySign = map[string]uint8{
	"":  0,
	"*": bomb, `\*`: bomb, "✱": bomb, "爆弾": bomb,
	">": right, `\`: right, "↘": right, `\>`: right, `\\`: right, "右下メテオ": right,
	"<": left, "/": left, "↙": left, `\<`: left, "左下メテオ": left,
}

// resemblesRow tells a row, however badly typed, from a title.
func (d *Dialect) resemblesRow(fields []Field) bool {
	var words, shaped, cells, colours int
	for _, f := range fields {
		if f.Text == "" {
			continue
		}
		words++
		name, _, sign := splitCell(f.Text)
		_, isColour := colourByName[name]
		_, isKind := kindBySign[sign]
		if isColour && isKind {
			cells++
		}
		if isColour || utf8.RuneCountInString(name) == 1 && len(sign) <= len("↘") {
			shaped++
		}
		colours += coloursRunTogether(f.Text)
	}
	return cells == words && words > 1 || shaped >= 3 && 2*shaped > words || colours >= d.Columns-1
}

// coloursRunTogether counts the colours in a word that has no other letters.
func coloursRunTogether(word string) (colours int) {
	for _, r := range word {
		if !unicode.IsLetter(r) {
			continue
		}
		if _, ok := colourByName[string(r)]; !ok {
			return 0
		}
		colours++
	}
	return colours
}
