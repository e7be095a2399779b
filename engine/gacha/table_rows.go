package gacha

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A row is a line of text, cut into its words, rates and numbers.
type row struct {
	place   engine.Place
	cells   []cell
	columns int
	header  header // the last one above it
	aside   bool   // it is a title, a header or a note, and so no item's name
	unclear bool   // which name goes with its rate
}

type cell struct {
	typed, folded string
	kind, column  int
}

// The kinds of cell. A marked rate has a % sign, or is a fraction.
const words, markedRate, bareNumber = 0, 1, 2

// A header says what the columns of the rows below hold. They count from 1.
type header struct {
	columns, name int
	rates         []int
	unit          Unit // of bare numbers, if it says
}

// splitRows returns the lines that are not blank, with each name on the row of its rate.
func splitRows(lines []string) (rows []row, err error) {
	const longest = 10_000
	last, started := header{}, false
	for i, text := range lines {
		if len(text) > longest {
			return nil, engine.Errorf("a line of a rate table may have at most %d bytes", longest).At(engine.Place{Line: i + 1})
		}
		if i+1 < len(lines) && opensQuote().MatchString(text) && closesQuote().MatchString(lines[i+1]) { // a cell with a line break
			text, lines[i+1] = text+" "+lines[i+1], ""
		}
		fields, folded := splitFields(text, last.columns), strings.Trim(typed.Fold(text), " \t,;\"")
		if strings.Trim(folded, ornaments) == "" || hasDates().MatchString(folded) {
			continue
		}
		r := row{place: engine.Place{Line: i + 1, Text: text, End: len(text)}, columns: len(fields), aside: isNote().MatchString(folded)}
		for column, field := range fields {
			r.cells = append(r.cells, carve(field, rateIn(), markedRate, column+1)...)
		}
		if !r.hasRate() && !r.aside && rarityOf(folded) == "" {
			r.aside = last.follow(r, isHeading().MatchString(folded) || !started && isTitle().MatchString(folded))
		}
		r.header, started = last, started || r.hasMarkedRate() || !r.aside && numberAtEdge().MatchString(folded)
		if rows = append(rows, r); len(rows) > 4*MaxItems { // an item may take a line for each of its cells
			return nil, tooManyItems()
		}
	}
	err = joinStacked(rows)
	return slices.DeleteFunc(rows, func(r row) bool { return r.cells == nil }), err
}

// splitFields cuts a line into columns. If one of its commas may be within a number or a name,
// commas part them only if that gives as many as the header has.
func splitFields(line string, columns int) []string {
	for _, delimiter := range "\t|;；,，、" {
		fields := strings.Split(line, string(delimiter))
		if len(fields) == 1 {
			continue
		}
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.TrimLeadingSpace = delimiter, delimiter != '\t'
		if unquoted, err := reader.Read(); err == nil { // otherwise its quotes are part of a name
			fields = unquoted
		}
		if typed.Fold(string(delimiter)) != "," || len(fields) == columns || !innerComma().MatchString(typed.Fold(line)) {
			return fields
		}
	}
	return wideGap().Split(strings.TrimSpace(line), -1)
}

// carve cuts a field into what pattern finds, as cells of a kind, and the words around that.
func carve(field string, pattern *regexp.Regexp, kind, column int) (cells []cell) {
	text, done := typed.Read(strings.TrimSpace(field)), 0
	if numberAlone().MatchString(text.Folded) {
		return []cell{{text.Typed, text.Folded, bareNumber, column}}
	}
	addWords := func(end int) {
		from, to := text.Span(done, end)
		if name := strings.TrimRight(strings.TrimLeft(text.Typed[from:to], ornaments+")）]】"), ornaments+"(（[【"); name != "" {
			name = hedge().ReplaceAllString(name, "")
			cells = append(cells, cell{name, typed.Fold(name), words, column})
		}
	}
	for _, at := range pattern.FindAllStringIndex(text.Folded, -1) {
		if rate := strings.TrimLeft(text.Folded[at[0]:at[1]], " :="); !runsOn().MatchString(text.Folded[at[1]:]) && strings.Count(rate, "/") < 2 {
			addWords(at[0])
			cells, done = append(cells, cell{rate, rate, kind, column}), at[1]
		}
	}
	addWords(len(text.Folded))
	return cells
}

