package gacha

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// MaxTableSize is the most bytes that [ReadTable] reads.
const MaxTableSize = 1 << 20

// A Table is items with their rates, as a game's 提供割合 page lists them.
type Table struct {
	Rates []*big.Rat
	Names []string // one for each item, or none

	rows []row // that the items were read from, or none
}

// ReadTable reads a table with a name and a rate on each line, as it is copied from a
// game's page or saved by a spreadsheet. Titles, headers, totals and notes are left out.
// The warnings are of what may have been misread; docs/gacha.md has the rules.
func ReadTable(data []byte) (table Table, warnings []engine.Message, err error) {
	if len(data) > MaxTableSize {
		return Table{}, nil, engine.Errorf("a rate table may have at most %d bytes", MaxTableSize)
	}
	lines, ok := typed.Lines(data)
	if !ok {
		return Table{}, nil, engine.Errorf("the file is not plain text").WithHint("save the table as CSV or text, or copy and paste it")
	}
	if text := strings.TrimSpace(strings.Join(lines, "\n")); !strings.Contains(text, "\n") { // it may be a list, such as 5x2.4%
		if rates, warnings, err := ReadRates(text); err == nil {
			return Table{Rates: rates}, warnings, nil
		}
	}
	r := tableReader{}
	if err := r.split(lines); err != nil {
		return Table{}, nil, err
	}
	if err := r.read(); err != nil {
		return Table{}, nil, err
	}
	for _, item := range r.items {
		table.Rates, table.Names = append(table.Rates, item.rate), append(table.Names, item.name)
	}
	if table.rows = r.items; strings.Join(table.Names, "") == "" {
		table.Names = nil
	}
	if _, _, err := commonDenominator(table.Rates); err != nil {
		return Table{}, nil, err
	}
	return table, r.warnings, nil
}

// Pick returns the items that want names, between commas and in that order. Each name is
// an item's, a rarity such as ★5, the text of another column, or a part of just one
// item's name; without names it is an item's number. An empty want picks all. Rows of
// 0% are left out, unless they are named.
func (t Table) Pick(want string) (Table, error) {
	rows := make([]row, len(t.Rates))
	copy(rows, t.rows)
	for item := range rows {
		if rows[item].name = strconv.Itoa(item + 1); len(t.Names) == len(rows) {
			rows[item].name = t.Names[item]
		}
	}
	var items []int
	names := ParseNames(strings.ReplaceAll(want, "\n", ","))
	if whole := nameKey(want); slices.ContainsFunc(rows, func(r row) bool { return nameKey(r.name) == whole }) {
		names = []string{want} // with commas of its own
	}
	if strings.TrimSpace(want) == "" {
		names, items = nil, t.drawn(func(int) bool { return true })
	}
	if len(names)*len(rows) > 100*MaxItems {
		return Table{}, engine.Errorf("%d names are too many to look up among %d items", len(names), len(rows))
	}
	for _, name := range names {
		found, err := t.find(rows, name)
		if err != nil {
			return Table{}, err
		}
		items = append(items, found...)
	}
	picked, seen := Table{}, map[int]bool{}
	for _, item := range items {
		if seen[item] {
			continue
		}
		seen[item], picked.Rates = true, append(picked.Rates, t.Rates[item])
		if len(t.Names) == len(rows) {
			picked.Names = append(picked.Names, t.Names[item])
		}
	}
	return picked, nil
}

// drawn returns the items that match, but for a table's rows of 0%.
func (t Table) drawn(matches func(item int) bool) (items []int) {
	for item, rate := range t.Rates {
		if (t.rows == nil || rate.Sign() > 0) && matches(item) {
			items = append(items, item)
		}
	}
	return items
}

func (t Table) find(rows []row, name string) ([]int, error) {
	key, rarity := nameKey(name), rarityOf(typed.Fold(name))
	if key == "" {
		return nil, nil
	}
	isNamed := func(item int) bool {
		r := rows[item]
		return nameKey(r.name) == key || r.rarity != "" && (r.rarity+nameKey(r.name) == key || nameKey(r.label) == key)
	}
	found := t.drawn(isNamed)
	if len(found) == 0 {
		if group := t.drawn(func(item int) bool {
			return rarity != "" && rows[item].rarity == rarity || slices.Contains(rows[item].tags, key)
		}); len(group) > 0 {
			return group, nil
		}
		for item := range rows {
			if isNamed(item) {
				return []int{item}, nil // at 0%, which a last slot may raise
			}
		}
		found = t.drawn(func(item int) bool { return t.Names != nil && strings.Contains(nameKey(rows[item].name), key) })
	}
	switch {
	case len(found) == 0:
		return nil, engine.Errorf("no item is called %q", typed.Excerpt(name)).
			WithHint("give names like %q, with commas between", typed.Excerpt(rows[0].name))
	case len(found) == 1:
		return found, nil
	}
	a, b := rows[found[0]], rows[found[1]]
	if a.line == 0 || nameKey(a.name) != nameKey(b.name) {
		return nil, engine.Errorf("%q could be %q or %q", typed.Excerpt(name), a.name, b.name).WithHint("give the whole name")
	}
	return nil, engine.Errorf("%q is on line %d and on line %d", typed.Excerpt(name), a.line, b.line).
		WithHint("put its rarity before the name, or keep only one of the lines")
}

// nameKey evens out the spelling of a name: its case, width and spaces, and its kana,
// which become katakana with their sound marks joined on.
func nameKey(name string) string {
	const voiced, semiVoiced = '\u3099', '\u309a'
	var key []rune
	for _, r := range typed.Fold(name) {
		switch last := len(key) - 1; {
		case r == ' ' || r == '\t' || r == '・':
		case r >= 'ぁ' && r <= 'ゖ':
			key = append(key, r+'ァ'-'ぁ')
		case r == voiced && last >= 0 && key[last] == 'ウ':
			key[last] = 'ヴ'
		case (r == voiced || r == semiVoiced) && last >= 0:
			key[last] += 1 + r - voiced
		default:
			key = append(key, r)
		}
	}
	return string(key)
}
