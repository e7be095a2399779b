package cardfile

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// MaxSize is the size of the largest card file, in bytes.
const MaxSize = 1 << 20

// maxPreamble is the most lines of free text above the grid.
const maxPreamble = 10

// A File is what every game's card has.
type File struct {
	Title    string
	Grid     Grid
	Keys     map[string]int   // the line of each key that was given
	Warnings []engine.Message // of things that are allowed but seldom meant
}

// A Setter takes the values that the line l gives for one of a [Dialect]'s keys.
type Setter func(key string, l Line, values []Field) *engine.Error

// Read reads one card, and hands its optional lines to set. An error is an
// [*engine.Error] whose place lacks only its source.
func (d *Dialect) Read(part Part, set Setter) (File, error) {
	if len(part.Data) > MaxSize {
		return File{}, engine.Errorf("the file is larger than 1 MiB, which is the limit").
			WithHint("a card is about ten lines of text, so check that this is the right file")
	}
	lines, ok := typed.Lines(part.Data)
	if !ok {
		return File{}, engine.Errorf("the file is not plain text").WithHint("save the card as plain text or CSV")
	}
	p := d.newParser(set)
	if refused := p.parse(lines, part.LinesAbove); refused != nil {
		return File{}, refused
	}
	p.file.Warnings = p.warnings()
	return p.file, nil
}

type parser struct {
	*Dialect
	set      Setter
	file     File
	rows     int                            // read so far, from the top
	places   [Rows][MaxColumns]engine.Place // of the cells, by row from the bottom
	preamble []Line                         // free text above the grid
	record   bool                           // the file gives a draw
	remarked int                            // the first line with a remark in its last cell
}

func (d *Dialect) newParser(set Setter) *parser {
	return &parser{Dialect: d, set: set, file: File{Keys: map[string]int{}}}
}

func (p *parser) parse(lines []string, linesAbove int) *engine.Error {
	// The version comes first: what looks like a fault may be a newer feature.
	var first *engine.Error
	p.record = p.isRecord(lines)
	for i, text := range lines {
		l, remarked := p.withoutRemark(Line{typed.Read(text), linesAbove + i + 1})
		if remarked && p.remarked == 0 {
			p.remarked = l.number
		}
		if err := p.checkFormat(l); err != nil {
			return err
		}
		if first == nil {
			first = p.read(l)
		}
	}
	if first != nil {
		return first
	}
	p.takeTitle()
	return p.checkGrid()
}

// takeTitle makes the first free line above a whole grid the title, unless a key gave one.
func (p *parser) takeTitle() {
	if _, keyed := p.file.Keys["title"]; !keyed && len(p.preamble) > 0 && p.rows == Rows {
		p.file.Title, p.preamble = readTitle(p.preamble[0].Typed), p.preamble[1:]
	}
}

func (p *parser) read(l Line) *engine.Error {
	fields, _ := l.fields(0)
	if p.isDecoration(fields) {
		return nil
	}
	switch h := p.readLineHead(l); {
	case h.isKey() && (p.rows > 0 || p.record || !p.looksLikeTitle(h)):
		return p.readKey(l, h)
	case p.resemblesRow(fields):
		return p.addRow(l)
	case p.isMistypedKey(h):
		return p.unknownKey(l, h)
	case p.disguisedKey(l) != "":
		return engine.Errorf("this line looks like a mistyped key with its values").At(l.Whole()).
			WithHint("write only %s: and the values, or begin the line with title: or #", p.disguisedKey(l))
	case p.rows == 0 && len(p.preamble) < maxPreamble:
		p.preamble = append(p.preamble, l)
		return nil
	case p.rows > 0 && p.rows < Rows:
		return p.addRow(l)
	}
	return engine.Errorf("this line is neither a row of the grid nor a key with its values").At(l.Whole()).
		WithHint("begin it with # to keep it as a comment")
}

func (p *parser) readKey(l Line, h lineHead) *engine.Error {
	if earlier, twice := p.file.Keys[h.key]; twice {
		return engine.Errorf("%s was already given at line %d", h.key, earlier).At(l.At(h.word)).
			WithHint("keep one of the two lines; a file holds one card")
	}
	p.file.Keys[h.key] = l.number
	switch h.key {
	case "format":
		return nil
	case "title":
		p.file.Title = p.keyedTitle(l)
		return nil
	}
	return p.set(h.key, l, h.values)
}

func (p *parser) addRow(l Line) *engine.Error {
	row, places, err := p.readRow(l)
	if err != nil {
		return err
	}
	if p.rows == Rows {
		return engine.Errorf("the grid has more than %d rows", Rows).At(l.Whole()).
			WithHint("take out the extra row; a file holds one card")
	}
	p.rows++
	y := Rows - p.rows
	p.places[y] = places
	for x, cell := range row {
		p.file.Grid[x][y] = cell
	}
	return nil
}

func (p *parser) checkGrid() *engine.Error {
	if p.rows == 0 {
		return engine.Errorf("there is no grid").WithHint("%s", p.Hints.Grid)
	}
	if p.rows < Rows {
		last := p.places[Rows-p.rows][0]
		err := engine.Errorf("the grid ends after %d of its %d rows", p.rows, Rows).
			At(engine.Place{Line: last.Line, Text: last.Text, End: len(last.Text)})
		if n := len(p.preamble); n > 0 {
			return err.WithHint("add the missing rows, or check line %d, which does not read as a row", p.preamble[n-1].number)
		}
		return err.WithHint("add the missing rows; an empty row is %d full stops", p.Columns)
	}
	var lines [Rows]int
	for y := range lines {
		lines[y] = p.places[y][0].Line
	}
	faults := p.faults(&p.file.Grid, &lines)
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
	if missing := p.file.Grid.Missing(); len(missing) > 0 {
		warnings = append(warnings, engine.Say("this is a partial card, without the numbers %s. It is played as a new game on a full wheel; for a game in progress, give the starting card and %s", Join(missing, ", "), engine.Field("drawn")))
	} else if slices.ContainsFunc(p.file.Grid[:p.Columns], func(column [Rows]Cell) bool { return column[Rows-1].Colour == empty }) {
		warnings = append(warnings, engine.Say("this is a partial card, with empty cells. It is played as a new game on a full wheel; for a game in progress, give the starting card and %s", engine.Field("drawn")))
	}
	return warnings
}
