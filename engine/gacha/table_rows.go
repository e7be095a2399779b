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
	number  int
	text    string
	cells   []cell
	columns int
	header  *header // the last one above it; never nil
	aside   bool    // it is a title, a header or a note, and so no item's name
	err     error
}

type cell struct {
	typed, folded string
	kind          cellKind
	column        int
	alone         bool // it has its column to itself
}

type cellKind int

const (
	words      cellKind = iota
	markedRate          // with a % sign, or as a fraction
	bareNumber
)

// A header says what the columns of the rows below hold. A column that it does not name is -1.
type header struct {
	columns, name, rarity int
	rates                 []int
	unit                  Unit // of bare numbers, if it says
}

// The patterns are of folded text, in which the long vowel of katakana is a dash.
const (
	// A number takes in what would make it a wrong one, so that it is refused and not cut short.
	number    = `(?:(?:^|\s)[-.]|<\s*)?\d(?:[\d.,]*\d)?(?:e[-+]?\d+)?`
	rateWords = `提供割合|割合|確率|排出率|出現率|当選率|\brates?\b|\bprob(?:ability|abilities)?\b|\bchances?\b|\bodds\b|\bpercent(?:age)?\b`
	ornaments = " 　:：=…‥・•●○■□◆◇▼▶*.,、-–—→|\"~≈"
)

var (
	rateIn       = typed.Pattern(`\d[\d.]*\s*(?:/|分の| in )\s*\d(?:[\d.,/]*\d)?(?: \d{3}\b)?%?|` + number + `\s*(?:%|パ-セント|percent)`)
	numberAlone  = typed.Pattern(`^[約~≈]?\s*` + number + `\s*(?:` + prizeCounters + `)?$`)
	numberAtEdge = typed.Pattern(`[\s:=]` + number + `$|\d+\.\d+$|\d+\s*(?:` + prizeCounters + `)$|^\d+\.\d+\b`)
	runsOn       = typed.Pattern(`^(?:[^\PLux]|u[^p])`) // after a rate, as in 100%還元 but not in 1%UP
	// Badges and the marks of footnotes are part of no name.
	isBadge  = typed.Pattern(`^[\s\pP\pS]*(?:pick ?-?up|pu|up|new|featured|rate ?-?up|ピックアップ(?:中|対象)?|確率(?:up|アップ)中?|(?:期間)?限定|[約各])?[\s\pP\pS]*$|^(?:\[\w{0,4} ?\d\d?\]|[※*]\d)+$`)
	hedge    = typed.Pattern(`[ 　:：]+[約各]$`)
	isDate   = typed.Pattern(`^\d+/\d\d?/\d+$`)
	hasDates = typed.Pattern(`(?:期間|更新日|開催|\bupdated\b|\bperiod\b|\bas of\b)[^%]*\b(?:1[0-2]|0?\d)/[0-3]?\d\b[^%]*$|(?:ガチャ|banner).*\d/\d+\s*[~-][^%]*$`)
	isNote   = typed.Pattern(`^(?:※|//|[#*] |注[:意)]|notes?:|sep=)|(?:ます|ません|です)\.?$`)
	isTitle  = typed.Pattern(rateWords + `|ガチャ|\bgacha\b|\bbanner\b|\b20\d\d\b`)

	namesRate    = typed.Pattern(rateWords + `|(?:^|\D)%`)
	namesPercent = typed.Pattern(`(?:^|[^\d\s])\s*(?:%|パ-セント)|\bpercent`)
	namesCount   = typed.Pattern(`^(?:[個枚本残]数|数量|残り|count|quantity)$`)
	namesItem    = typed.Pattern(`^(?:アイテム|キャラ(?:クタ-)?|カ-ド|景品|item|character|card|prize)s?$`)
	namesName    = typed.Pattern(`名|\bname\b`)
	namesRarity  = typed.Pattern(`^(?:レア(?:リティ|度)?|[★☆星]|rarity|stars?)$`)

	innerComma   = typed.Pattern(`(?:^|[\s:,(])\d+,\d+\s*%|\s\d+,\d+$|/\s*\d{1,3},\d{3}\b|^[^,]*, \pL[^,]*\d[^,]*$`)
	zeroComma    = typed.Pattern(`(?:^|[\s:(;|"])0,\d+\s*(?:[%\t;|"]|$)`)
	decimalComma = typed.Pattern(`((?:^|[^\d,./])\d+),(\d+\s*(?:[%％\t;|"]|$))`)
	opensQuote   = typed.Pattern(`(?:^|[\t,;])"[^"]*$`)
	wideGap      = typed.Pattern(`[ 　]{2,}`)
)

