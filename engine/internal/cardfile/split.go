package cardfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/textfile"
)

// maxGap is the most lines between two rows. A file with more is plainly not one of cards.
const maxGap = 10_000

// Split cuts a file of cards into one part for each, and always at least one.
// Where a key could belong to either of two cards, both are refused.
func (d *Dialect) Split(data []byte) []Part {
	lines, err := textfile.Lines(data)
	gaps := d.findGaps(Part{lines: lines})
	if len(gaps) == 2 && len(data) > MaxSize {
		return []Part{Whole(data)}
	}
	parts := []Part{{lines: lines, refusal: err}}
	for i := 1; i < len(gaps)-1; i++ {
		upper := &parts[i-1]
		cut, doubt := divide(gaps, i, upper.above)
		lower := Part{lines: lines[cut:], above: cut}
		if upper.lines = lines[upper.above:cut]; doubt != 0 {
			upper.refusal, lower.refusal = eitherCard(lines, doubt), eitherCard(lines, doubt)
		}
		parts = append(parts, lower)
	}
	return parts
}

func eitherCard(lines []string, number int) *engine.Error {
	return engine.Errorf("this line could belong to the grid above or to the grid below").
		At(engine.Place{Line: number, Text: lines[number-1], End: len(lines[number-1])}).
		WithHint("for the one above, move it directly under that grid and leave a blank line after it; for the one below, put a title: line above it")
}

// A gap is the lines before, between or after the grids.
type gap []gapLine

type gapLine struct {
	number  int
	key     string
	blank   bool // or a rule
	heading bool // a comment or free text, which may as well be a remark
	title   bool // a key such as "Bet 100", which is a title if it stands apart on top of a grid
}

func (g gap) has(key string) bool {
	return slices.ContainsFunc(g, func(l gapLine) bool { return l.key == key })
}

// hasSettings reports whether there is a key that changes the card or its record.
func (g gap) hasSettings() bool {
	return slices.ContainsFunc(g, func(l gapLine) bool { return l.key != "" && l.key != "title" && l.key != "format" })
}

// findGaps returns the gap above each grid, and then the one below the last.
func (d *Dialect) findGaps(file Part) []gap {
	gaps := []gap{nil}
	var open gap // the lines since the last row
	rows, seen, repeated, isRecord := 0, map[string]bool{}, false, false
	for l := range file.all() {
		l = d.withoutRemark(l)
		line, fields := gapLine{number: l.Number}, l.Values()
		switch h := d.readLineHead(l); {
		case d.isDecoration(fields):
			line.heading = strings.Contains(l.Folded, "#")
			line.blank = !line.heading && len(fields) <= 1
		case h.isKey() && !h.vague:
			line.key, repeated, seen[h.key] = h.key, repeated || seen[h.key], true
			isRecord = isRecord || givesDraw(l, h)
			line.title = slices.Contains(recordKeys, h.key) && !isRecord && d.mayBeTitle(l, h)
		case d.resemblesRow(fields):
			if n := len(open); n > 1 && open[n-1].title && open[n-2].blank {
				open[n-1].key, open[n-1].heading = "", true
			}
			// A repeated key also ends a grid that is short, so that one bad card spoils no other.
			if rows == 0 {
				gaps[0] = open
			} else if repeated || rows >= Rows && len(open) > 0 {
				gaps, rows = append(gaps, open), 0
			}
			rows, open, repeated = rows+1, nil, false
			continue
		case rows > 0 && !slices.ContainsFunc(open, isBlank) && (d.isMistypedKey(h) || d.disguisedKey(l) != ""):
			line.key = "mistyped" // so that its own card is the one refused
		default:
			line.heading = true
		}
		if open = append(open, line); len(open) > maxGap {
			break
		}
	}
	return append(gaps, open)
}

// divide shares out gaps[i] between the card above it, which starts after the line upperStart, and the card below.
// It returns the upper card's last line, and the line of a key that could belong to either card, or 0.
//
// A key belongs to the grid above, until a title or a repeated key begins the next card. One that is
// laid out as the next card's goes by the file's habit, which its first and last gaps show.
func divide(gaps []gap, i, upperStart int) (cut, doubt int) {
	g, first, last := gaps[i], gaps[0], gaps[len(gaps)-1]
	above := slices.DeleteFunc(slices.Clone(gaps[i-1]), func(l gapLine) bool { return l.number <= upperStart })
	var below gap // from the line that plainly begins the next card
	nextHasOwn := func(key string) bool { return below.has(key) || last.has(key) && gaps[i+1].has(key) }
	cut, titled := g[0].number-1, false
	for n, l := range g {
		if l.key != "" && (above.has(l.key) || g[:n].has(l.key) || l.key == "title" && !nextHasOwn(l.key)) {
			g, below, titled = g[:n], g[n:], l.key == "title"
			break
		}
	}
	border, found := g.border()
	if !found && (titled || !first.hasSettings()) {
		border = len(g)
	}
	for n, l := range g {
		switch {
		case l.key == "":
			continue
		case nextHasOwn(l.key):
			doubt = 0
		case n >= border && (first.has(l.key) || found && first.hasSettings() && !last.hasSettings()):
			return cut, doubt
		case n >= border && !g.continuesRecord(border, n), first.has(l.key) && slices.ContainsFunc(g[:n], isBlank):
			doubt = cmp.Or(doubt, l.number)
		}
		cut = l.number
	}
	return cut, doubt
}

func isBlank(l gapLine) bool { return l.blank }

// border returns where the layout suggests that the next card begins: at the last heading, or else the
// last blank line. A heading with a blank line below it and none above is a remark on the card before.
func (g gap) border() (at int, found bool) {
	opensParagraph := false
	for n, l := range g {
		if l.heading {
			at, found, opensParagraph = n, true, n > 0 && (g[n-1].blank || g[n-1].heading && opensParagraph)
		} else if l.blank && !opensParagraph {
			at, found = n, true
		}
	}
	return at, found
}

// continuesRecord reports whether line n is a bet or a win that follows the upper card's balls, with no heading
// of the next card between them.
func (g gap) continuesRecord(border, n int) bool {
	isHeading := g[border].heading && slices.ContainsFunc(g[:border], isBlank)
	return slices.Contains(recordKeys, g[n].key) && g[:n].has("balls") && !isHeading
}
