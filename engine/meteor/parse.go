package meteor

import (
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// MaxFileSize is the size of the largest card file, in bytes.
const MaxFileSize = 1 << 20

const (
	formatVersion = 1  // of the card file; one without a format line has version 1
	maxPreamble   = 10 // lines of free text above the grid
)

// Parse reads a card file, in any of the forms that docs/cards.md lists. An
// error is an [*engine.Error] whose place lacks only its source. The warnings
// are of things that are allowed but seldom meant. A file that gives no title
// leaves it empty.
func Parse(data []byte) (card Card, warnings []engine.Message, err error) { return parseAt(data, 0) }

// parseAt is [Parse] for data that comes after linesAbove lines of its file.
func parseAt(data []byte, linesAbove int) (card Card, warnings []engine.Message, err error) {
	if len(data) > MaxFileSize {
		return Card{}, nil, engine.Refuse(engine.OverLimit, "the file is larger than 1 MiB, which is the limit").
			Mend("a card is about ten lines of text, so check that this is the right file")
	}
	lines, ok := typed.Lines(data)
	if !ok {
		return Card{}, nil, engine.Refuse(engine.Unreadable, "the file is not plain text").Mend("save the card as plain text or CSV")
	}
	p := parser{card: NewCard(Grid{}, slices.Repeat(Chests{1}, Columns)), keyLines: map[string]int{}}
	if refused := p.parse(lines, linesAbove); refused != nil {
		return Card{}, nil, refused
	}
	return p.card, p.warnings(), nil
}

type parser struct {
	card     Card
	rows     int                         // read so far, from the top
	places   [Rows][Columns]engine.Place // of the cells, by row from the bottom
	keyLines map[string]int
	preamble []line // free text above the grid
	remarked int    // the first line that ends in a remark, if any
}

func (p *parser) parse(lines []string, linesAbove int) *engine.Error {
	// The version comes first: what looks like a fault may be a newer feature.
	var first *engine.Error
	for i, text := range lines {
		l, remarked := withoutRemark(line{typed.Read(text), linesAbove + i + 1})
		if remarked && p.remarked == 0 {
			p.remarked = l.number
		}
		if err := checkFormat(l); err != nil {
			return err
		}
		if first == nil {
			first = p.read(l)
		}
	}
	if first != nil {
		return first
	}
	if _, keyed := p.keyLines["title"]; !keyed && len(p.preamble) > 0 && p.rows == Rows {
		p.card.Title, p.preamble = readTitle(p.preamble[0].Typed), p.preamble[1:]
	}
	return p.checkGrid()
}

func checkFormat(l line) *engine.Error {
	if !strings.Contains(l.Folded, "format") {
		return nil
	}
	h := readLineHead(l)
	if h.key != "format" || !h.isKey() {
		return nil
	}
	if len(h.values) == 1 {
		if version, _ := readWhole(l, h.values[0]); version > formatVersion {
			return engine.Refuse(engine.OverLimit, "the card is in format %d, and this lotta reads only format %d", version, formatVersion).
				At(l.at(h.values[0])).Mend("get a newer lotta")
		} else if version > 0 {
			return nil
		}
	}
	return engine.Refuse(engine.Unreadable, "this is not a version of the card format").At(l.whole()).
		Mend("write format: %d, or leave the line out", formatVersion)
}

func (p *parser) read(l line) *engine.Error {
	fields, _ := l.fields(0)
	if isDecoration(fields) {
		return nil
	}
	switch h := readLineHead(l); {
	case h.isKey():
		return p.readKey(l, h)
	case resemblesRow(fields):
		return p.readRow(l)
	case h.isMistypedKey():
		return h.unknownKey(l)
	case disguisedKey(l) != "":
		return engine.Refuse(engine.Unreadable, "this line looks like a mistyped key with its values").At(l.whole()).
			Mend("write only %s: and the values, or begin the line with title: or #", disguisedKey(l))
	case p.rows == 0 && len(p.preamble) < maxPreamble:
		p.preamble = append(p.preamble, l)
		return nil
	case p.rows > 0 && p.rows < Rows:
		return p.readRow(l)
	}
	return engine.Refuse(engine.Unreadable, "this line is neither a row of the grid nor a key with its values").At(l.whole()).
		Mend("begin it with # to keep it as a comment")
}

func (p *parser) readKey(l line, h lineHead) *engine.Error {
	if earlier, twice := p.keyLines[h.key]; twice {
		return engine.Refuse(engine.Unreadable, "%s was already given at line %d", h.key, earlier).At(l.at(h.word)).
			Mend("keep one of the two lines; a file holds one card")
	}
	p.keyLines[h.key] = l.number
	switch h.key {
	case "format":
		return nil
	case "title":
		p.card.Title = keyedTitle(l)
		return nil
	}
	return p.card.set(h.key, l, h.values)
}

func (p *parser) readRow(l line) *engine.Error {
	row, places, err := readRow(l)
	if err != nil {
		return err
	}
	if p.rows == Rows {
		return engine.Refuse(engine.Unreadable, "the grid has more than %d rows", Rows).At(l.whole()).
			Mend("take out the extra row; a file holds one card")
	}
	p.rows++
	y := Rows - p.rows
	p.places[y] = places
	for x, cell := range row {
		p.card.Grid[x][y] = cell
	}
	return nil
}

func (p *parser) checkGrid() *engine.Error {
	if p.rows == 0 {
		return engine.Refuse(engine.Unreadable, "there is no grid").Mend("a card is nine rows of seven cells, each like R or P13*")
	}
	if p.rows < Rows {
		last := p.places[Rows-p.rows][0]
		err := engine.Refuse(engine.Unreadable, "the grid ends after %d of its %d rows", p.rows, Rows).
			At(engine.Place{Line: last.Line, Text: last.Text, End: len(last.Text)})
		if n := len(p.preamble); n > 0 {
			return err.Mend("add the missing rows, or check line %d, which does not read as a row", p.preamble[n-1].number)
		}
		return err.Mend("add the missing rows; an empty row is seven full stops")
	}
	var lines [Rows]int
	for y := range lines {
		lines[y] = p.places[y][0].Line
	}
	faults := p.card.Grid.faults(&lines)
	if len(faults) == 0 {
		return nil
	}
	err := faults[0].Err
	if y := slices.Index(lines[:], err.Place.Line); y >= 0 {
		err.Place = p.places[y][err.Place.Cell-1]
	}
	return err
}

func (p *parser) warnings() (warnings []engine.Message) {
	for _, l := range p.preamble {
		warnings = append(warnings, engine.Say("line %d is ignored; begin it with # to keep it as a comment", l.number))
	}
	if p.remarked > 0 {
		warnings = append(warnings, engine.Say("the remarks in the last column are ignored, from line %d on; begin them with # to keep them as comments", p.remarked))
	}
	if missing := p.card.Grid.Missing(); len(missing) > 0 {
		warnings = append(warnings, engine.Say("this is a partial card, without the numbers %s. It is played as a new game on a full wheel; for a game in progress, give the starting card and %s", join(missing, ", "), engine.Field("drawn")))
	} else if p.card.Grid.has(func(c Cell) bool { return c.Colour == Empty }) {
		warnings = append(warnings, engine.Say("this is a partial card, with empty cells. It is played as a new game on a full wheel; for a game in progress, give the starting card and %s", engine.Field("drawn")))
	}
	if _, given := p.keyLines["chests"]; !given {
		warnings = append(warnings, engine.Say("the card has no chests line, so each column has its own chest. Real cards have merged chests: add a line like chests: 2 1 1 1 2"))
	}
	return warnings
}
