package gacha

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// table reads the rows that hold a rate. A section begins at the last heading before a name comes again.
func (n Notation) table(rows []row) (table Table) {
	firstHeader := slices.IndexFunc(rows, func(r row) bool { return r.header.columns > 1 })
	yearsAreTitles := firstHeader >= 0 || slices.ContainsFunc(rows, row.hasMarkedRate)
	rarity := ""                 // of the rows that give none
	start, heading := 0, 0       // where in table the section begins, and the lines under the last heading
	titles := map[int]string{}   // by such places
	named := map[[2]string]int{} // one past the last line of each rarity and name
	for i, r := range rows {
		folded := typed.Fold(r.place.Text)
		if len(r.cells) == 1 && r.cells[0].kind == words && rarityOf(folded) == "" && (!yearsAreTitles || !hasYear().MatchString(folded)) {
			r.cells = carve(r.cells[0].typed, numberAtEdge(), bareNumber, 0)
		}
		own, lines := r.describe(len(r.cells)), n.lines(r, folded, i < firstHeader && r.columns != rows[firstHeader].columns)
		if len(lines) == 0 || r.columns != 1 || onlyFiller().MatchString(typed.Fold(own.Name)) { // a heading, or a cell that may span rows
			rarity = cmp.Or(own.Rarity, rarity)
		}
		if len(lines) == 0 && len(table) > 0 && table[len(table)-1].Name != "" {
			heading = len(table)
		}
		if len(lines) == 0 && len(r.cells) == 1 && own.Name != "" && !isNote().MatchString(folded) {
			titles[heading] = strings.Trim(own.Name, "【】[]<>＜＞《》#")
		}
		for _, line := range lines {
			line.Rarity = cmp.Or(line.Rarity, rarity)
			table = append(table, line)
			key := [2]string{line.Rarity, line.Name}
			if named[key] > start && named[key] <= heading && !onlyFiller().MatchString(typed.Fold(line.Name)) && !namesBlank().MatchString(typed.Fold(line.Name)) {
				table[start:heading].settle(titles[start])
				start = heading
			}
			named[key] = len(table)
		}
		if len(lines) > 0 && table.isSummary() {
			rarity = ""
		}
	}
	table[start:].settle(titles[start])
	return table
}

// isSummary reports whether t lists several rarities and nothing else. The last is then no heading of the rows below.
func (t Table) isSummary() bool {
	last := t[len(t)-1]
	return len(t) > 1 && last.Name == "" && !slices.ContainsFunc(t[:len(t)-1], func(l Line) bool { return l.Name != "" || l.Rarity == "" || l.Rarity == last.Rarity })
}

func (l *Line) refuse(place engine.Place, err *engine.Error) {
	l.Role, l.Rate, l.Err = Item, new(big.Rat), err.At(place)
}

func noName() *engine.Error {
	return withLayout(engine.Errorf("it is not clear which name goes with this rate"))
}

// lines returns a row's item, after its rarity's rate if it gives that too. A row without a rate has none.
func (n Notation) lines(r row, folded string, aboveHeader bool) (lines []Line) {
	rates := r.rateCells()
	if len(rates) == 0 || brokenRate().MatchString(folded) {
		line := r.describe(len(r.cells))
		mayBeItem := !r.aside && !onlyFiller().MatchString(typed.Fold(line.Name)) && (r.isUnderHeader() || strayNumber().MatchString(folded))
		if len(rates) == 0 && !mayBeItem && !strayRate().MatchString(folded) {
			return nil
		}
		line.refuse(r.place, withLayout(engine.Errorf("no rate can be read here")))
		return []Line{line}
	}
	if first := r.describe(rates[0]); len(rates) > 1 && first.Rarity != "" && !slices.ContainsFunc(r.cells[:rates[0]], r.isName) && r.describe(rates[1]).Name != "" {
		lines, rates = append(lines, n.withRate(Line{Number: first.Number, Rarity: first.Rarity}, r, r.cells[rates[0]].folded)), rates[1:]
	}
	line := n.withRate(r.describe(rates[0]), r, r.cells[rates[0]].folded)
	switch {
	case aboveHeader && line.Name != "":
		line.refuse(r.place, engine.Errorf("this line is above the header, and could be a title or an item").WithHint("take it out, or move it below the header"))
	case r.unclear:
		line.refuse(r.place, noName())
	case len(rates) > 1 || twoRates().MatchString(folded):
		line.refuse(r.place, engine.Errorf("there is more than one rate or item here").WithHint("keep only the one that applies"))
	case (r.aside || isTitle().MatchString(folded)) && line.value() == 1 && r.cells[rates[0]].kind == markedRate:
		line.Role = Subtotal
	case r.aside || r.cells[rates[0]].kind == bareNumber && r.columns == 1 && r.header.columns > 1:
		line.refuse(r.place, engine.Errorf("this line could be a note or an item").WithHint("take it out, or leave only a name and a rate"))
	}
	return append(lines, line)
}

