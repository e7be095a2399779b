package gacha

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A tableReader tells the rows of a table that are items from those that are not.
type tableReader struct {
	rows, items []row
	warnings    []engine.Message
	skipped     []row  // that could have been meant as items
	classes     []row  // rarities with a rate
	rateless    []row  // since the last item
	rarity      string // of the rows that give none

	bare   bool // the rates have no % signs
	header row  // the last one
	// The columns that the header or else the first item gives, or -1.
	rateColumn, nameColumn, columns int
}

// warn keeps the first warning of each kind.
func (r *tableReader) warn(warning engine.Message) {
	if !slices.ContainsFunc(r.warnings, func(m engine.Message) bool { return m.Format == warning.Format }) {
		r.warnings = append(r.warnings, warning)
	}
}

func (r *tableReader) read() error {
	r.rows = slices.DeleteFunc(r.rows, func(line row) bool {
		return (!line.delimited || !line.has(cell.isRate)) && isNote().MatchString(strings.Trim(typed.Fold(line.text), " \t,;\""))
	})
	r.joinNames()
	marked, bare := 0, 0
	for _, line := range r.rows {
		if line.has(cell.isMarked) {
			marked += 2 // so that it outweighs a title that ends in a number
		} else if line.has(cell.isBare) {
			bare++
		}
	}
	r.bare, r.rateColumn, r.nameColumn = bare > marked, -1, -1
	for _, line := range r.rows {
		if r.takeHeader(line) {
			r.rateless = nil
		} else if err := r.take(line); err != nil {
			return err
		}
	}
	return r.finish()
}

// take reads a line that is no header.
func (r *tableReader) take(line row) (err error) {
	at := r.rateCell(line)
	r.starRarity(line)
	r.describe(&line, at)
	switch {
	case at < 0 && line.rarity != "" && (line.name == "" || !line.delimited):
		r.rarity = line.rarity
		return nil
	case namesTotal().MatchString(typed.Fold(line.label)) || namesBlank().MatchString(typed.Fold(line.name)):
		r.rarity = cmp.Or(line.rarity, r.rarity)
		return nil
	case at < 0 && len(line.cells) == r.columns:
		r.skipped = append(r.skipped, line)
		return nil
	case at < 0:
		r.rateless = append(r.rateless, line)
		return nil
	}
	if line.rate, err = r.rate(line, line.cells[at]); err != nil {
		return err
	}
	if line.name == "" && line.rarity != "" {
		r.rarity, line.name = line.rarity, line.label
		r.classes = append(r.classes, line)
		return nil
	}
	if !line.delimited && holdsMany().MatchString(typed.Fold(line.text)) {
		r.warn(engine.Say("line %d is read as one item. Give each item a line of its own", line.line))
	}
	if len(r.items) > 0 { // before the first, they are a title
		r.skipped = append(r.skipped, r.rateless...)
	}
	if line.has(func(c cell) bool { return rarityOf(c.folded) != "" }) { // its cell may span the rows below
		r.rarity = line.rarity
	}
	line.rarity, r.rateless = cmp.Or(line.rarity, r.rarity), nil
	r.items = append(r.items, line)
	return nil
}

func (r row) has(is func(cell) bool) bool { return slices.ContainsFunc(r.cells, is) }

// joinNames gives each rate that has a line to itself the line before it, as a phone's page
// is copied. A column of rates alone is left as it is.
func (r *tableReader) joinNames() {
	isAlone := func(line row) bool { return !line.has(cell.isText) }
	for i := 1; i < len(r.rows); i++ {
		if isAlone(r.rows[i-1]) && isAlone(r.rows[i]) {
			return
		}
	}
	var joined []row
	for _, line := range r.rows {
		if last := len(joined) - 1; last >= 0 && isAlone(line) && line.has(cell.isMarked) && !joined[last].has(cell.isMarked) {
			line.cells, line.delimited, joined = append([]cell{newCell(joined[last].text)}, line.cells...), false, joined[:last]
		}
		joined = append(joined, line)
	}
	r.rows = joined
}