func (r row) of(kind int) []cell {
	return slices.DeleteFunc(slices.Clone(r.cells), func(c cell) bool { return c.kind != kind })
}

func (r row) isUnderHeader() bool { return r.columns > 1 && r.columns == r.header.columns }

// follow takes what a row of words says of the rows below, and reports whether it is a header or a title.
func (last *header) follow(r row, isTitle bool) bool {
	h := header{columns: r.columns}
	for _, c := range r.cells {
		switch {
		case rateIn().MatchString(c.folded) || isBadge().MatchString(c.folded) && c.folded != "%":
		case namesRate().MatchString(c.folded):
			if h.rates, h.unit = append(h.rates, c.column), ""; namesPercent().MatchString(c.folded) {
				h.unit = Percent
			}
		case namesCount().MatchString(c.folded) && h.rates == nil:
			h.unit = Count
		case namesName().MatchString(c.folded), h.name == 0 && namesItem().MatchString(c.folded):
			h.name = c.column
		}
	}
	if len(r.cells) > 1 && (h.rates != nil || h.name > 0) {
		*last = h
		return true
	}
	if isTitle && h.unit == Percent {
		last.unit = Percent
	}
	return isTitle
}

// joinStacked gives each rate that has a line to itself the lines up to the next rate, as a phone
// copies a table. Just one of them must be a name. Either every name is above its rate, or every one is below.
func joinStacked(rows []row) error {
	first, last := slices.IndexFunc(rows, row.isRateAlone), len(rows)-1
	if first < 0 {
		return nil
	}
	for !rows[last].isRateAlone() {
		last--
	}
	above := first > 0 && !rows[first-1].hasRate() && !rows[first-1].aside
	below := !slices.ContainsFunc(rows[last+1:], row.hasRate) && slices.ContainsFunc(rows[last+1:], row.isNameAlone)
	if above == below && (above || slices.ContainsFunc(rows[first:], row.isNameAlone)) {
		return engine.Errorf("each rate could belong to the name above it, or to the one below").At(rows[first].place).
			WithHint("take out the lines before the first item and after the last")
	} else if below {
		slices.Reverse(rows)
		defer slices.Reverse(rows)
	}
	for i := 1; i < len(rows); i++ {
		rate, before, names := &rows[i], &rows[i-1], 0
		if !rate.isRateAlone() {
			continue
		}
		for j := i - 1; j >= 0 && !rows[j].hasRate(); j-- {
			if rows[j].isNameAlone() {
				names++
			}
			if !rows[j].aside {
				rate.cells, rows[j].cells = append(rows[j].cells, rate.cells...), nil
			}
		}
		rate.columns, rate.unclear = 0, names > 1 || names == 0 && before.aside && len(rate.of(words)) > 0
		before.unclear = before.unclear || before.columns == 0 && len(before.of(words)) > 0 // it has a second rate
	}
	return nil
}

func (r row) hasRate() bool { return len(r.of(words)) < len(r.cells) }

func (r row) hasMarkedRate() bool { return len(r.of(markedRate)) > 0 }

func (r row) isRateAlone() bool {
	return r.hasRate() && !r.isUnderHeader() && !slices.ContainsFunc(r.of(words), func(c cell) bool { return r.isName(c) || rarityOf(c.folded) != "" })
}

func (r row) isNameAlone() bool {
	return !r.hasRate() && !r.aside && slices.ContainsFunc(r.cells, func(c cell) bool { return r.isName(c) && !onlyFiller().MatchString(c.folded) })
}