// rateCells returns the cells that could be a row's rate: those in the header's columns
// of rates, or else its marked rates, or else its numbers.
func (r row) rateCells() (found []int) {
	byHeader, marked := r.isUnderHeader() && r.header.rates != nil, r.hasMarkedRate()
	for i, c := range r.cells {
		if c.kind != words && (byHeader && slices.Contains(r.header.rates, c.column) || !byHeader && marked == (c.kind == markedRate)) {
			found = append(found, i)
		}
	}
	return found
}

func (n Notation) withRate(line Line, r row, text string) Line {
	line.bare = isBare(strings.ReplaceAll(text, ",", ".")) || isBare(text)
	if unit := r.header.unit; line.bare && (unit == Percent || unit == Count && n.Box > 0) {
		n.Unit, line.bare = unit, false
	}
	_, grouped := typed.Number(strings.TrimRight(text, " %"))
	switch hasComma := strings.Contains(text, ",") && !strings.ContainsAny(text, "./分n"); {
	case text == "-":
		text = "0"
	case hasComma && r.columns == 1 && !strings.HasPrefix(text, "0,"):
		line.refuse(r.place, engine.Errorf("the comma in %s could end the name, or be part of the number", text).WithHint("put a tab or a semicolon after the name"))
		return line
	case hasComma && (!grouped || !line.bare && n.Unit != Count): // no percentage has thousands
		text = strings.Replace(text, ",", ".", 1)
	}
	var err error
	if line.Rate, err = n.ParseRate(text); err != nil {
		refusal, _ := errors.AsType[*engine.Error](err)
		line.refuse(r.place, refusal)
	}
	digits := strings.TrimRight(text, " %")
	if value, _ := strconv.ParseFloat(digits, 64); value > 0 && strings.Contains(digits, ".") { // one in its last place
		line.slack = line.value() / value * math.Pow10(strings.Index(digits, ".")+1-len(digits))
	}
	return line
}

func (r row) isName(c cell) bool {
	if r.isUnderHeader() && r.header.name > 0 {
		return c.column == r.header.name && rarityOf(c.folded) == ""
	}
	return c.kind == words && rarityOf(c.folded) == "" && !isBadge().MatchString(c.folded)
}

// describe returns a row's line without its rate, which is the cell of that index. The name is
// in the header's column of names, or is the words before the rate, or else the first after it.
func (r row) describe(rate int) Line {
	line := Line{Number: r.place.Line}
	var names, others []string
	for i, c := range r.cells {
		// A rarity may open the name, as in "★5 Alice" or "[SSR]Alice", but not in "R2-D2" or "レアメタル".
		switch match := rarityFirst().FindStringSubmatch(c.folded); {
		case line.Rarity != "" || match == nil:
		case rarityOf(c.folded) != "":
			line.Rarity = rarityOf(c.folded)
			continue
		case len(match[0]) > len(match[1]) || strings.ContainsAny(match[1], "★☆⭐"):
			from, _ := typed.Read(c.typed).Span(len(match[0]), len(match[0]))
			line.Rarity, c.typed = rarityOf(match[1]), c.typed[from:]
		}
		if r.isName(c) && (names == nil || i < rate) {
			names = append(names, c.typed)
		}
		if c.kind == words {
			line.tags, others = append(line.tags, typed.Key(c.typed)), append(others, c.typed)
		}
	}
	if names == nil && (r.columns <= 1 || line.Rarity == "") { // it may be called 合計, in another column, or just ピックアップ
		names = others[:min(len(others), 1)]
	}
	line.Name = typed.Label(strings.Join(names, " "), maxName)
	return line
}

// rarityOf returns one spelling, such as ★5 or SSR, of folded text that is a rarity, and otherwise "".
func rarityOf(text string) string {
	switch match := rarityFirst().FindStringSubmatch(text); {
	case match == nil || !rarityRest().MatchString(text[len(match[0]):]):
		return ""
	case strings.ContainsAny(match[1], "0123456789"):
		return "★" + strings.TrimFunc(match[1], func(r rune) bool { return r < '0' || r > '9' })
	case strings.ContainsAny(match[1], "★☆⭐"):
		return "★" + strconv.Itoa(len([]rune(match[1])))
	default:
		return strings.ReplaceAll(strings.ToUpper(match[1]), "-", "ー")
	}
}