// takeHeader reports whether a line names the columns, and notes them.
func (r *tableReader) takeHeader(line row) bool {
	isRate := func(c cell) bool { return namesRate().MatchString(c.folded) && !namesTotal().MatchString(c.folded) }
	isName := func(c cell) bool { return namesItem().MatchString(c.folded) }
	if line.has(cell.isRate) || !line.has(isRate) || line.has(isMistyped) {
		return false
	}
	if texts := slices.DeleteFunc(slices.Clone(line.cells), func(c cell) bool { return c.folded == "" }); len(texts) == 1 {
		if r.columns == 0 && rarityOf(texts[0].folded) == "" { // a title, or a header with spaces
			r.header = line
		}
		return len(r.items) == 0 && rarityOf(texts[0].folded) == ""
	}
	if r.header.line == 0 || !r.header.delimited { // what stands above the first header is a title
		r.skipped = append(r.skipped, slices.DeleteFunc(slices.Clone(r.items), func(item row) bool { return item.delimited })...)
		r.items = slices.DeleteFunc(r.items, func(item row) bool { return !item.delimited })
	}
	r.header, r.columns = line, len(line.cells)
	r.nameColumn = slices.IndexFunc(line.cells, func(c cell) bool {
		return isName(c) && (strings.Contains(c.folded, "名") || strings.Contains(c.folded, "name"))
	})
	if r.nameColumn < 0 {
		r.nameColumn = slices.IndexFunc(line.cells, isName)
	}
	// A rate before the names is that of a whole rarity, if there is another after them.
	if r.rateColumn = slices.IndexFunc(line.cells, isRate); r.rateColumn < r.nameColumn {
		if after := slices.IndexFunc(line.cells[r.nameColumn:], isRate); after > 0 {
			r.rateColumn = r.nameColumn + after
		}
	}
	return true
}

// isMistyped reports whether a cell that is no rate looks as if it was meant as one.
func isMistyped(c cell) bool {
	return !c.isRate() && strings.HasSuffix(c.folded, "%") && strings.ContainsAny(c.folded, "0123456789")
}

// rateCell returns the cell that holds a line's rate, or -1.
func (r *tableReader) rateCell(line row) int {
	is := cell.isMarked
	if r.bare {
		is = cell.isRate
	}
	name := slices.IndexFunc(line.cells, func(c cell) bool { return c.isText() && rarityOf(c.folded) == "" })
	at := slices.IndexFunc(line.cells[name+1:], is)
	var own cell // in the column of rates
	inColumns := line.delimited && len(line.cells) == r.columns
	if inColumns {
		own = line.cells[r.rateColumn]
	}
	switch {
	case own.isRate(), own.folded == "-", inColumns && !own.isText() && line.has(cell.isMarked):
		at = r.rateColumn
	case strings.ContainsAny(own.folded, "0123456789"):
		return r.rateColumn // to be refused
	case r.bare && (inColumns || !line.delimited && r.rows[len(r.rows)/2].delimited):
		return -1 // its numbers are of other columns, or end a title
	case at >= 0:
		at += name + 1
	case line.has(is):
		at = slices.IndexFunc(line.cells, is)
	case line.has(isMistyped):
		return slices.IndexFunc(line.cells, isMistyped)
	default:
		return -1
	}
	if slices.ContainsFunc(line.cells[at+1:], is) {
		r.warn(engine.Say("line %d has more than one rate, and %s is taken", line.line, cmp.Or(line.cells[at].folded, "0%")))
	}
	if r.columns == 0 && line.delimited && name >= 0 {
		r.columns, r.rateColumn = len(line.cells), at
	}
	return at
}

// starRarity gives its star to a bare digit in a column of rarities.
func (r *tableReader) starRarity(line row) {
	at := slices.IndexFunc(r.header.cells, func(c cell) bool { return namesRarity().MatchString(c.folded) })
	if at >= 0 && len(line.cells) == len(r.header.cells) && line.cells[at].isBare() && len(line.cells[at].folded) == 1 {
		line.cells[at] = newCell("★" + line.cells[at].folded)
	}
}

// describe sets a line's name, label, rarity and tags from the cells beside its rate.
func (r *tableReader) describe(line *row, rate int) {
	const longest = 60
	var names, all []string
	named := r.nameColumn >= 0 && len(line.cells) == r.columns && line.cells[r.nameColumn].folded != ""
	for i, c := range line.cells {
		if i == rate || !c.isText() && (!named || i != r.nameColumn) {
			continue
		}
		all = append(all, c.typed)
		if rarity := rarityOf(c.folded); rarity != "" && line.rarity == "" {
			line.rarity = rarity
			continue
		}
		// A rarity may open the name, as in "★5 Alice" or "[SSR]Alice", but not in "R2-D2" or "レアメタル".
		if match := rarityFirst().FindStringSubmatch(c.folded); match != nil && line.rarity == "" && len(match[1]) > 1 &&
			(len(match[0]) > len(match[1]) || strings.ContainsAny(match[1], "★☆⭐")) {
			from, _ := typed.Read(c.typed).Span(len(match[0]), len(match[0]))
			line.rarity, c = rarityOf(match[1]), newCell(c.typed[from:])
		}
		if named && i == r.nameColumn || !named && (len(names) == 0 || i < rate) {
			names = append(names, c.typed)
		}
		line.tags = append(line.tags, nameKey(c.typed))
	}
	line.name, line.label = typed.Label(strings.Join(names, " "), longest), typed.Label(strings.Join(all, " "), longest)
}