// splitRows returns the lines that are not blank.
func splitRows(lines []string) (rows []row, err error) {
	const longest = 10_000
	if at := slices.IndexFunc(lines, func(line string) bool { return len(line) > longest }); at >= 0 {
		return nil, engine.Errorf("a line of a rate table may have at most %d bytes", longest).At(engine.Place{Line: at + 1})
	}
	joinQuoted(lines)
	pointDecimals(lines)
	last, started := &header{name: -1, rarity: -1}, false
	for i, text := range lines {
		fields, folded := splitFields(text, last.columns), strings.Trim(typed.Fold(text), " \t,;\"")
		if strings.Trim(folded, ornaments) == "" || hasDates().MatchString(folded) {
			continue
		}
		r := row{number: i + 1, text: text, columns: len(fields), aside: isNote().MatchString(folded)}
		for column, field := range fields {
			r.cells = append(r.cells, carve(field, rateIn(), markedRate, column)...)
		}
		if len(r.cells) == len(r.of(words)) && !r.aside {
			if next := r.asHeader(); next != nil {
				last, r.aside = next, true
			} else if !started && isTitle().MatchString(folded) && rarityOf(folded) == "" {
				if r.aside = true; namesPercent().MatchString(folded) {
					last.unit = Percent
				}
			}
		}
		r.header, started = last, started || len(r.of(markedRate)) > 0 || !r.aside && numberAtEdge().MatchString(folded)
		if rows = append(rows, r); len(rows) > 4*MaxItems { // an item may take a line for each of its cells
			return nil, tooManyItems()
		}
	}
	return rows, nil
}

// pointDecimals turns decimal commas into points, if a number such as 0,75 shows that the table has them.
func pointDecimals(lines []string) {
	if slices.ContainsFunc(lines, func(line string) bool { return zeroComma().MatchString(typed.Fold(line)) }) {
		for i, line := range lines {
			lines[i] = decimalComma().ReplaceAllString(line, "$1.$2")
		}
	}
}

// joinQuoted moves the rest of a spreadsheet's cell that has line breaks up to its first line.
func joinQuoted(lines []string) {
	const most = 4 // lines in a cell; past that, its quote is a stray one
	isOpen := func(line string) bool { return strings.Count(line, `"`)%2 == 1 }
	for i, line := range lines {
		if !isOpen(line) || !opensQuote().MatchString(line) {
			continue
		}
		if more := 1 + slices.IndexFunc(lines[i+1:min(i+most, len(lines))], isOpen); more > 0 {
			lines[i] = strings.Join(lines[i:i+1+more], " ")
			clear(lines[i+1 : i+1+more])
		}
	}
}

// splitFields cuts a line into columns. If one of its commas may be within a number or a name,
// commas part them only if that gives as many as the header has.
func splitFields(line string, columns int) []string {
	for _, delimiter := range "\t|;；,，、" {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.TrimLeadingSpace = delimiter, delimiter != '\t'
		fields := strings.Split(line, string(delimiter))
		if len(fields) == 1 {
			continue
		}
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
func carve(field string, pattern *regexp.Regexp, kind cellKind, column int) (cells []cell) {
	text, done := typed.Read(strings.TrimSpace(field)), 0
	addWords := func(end int) {
		from, to := text.Span(done, end)
		c := cell{typed: strings.TrimRight(strings.TrimLeft(text.Typed[from:to], ornaments+")）]】"), ornaments+"(（[【"), column: column}
		c.typed = hedge().ReplaceAllString(c.typed, "")
		if done == 0 && end == len(text.Folded) && numberAlone().MatchString(text.Folded) {
			c.typed, c.kind, c.alone = text.Typed, bareNumber, true
		}
		if c.folded = typed.Fold(c.typed); c.folded != "" {
			cells = append(cells, c)
		} else if text.Folded == "-" { // in place of a rate
			cells = append(cells, cell{typed: "-", folded: "-", column: column})
		}
	}
	for _, at := range pattern.FindAllStringIndex(text.Folded, -1) {
		rate := cell{kind: kind, column: column}
		if rate.folded = strings.TrimLeft(text.Folded[at[0]:at[1]], " :="); runsOn().MatchString(text.Folded[at[1]:]) || isDate().MatchString(rate.folded) {
			continue
		}
		addWords(at[0])
		from, to := text.Span(at[1]-len(rate.folded), at[1])
		rate.typed, rate.alone = text.Typed[from:to], rate.folded == text.Folded
		cells, done = append(cells, rate), at[1]
	}
	addWords(len(text.Folded))
	return cells
}

// of returns the cells of one kind.
func (r row) of(kind cellKind) []cell {
	return slices.DeleteFunc(slices.Clone(r.cells), func(c cell) bool { return c.kind != kind })
}

// asHeader returns the header that a row of words is, or nil.
func (r row) asHeader() *header {
	h := &header{columns: r.columns, name: -1, rarity: -1}
	for _, c := range r.cells {
		switch {
		case rateIn().MatchString(c.folded) || isBadge().MatchString(c.folded) && c.folded != "%":
		case namesRate().MatchString(c.folded):
			if h.rates, h.unit = append(h.rates, c.column), ""; namesPercent().MatchString(c.folded) {
				h.unit = Percent
			}
		case namesCount().MatchString(c.folded) && h.rates == nil:
			h.unit = Count
		case namesName().MatchString(c.folded), h.name < 0 && namesItem().MatchString(c.folded):
			h.name = c.column
		case namesRarity().MatchString(c.folded):
			h.rarity = c.column
		}
	}
	if len(r.cells) < 2 || h.rates == nil && h.name < 0 {
		return nil
	}
	return h
}

func (r row) place(c cell) engine.Place {
	at := strings.LastIndex(r.text, c.typed)
	if at < 0 || c.typed == "" {
		return engine.Place{Line: r.number, Text: r.text, End: len(r.text)}
	}
	return engine.Place{Line: r.number, Text: r.text, Start: at, End: at + len(c.typed)}
}
