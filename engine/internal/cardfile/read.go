package cardfile

import (
	"cmp"
	"slices"

	"github.com/lottaodds/lotta/engine"
)

const (
	maxPreamble = 10  // lines of free text above the grid
	maxSkipped  = 100 // bad lines, after which the file is plainly no card
)

// A File is what every game's card has.
type File struct {
	Title    string
	Grid     Grid
	Keys     map[string]Line  // the line of each key that was given
	Warnings []engine.Message // of things that are allowed but seldom meant

	Unread  Marks // the cells that are missing or unreadable, and the last of a row that is too long
	Skipped int   // the lines besides rows that could not be used
}

// A Setter takes the values that the line l gives for one of a [Dialect]'s keys.
type Setter func(key string, l Line, values []Field) *engine.Error

// Read reads one card, and hands its optional lines to set. With the first fault, whose place lacks
// only its source, it still returns all that it could read, so that an editor can offer it for correction.
func (d *Dialect) Read(part Part, set Setter) (File, *engine.Error) {
	p := parser{Dialect: d, File: File{Keys: map[string]Line{}}, set: set, given: map[string]bool{}}
	for x := range d.Columns {
		for y := range Rows {
			p.Unread[x][y] = true
		}
	}
	if part.refusal != nil {
		return p.File, part.refusal
	}
	// The version comes first: what looks like a fault may be a newer feature.
	for l := range part.all() {
		l = d.withoutRemark(l)
		h := d.readLineHead(l)
		if err := checkFormat(l, h); err != nil {
			return p.File, err
		}
		p.given[h.key] = p.given[h.key] || h.isKey() && !d.mayBeTitle(l, h)
	}
	var first *engine.Error
	for l := range part.all() {
		rows := p.rows
		err := p.read(d.withoutRemark(l))
		if first = cmp.Or(first, err); err != nil && p.rows == rows {
			if p.Skipped++; p.Skipped == maxSkipped {
				break
			}
		}
	}
	if _, keyed := p.Keys["title"]; !keyed && len(p.preamble) > 0 && p.rows == Rows {
		p.Title, p.preamble = readTitle(p.preamble[0].Typed), p.preamble[1:]
	}
	p.Warnings = p.warnings()
	return p.File, cmp.Or(first, p.checkGrid())
}

type parser struct {
	*Dialect
	File
	set      Setter
	rows     int                            // read so far, from the top
	places   [Rows][maxColumns]engine.Place // of the cells, by row from the bottom
	preamble []Line                         // free text above the grid
	given    map[string]bool                // the keys that some line plainly gives
}

func (p *parser) read(l Line) *engine.Error {
	fields := l.Values()
	switch h := p.readLineHead(l); {
	case p.isDecoration(fields):
		return nil
	case h.isKey() && (p.rows > 0 || !p.isFreeText(l, h)):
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
	case p.rows == Rows && !statesAmount(l):
		return nil // a remark
	}
	err := engine.Errorf("this line is neither a row of the grid nor a key with its values").At(l.Whole())
	if 0 < p.rows && p.rows < Rows {
		return err.WithHint("%s", p.Hints.Cell)
	}
	return err.WithHint("begin it with # to keep it as a comment")
}

// mayBeTitle reports whether a line that begins with a key's word, such as "Bet 100", could as well be a title.
func (d *Dialect) mayBeTitle(l Line, h lineHead) bool {
	return h.aliased && !d.isMistypedKey(h) && !givesDraw(l, h)
}

// isFreeText settles such a line above the grid by the rest of the file.
func (p *parser) isFreeText(l Line, h lineHead) bool {
	if h.key == "bet" || h.key == "won" {
		return p.mayBeTitle(l, h) && !p.given["balls"]
	}
	return p.mayBeTitle(l, h) && (h.vague || h.key == "balls" || p.given[h.key])
}

func (p *parser) readKey(l Line, h lineHead) *engine.Error {
	if earlier, twice := p.Keys[h.key]; twice {
		return engine.Errorf("%s was already given at line %d", l.Quote(h.word), earlier.Number).At(l.At(h.word)).
			WithHint("keep one of the two lines; a file holds one card")
	}
	p.Keys[h.key] = l
	switch h.key {
	case "format":
		return nil
	case "title":
		p.Title = p.keyedTitle(l)
		return nil
	}
	return p.set(h.key, l, h.values)
}

// addRow reads the cells of a row. Whether they keep to the rules is for [Dialect.Faults].
func (p *parser) addRow(l Line) (first *engine.Error) {
	if p.rows == Rows {
		return engine.Errorf("the grid has more than %d rows", Rows).At(l.Whole()).
			WithHint("take out the extra row; a file holds one card")
	}
	p.rows++
	y := Rows - p.rows
	fields, indented := l.fields(0)
	for x, f := range fields {
		place := l.At(f)
		place.Cell = x + 1
		cell, err := p.readCell(l, f)
		if x == p.Columns {
			p.Grid[x-1][y], p.Unread[x-1][y] = Cell{}, true // or a row with a stray cell could pass for a whole one
			return cmp.Or(first, cmp.Or(err, p.wrongLength(len(fields))).At(place))
		}
		if err != nil {
			first = cmp.Or(first, err.At(place))
		}
		p.Grid[x][y], p.Unread[x][y], p.places[y][x] = cell, err != nil, place
	}
	if len(fields) == p.Columns {
		return first
	}
	place := l.Whole()
	if place.Cell = len(fields) + 1; indented {
		place.Cell = 1
	}
	return cmp.Or(first, p.wrongLength(len(fields)).At(place))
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
			return err.WithHint("add the missing rows, or check line %d, which does not read as a row", p.preamble[n-1].Number)
		}
		return err.WithHint("add the missing rows; an empty row is %d full stops", p.Columns)
	}
	if faults := p.faults(&p.Grid, func(x, y int) engine.Place { return p.places[y][x] }); len(faults) > 0 {
		return faults[0].Err
	}
	return nil
}

func (p *parser) warnings() (warnings []engine.Message) {
	for _, l := range p.preamble {
		if statesAmount(l) || p.readLineHead(l).aliased {
			warnings = append(warnings, engine.Say("line %d is ignored; begin it with # to keep it as a comment", l.Number))
		}
	}
	if missing := p.Grid.Missing(); len(missing) > 0 {
		warnings = append(warnings, engine.Say("this is a partial card, without the numbers %s. It is played as a new game on a full wheel; for a game in progress, give the starting card and %s", Join(missing, ", "), engine.Field("drawn")))
	} else if slices.ContainsFunc(p.Grid[:p.Columns], func(column [Rows]Cell) bool { return column[Rows-1].Colour == empty }) {
		warnings = append(warnings, engine.Say("this is a partial card, with empty cells. It is played as a new game on a full wheel; for a game in progress, give the starting card and %s", engine.Field("drawn")))
	}
	return warnings
}
