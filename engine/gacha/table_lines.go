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

const rarityWords = `[★☆⭐星]\s*\d|\d\s*(?:[★☆⭐星]|-?\s?stars?\b)|[★☆⭐]+|(?:s{1,3}r|[ulh]r|r|n)\b\+?|(?:s{1,3}|ス-パ-|ウルトラ)?レア|ノ-マル`

var (
	rarityFirst = typed.Pattern(`^[\s(\[【<]*(` + rarityWords + `)[\s)\]】>:]*`)
	rarityRest  = typed.Pattern(`^(?:` + rateWords + `|` + totalWords + `|の|計|[\s\pP\pS])*$`)
	// A line may stand for several items, as "★5 (12種) 各0.25%" does.
	holdsMany = typed.Pattern(`\d\s*[種体].*各|各.*\d\s*[種体]|\d\s*x\s*[\d.]+\s*[%/]|%\s*x\s*\d`)
	// A stray rate is one that words run on from. No item is lost by passing over 100%.
	strayRate    = typed.Pattern(`\d\.\d+\s*%|\d\s*/\s*\d+[^\d/\s]|(?:^|\D)\d\d?\s*[%‰]`)
	rateRange    = typed.Pattern(`(?:^|[\s,;])\d[\d.]*(?:-| ?~ ?)\d[\d.]* ?%`)
	spacedDigits = typed.Pattern(`\d \d`)
	strayDecimal = typed.Pattern(`\d\.\d`)
)

// table reads the rows that hold a rate.
func (n Notation) table(rows []row) (table Table) {
	firstHeader := slices.IndexFunc(rows, func(r row) bool { return r.header.columns > 1 })
	rarity := "" // of the rows that give none
	for i, r := range rows {
		if len(r.cells) == 1 && r.cells[0].kind == words && rarityOf(r.cells[0].folded) == "" && (!r.aside || strayDecimal().MatchString(r.text)) {
			r.cells = carve(r.cells[0].typed, numberAtEdge(), bareNumber, 0)
		}
		own := r.describe(len(r.cells))
		lines := n.lines(r)
		if len(lines) == 0 || r.columns != 1 || own.Name == "" || isGeneric(own.Name) { // a heading, or a cell that may span rows
			rarity = cmp.Or(own.Rarity, rarity)
		}
		for _, line := range lines {
			if i < firstHeader && line.Name != "" && r.columns != rows[firstHeader].columns && line.Err == nil {
				line.refuse(engine.Errorf("this line is above the header, and could be a title or an item").At(r.place(cell{})).
					WithHint("take it out, or move it below the header"))
			}
			if i < firstHeader && len(r.of(markedRate)) == 0 && !strayDecimal().MatchString(r.text) {
				continue // a title with a number in it
			}
			line.Rarity = cmp.Or(line.Rarity, rarity)
			table = append(table, line)
		}
	}
	table.assignRoles()
	return table
}

func (l *Line) refuse(err error) { l.Role, l.Rate, l.Err = Item, new(big.Rat), err }

// lines returns a row's item, after its rarity's rate if it gives that too. A row without a rate has none.
func (n Notation) lines(r row) (lines []Line) {
	rates := r.rateCells()
	if len(rates) == 0 {
		line, folded := r.describe(len(r.cells)), typed.Fold(r.text)
		isTitle := r.aside && !isNote().MatchString(folded) && !strayDecimal().MatchString(folded)
		if strayRate().MatchString(folded) && !isTitle || r.isUnderHeader() && !r.aside && len(r.cells) > 1 && line.Name != "" {
			line.refuse(noRate(r))
			return []Line{line}
		}
		return nil
	}
	// A number before the name is the row's own, and a rate there is that of its rarity.
	if first := r.describe(rates[0]); len(rates) > 1 && r.describe(rates[1]).Name != "" && !slices.ContainsFunc(r.cells[:rates[0]], r.isName) {
		if r.cells[rates[0]].kind == bareNumber || r.isUnderHeader() {
			rates = rates[1:]
		} else if first.Rarity != "" {
			lines, rates = append(lines, n.withRate(Line{Number: r.number, Rarity: first.Rarity}, r, r.cells[rates[0]])), rates[1:]
		}
	}
	line := n.withRate(r.describe(rates[0]), r, r.cells[rates[0]])
	switch {
	case r.err != nil:
		line.refuse(r.err)
	case len(rates) > 1 || rateRange().MatchString(typed.Fold(r.text)):
		line.refuse(manyRates(r))
	case r.cells[rates[0]].kind == bareNumber && r.columns == 1 && r.header.columns > 1:
		line.refuse(noRate(r))
	case holdsMany().MatchString(typed.Fold(r.text)):
		line.refuse(engine.Errorf("this line could be one item or several").At(r.place(cell{})).WithHint("give each item a line of its own"))
	case r.aside && line.Rate.Cmp(big.NewRat(1, 1)) == 0:
		line.Role = Subtotal
	case r.aside:
		line.refuse(engine.Errorf("this line could be a note or an item").At(r.place(cell{})).WithHint("take it out, or leave only a name and a rate"))
	}
	return append(lines, line)
}

