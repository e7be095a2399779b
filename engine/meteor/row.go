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
			return row, places, blankCell().At(place)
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
	place := l.whole()
	switch {
	case len(fields) == Columns:
		return row, places, nil
	case indented:
		place.Cell = 1
		return row, places, wrongLength(len(fields)).At(place)
	}
	place.Cell = len(fields) + 1
	return row, places, wrongLength(len(fields)).At(place)
}

func blankCell() *engine.Error {
	return engine.Refuse(engine.Unreadable, "this cell is blank").Mend("write . for an empty cell")
}

func wrongLength(cells int) *engine.Error {
	return engine.Refuse(engine.Unreadable, "a row has %d cells, and this one has %d", Columns, cells).
		Mend("separate the cells, and write . for an empty one")
}

// readCell reads a folded cell, and quotes it as typed if it cannot.
func readCell(text, asTyped string) (Cell, *engine.Error) {
	name, number, sign := splitCell(text)
	colour, colourOK := colourNamed(name)
	kind, kindOK := kindSigned(sign)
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

func colourNamed(name string) (Colour, bool) {
	switch name {
	case ".":
		return Empty, true
	case "r", "赤":
		return Red, true
	case "p", "桃", "ピンク", "ヒ\u309aンク": // the last is what half-width kana fold to
		return Pink, true
	case "y", "黄":
		return Yellow, true
	case "g", "緑":
		return Green, true
	case "b", "青":
		return Blue, true
	case "x", "爆":
		return Armed, true
	}
	return Empty, false
}

// kindSigned also takes the signs as Markdown escapes them.
func kindSigned(sign string) (Kind, bool) {
	switch sign {
	case "":
		return 0, true
	case "*", `\*`:
		return Bomb, true
	case ">", `\`, "↘", `\>`, `\\`:
		return Right, true
	case "<", "/", "↙", `\<`:
		return Left, true
	}
	return 0, false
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
		_, isColour := colourNamed(name)
		_, isKind := kindSigned(sign)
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
		if _, ok := colourNamed(string(r)); !ok {
			return 0
		}
		colours++
	}
	return colours
}
