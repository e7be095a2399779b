package meteor

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

const digits = "0123456789"

// readRow reads the seven cells of a row. Whether they keep to the rules is for [Grid.Faults].
func readRow(l line) (row [Columns]Cell, places [Columns]engine.Place, err *engine.Error) {
	fields, indented := l.fields(0)
	for x, f := range fields {
		place := l.at(f)
		place.Cell = x + 1
		if f.text == "" {
			return row, places, engine.Refuse(engine.Unreadable, "this cell is blank").At(place).Mend("write . for an empty cell")
		}
		cell, err := readCell(f.text, l.quote(f))
		if err != nil {
			return row, places, err.At(place)
		}
		if x == Columns {
			return row, places, wrongLength(len(fields)).At(place)
		}
		row[x], places[x] = cell, place
	}
	if len(fields) == Columns {
		return row, places, nil
	}
	place := l.whole()
	place.Cell = len(fields) + 1
	if indented {
		place.Cell = 1
	}
	return row, places, wrongLength(len(fields)).At(place)
}

func wrongLength(cells int) *engine.Error {
	return engine.Refuse(engine.Unreadable, "a row has %d cells, and this one has %d", Columns, cells).
		Mend("separate the cells, and write . for an empty one")
}

// readCell reads a folded cell, and quotes it as typed if it cannot.
func readCell(text, asTyped string) (Cell, *engine.Error) {
	name, number, sign := splitCell(text)
	colour, colourOK := colourByName[name]
	kind, kindOK := kindBySign[sign]
	n, numberOK := typed.Whole(number)
	switch {
	case !colourOK || !kindOK || !numberOK && number != "":
		return Cell{}, engine.Refuse(engine.Unreadable, "%q is not a cell", asTyped).
			Mend("write a colour (R P Y G B) or X, then any number with its kind (* > <), like P13*; an empty cell is a full stop")
	case numberOK && (n < 1 || n > engine.Pockets):
		return Cell{}, offWheel(n)
	}
	return Cell{colour, uint8(n), kind}, nil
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
var colourByName = map[string]Colour{
	".": Empty,
	"r": Red, "赤": Red,
	"p": Pink, "桃": Pink, "ピンク": Pink, "ヒ\u309aンク": Pink, // the last is what half-width kana fold to
	"y": Yellow, "黄": Yellow,
	"g": Green, "緑": Green,
	"b": Blue, "青": Blue,
	"x": Armed, "爆": Armed,
}

// kindBySign holds the signs of each kind, also as Markdown escapes them.
var kindBySign = map[string]Kind{
	"":  0,
	"*": Bomb, `\*`: Bomb,
	">": Right, `\`: Right, "↘": Right, `\>`: Right, `\\`: Right,
	"<": Left, "/": Left, "↙": Left, `\<`: Left,
}

// resemblesRow tells a row, however badly typed, from a title.
func resemblesRow(fields []field) bool {
	var words, shaped, cells, colours int
	for _, f := range fields {
		if f.text == "" {
			continue
		}
		words++
		name, _, sign := splitCell(f.text)
		_, isColour := colourByName[name]
		_, isKind := kindBySign[sign]
		if isColour && isKind {
			cells++
		}
		if isColour || utf8.RuneCountInString(name) == 1 && len(sign) <= len("↘") {
			shaped++
		}
		colours += coloursRunTogether(f.text)
	}
	return cells == words || shaped >= 3 && 2*shaped > words || colours >= Columns-1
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