func noRate(r row) error {
	return engine.Errorf("no rate can be read here").At(r.place(cell{})).WithHint("write a name and a rate on each line, like Knight 0.75%%")
}

func manyRates(r row) error {
	return engine.Errorf("there is more than one rate for this item").At(r.place(cell{})).WithHint("keep only the one that applies")
}

// rateCells returns the cells that could be a row's rate: those in the header's columns
// of rates, or else its marked rates, or else its numbers.
func (r row) rateCells() (found []int) {
	is := func(c cell) bool { return c.kind == bareNumber && !r.isRarity(c) }
	if r.isUnderHeader() && r.header.rates != nil {
		is = func(c cell) bool {
			return slices.Contains(r.header.rates, c.column) && (c.kind != words || c.folded == "-")
		}
	} else if len(r.of(markedRate)) > 0 {
		is = func(c cell) bool { return c.kind == markedRate }
	}
	for i, c := range r.cells {
		if is(c) {
			found = append(found, i)
		}
	}
	return found
}

func (n Notation) withRate(line Line, r row, c cell) Line {
	text := c.folded
	line.bare = isBare(strings.ReplaceAll(text, ",", ".")) || isBare(text)
	if unit := r.header.unit; line.bare && (unit == Percent || unit == Count && n.Box > 0) {
		n.Unit, line.bare = unit, false
	}
	_, grouped := typed.Number(strings.TrimRight(text, " %"))
	var err error
	switch hasComma := strings.Contains(text, ",") && !strings.ContainsAny(text, "./分n"); {
	case text == "-":
		text = "0"
	case spacedDigits().MatchString(text):
		err = engine.Errorf("the space in %s could stand between thousands, or between two columns", text).WithHint("take it out, or put a tab there")
	case hasComma && !c.alone:
		err = engine.Errorf("the comma in %s could end the name, or be part of the number", text).WithHint("put a tab or a semicolon after the name")
	case hasComma && !grouped:
		text = strings.Replace(text, ",", ".", 1)
	}
	if err == nil {
		line.Rate, err = n.ParseRate(text)
	}
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		line.refuse(refusal.At(r.place(c)))
	}
	if digits := strings.TrimRight(text, " %"); strings.Contains(digits, ".") {
		if value, _ := strconv.ParseFloat(digits, 64); value > 0 { // one in its last place
			line.slack = line.value() / value * math.Pow10(strings.Index(digits, ".")+1-len(digits))
		}
	}
	return line
}

// isRarity reports whether a cell is a number of stars, in a column of rarities.
func (r row) isRarity(c cell) bool {
	return r.isUnderHeader() && c.column == r.header.rarity && c.kind == bareNumber && len(c.folded) == 1
}

func (r row) isName(c cell) bool {
	if r.isUnderHeader() && r.header.name >= 0 {
		return c.column == r.header.name && rarityOf(c.folded) == ""
	}
	return c.kind == words && rarityOf(c.folded) == "" && !isBadge().MatchString(c.folded)
}

// describe returns a row's line without its rate, which is the cell of that index. The name is
// in the header's column of names, or is the words before the rate, or else the first after it.
func (r row) describe(rate int) Line {
	const longest = 60
	line := Line{Number: r.number}
	var names, others []string
	for i, c := range r.cells {
		isName := r.isName(c)
		// A rarity may open the name, as in "★5 Alice" or "[SSR]Alice", but not in "R2-D2" or "レアメタル".
		switch match := rarityFirst().FindStringSubmatch(c.folded); {
		case r.isRarity(c):
			line.Rarity = "★" + c.folded
		case line.Rarity != "" || match == nil:
		case rarityOf(c.folded) != "":
			line.Rarity = rarityOf(c.folded)
			continue
		case len(match[0]) > len(match[1]) || strings.ContainsAny(match[1], "★☆⭐"):
			from, _ := typed.Read(c.typed).Span(len(match[0]), len(match[0]))
			line.Rarity, c.typed = rarityOf(match[1]), c.typed[from:]
		}
		if isName && (names == nil || i < rate) {
			names = append(names, c.typed)
		}
		if c.kind == words {
			line.tags, others = append(line.tags, nameKey(c.typed)), append(others, c.typed)
		}
	}
	if names == nil && (r.columns <= 1 || line.Rarity == "") { // it may be called 合計, in another column, or just ピックアップ
		names = others[:min(len(others), 1)]
	}
	line.Name = typed.Label(strings.Join(names, " "), longest)
	return line
}

// rarityOf returns one spelling, such as ★5 or SSR, of folded text that is a rarity, and otherwise "".
func rarityOf(text string) string {
	match := rarityFirst().FindStringSubmatch(text)
	if match == nil || !rarityRest().MatchString(text[len(match[0]):]) {
		return ""
	}
	if at := strings.IndexAny(match[1], "0123456789"); at >= 0 {
		return "★" + match[1][at:at+1]
	}
	if strings.ContainsAny(match[1], "★☆⭐") {
		return "★" + strconv.Itoa(len([]rune(match[1])))
	}
	return strings.ReplaceAll(strings.ToUpper(match[1]), "-", "ー")
}