func (r *tableReader) rate(line row, c cell) (*big.Rat, error) {
	text := typed.Plain(c.folded)
	if isNone().MatchString(text) {
		return new(big.Rat), nil
	}
	if strings.Count(text, ",") == 1 && !strings.ContainsAny(text, "./分n") { // no rate has thousands
		text = strings.Replace(text, ",", ".", 1)
	}
	if number, ok := typed.Decimal(text); ok && (r.bare || number.Sign() == 0) {
		return number, nil
	} else if ok {
		return nil, engine.Errorf("%s has no %% sign, though other rates have", text).At(line.place(c)).
			WithHint("write every rate as a percentage")
	}
	rate, _, err := engine.ReadRate(text)
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		return nil, refusal.At(line.place(c))
	}
	if r.bare && r.inPercent() {
		rate.Mul(rate, big.NewRat(100, 1)) // as the others are
	}
	return rate, nil
}

// inPercent reports whether the header says that the rates are percentages.
func (r *tableReader) inPercent() bool {
	text := typed.Fold(r.header.text)
	return strings.Contains(text, "%") || strings.Contains(text, "percent")
}

// dropGroups leaves out each row such as "ピックアップ 1.4%" that names no item, and is the sum of the next few.
func (r *tableReader) dropGroups() {
	const most = 100
	isSum := func(rate *big.Rat, rows []row) bool {
		rest := new(big.Rat).Set(rate)
		return rate.Sign() > 0 && slices.ContainsFunc(rows, func(next row) bool { return rest.Sub(rest, next.rate).Sign() == 0 })
	}
	var items []row
	for i, item := range r.items {
		isGroup := item.name != "" && filler().ReplaceAllString(namesGroup().ReplaceAllString(typed.Fold(item.name), ""), "") == ""
		if next := r.items[i+1 : min(i+most, len(r.items))]; !isGroup || len(next) < 2 || next[0].rate.Cmp(item.rate) == 0 || !isSum(item.rate, next) {
			items = append(items, item)
		} else {
			r.skipped = append(r.skipped, item)
		}
	}
	r.items = items
}

// finish settles what only the whole table tells: whether the rarities that have a rate
// are items or headings, and what rates without a % sign mean.
func (r *tableReader) finish() error {
	classes := r.classes
	letters := !slices.ContainsFunc(slices.Concat(classes, r.items), func(line row) bool { return len(line.rarity) > 1 })
	if len(r.items) == 0 || letters { // N and R are names among A to Z
		r.items = append(r.items, classes...)
		slices.SortFunc(r.items, func(a, b row) int { return a.line - b.line })
	} else {
		r.skipped = append(r.skipped, slices.DeleteFunc(classes, func(class row) bool {
			return slices.ContainsFunc(r.items, func(item row) bool { return item.rarity == class.rarity })
		})...)
	}
	r.dropGroups()
	total, seen := new(big.Rat), map[string]int{}
	for _, item := range r.items {
		if r.bare && !item.has(cell.isMarked) {
			total.Add(total, item.rate)
		}
		key := item.rarity + " " + item.label
		if first := seen[key]; first > 0 && item.name != "" {
			r.warn(engine.Say("%q is on line %d and on line %d, and is read as two items", item.name, first, item.line))
		}
		seen[key] = item.line
	}
	switch {
	case len(r.items) > MaxItems:
		return tooManyItems()
	case !slices.ContainsFunc(r.items, func(item row) bool { return item.rate.Sign() > 0 }):
		return engine.Errorf("no line has an item with a rate above 0%%").WithHint("write a name and a rate on each line, like Knight 0.75%%")
	case !r.bare:
	case r.inPercent() || total.Cmp(big.NewRat(101, 100)) > 0:
		if !r.inPercent() {
			r.warn(engine.Say("the rates have no %% sign and add up to more than 1, so they are read as percentages"))
		}
		for _, item := range r.items {
			if r.inPercent() || !item.has(cell.isMarked) {
				item.rate.Quo(item.rate, big.NewRat(100, 1))
			}
		}
	case total.Cmp(big.NewRat(99, 100)) < 0:
		r.warn(engine.Say("the rates have no %% sign, so they are read as shares of 1, and add up to %s. For percentages, put %% in the header", engine.FormatRate(total)))
	}
	if len(r.skipped) > 0 {
		first := slices.MinFunc(r.skipped, func(a, b row) int { return a.line - b.line })
		r.warn(engine.Say("line %d, %q, is not read as an item (lines left out in this way: %d)", first.line, typed.Excerpt(typed.Label(first.text, 60)), len(r.skipped)))
	}
	return nil
}
