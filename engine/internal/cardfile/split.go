package cardfile

import (
	"cmp"
	"maps"
	"strings"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A Part is the text of one card in a file that may hold several.
type Part struct {
	Data       []byte
	LinesAbove int
}

// Split cuts a file of cards into one part for each, and always at least one.
//
// The lines between two grids are divided at their last blank line, but no later
// than a line that the upper card cannot take: free text, or a key that it has already.
func (d *Dialect) Split(data []byte) (parts []Part) {
	text, ok := typed.Decode(data)
	if !ok || strings.Count(text, "\n") < 2*Rows {
		return []Part{{Data: data}}
	}
	s := splitter{Dialect: d, keys: map[string]int{}}
	start, end, linesAbove := 0, 0, 0
	for next := range strings.Lines(text) {
		if end+len(next)-start > MaxSize {
			break // this card will be refused whatever it holds
		}
		if cut, found := s.read(Line{Text: typed.Read(strings.TrimSuffix(next, "\n"))}, end); found {
			parts = append(parts, Part{[]byte(text[start:cut]), linesAbove})
			start, linesAbove = cut, linesAbove+strings.Count(text[start:cut], "\n")
		}
		end += len(next)
	}
	if parts == nil {
		return []Part{{Data: data}}
	}
	return append(parts, Part{[]byte(text[start:]), linesAbove})
}

// A splitter follows the card in hand. Its places are offsets in the file.
type splitter struct {
	*Dialect
	rows int
	keys map[string]int // where each was last given
	gap  gap
}

// A gap is what has come since the last row. Its places are 0 until they are met.
type gap struct {
	seen     bool
	blank    int  // the last blank line above foreign
	foreign  int  // the first line that the card cannot take
	repeated bool // some key came a second time
}

// read takes the line l, which starts at offset. If that is the first row of
// another card, it returns where the card starts.
func (s *splitter) read(l Line, offset int) (cut int, found bool) {
	fields, _ := l.fields(0)
	foreign := false
	switch h := s.readLineHead(l); {
	case s.isDecoration(fields):
		if strings.Trim(l.Folded, padding+separators) == "" && s.gap.foreign == 0 {
			s.gap.blank = offset
		}
	case h.isKey():
		_, foreign = s.keys[h.key]
		s.keys[h.key], s.gap.repeated = offset, s.gap.repeated || foreign
	case s.resemblesRow(fields):
		return s.countRow(offset)
	default:
		foreign = true
	}
	if s.gap.seen = true; foreign && s.gap.foreign == 0 {
		s.gap.foreign = offset
	}
	return 0, false
}

func (s *splitter) countRow(offset int) (cut int, found bool) {
	// A repeated key also ends a grid that is short, so that one bad card spoils no other.
	if found = s.rows >= Rows && s.gap.seen || s.rows > 0 && s.gap.repeated; found {
		cut, s.rows = cmp.Or(s.gap.blank, s.gap.foreign, offset), 0
		maps.DeleteFunc(s.keys, func(_ string, at int) bool { return at < cut })
	}
	s.rows, s.gap = s.rows+1, gap{}
	return cut, found
}
