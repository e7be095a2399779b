package gacha

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A Selection is the items that are wanted from a table.
type Selection struct {
	Rates []*big.Rat
	Names []string // one for each item, or none
	All   bool     // the table has no others
	// Hit is the rate of the top rarity, if the table gives it and the items are all of that rarity.
	Hit *big.Rat
}

// Pick returns the items that want names, between commas and in that order. Each name is
// an item's, a rarity such as ★5, the text of another column, or a part of just one
// item's name; without names it is an item's number. An empty want picks all. Lines of
// 0% are left out, unless they are named.
func (t Table) Pick(want string) (s Selection, err error) {
	items := t.where(func(l Line) bool { return l.Role == Item })
	named := slices.ContainsFunc(items, func(l Line) bool { return l.Name != "" })
	keys := make([]string, len(items))
	for i, item := range items {
		if keys[i] = strconv.Itoa(i + 1); named {
			keys[i] = nameKey(item.Name)
		}
	}
	picked := items.where(Line.isDrawn)
	drawn := len(picked)
	if strings.TrimSpace(want) != "" {
		if picked, err = items.lookUp(keys, want); err != nil {
			return s, err
		}
	}
	lines := map[string]int{}
	for _, item := range picked {
		key := item.Rarity + " " + item.Name + " " + strings.Join(item.tags, " ")
		switch first := lines[key]; {
		case item.Err != nil:
			return Selection{}, item.Err
		case first > 0 && item.Name != "":
			return Selection{}, onTwoLines(item.Name, first, item.Number)
		case named:
			s.Names = append(s.Names, item.Name)
		}
		lines[key], s.Rates = item.Number, append(s.Rates, item.Rate)
	}
	s.All, s.Hit = len(picked) >= drawn, t.topRate(picked)
	return s, nil
}

func (t Table) lookUp(keys []string, want string) (picked Table, err error) {
	names := ParseNames(strings.ReplaceAll(want, "\n", ","))
	if slices.Contains(keys, nameKey(want)) {
		names = []string{want} // with commas of its own
	}
	if len(names)*len(t) > 100*MaxItems {
		return nil, engine.Errorf("%d names are too many to look up among %d items", len(names), len(t))
	}
	seen := map[int]bool{}
	for _, name := range names {
		found, err := t.find(keys, name)
		if err != nil {
			return nil, err
		}
		for _, item := range found {
			if !seen[item] {
				seen[item], picked = true, append(picked, t[item])
			}
		}
	}
	return picked, nil
}

// find returns the items that one name stands for.
func (t Table) find(keys []string, name string) ([]int, error) {
	key, rarity := nameKey(name), rarityOf(typed.Fold(name))
	isNamed := func(i int) bool {
		return keys[i] == key || strings.HasSuffix(key, keys[i]) && rarityOf(strings.TrimSuffix(key, keys[i])) == t[i].Rarity && t[i].Rarity != ""
	}
	for _, way := range []struct {
		matches func(item int) bool
		many    bool
	}{
		{func(i int) bool { return t[i].isDrawn() && isNamed(i) }, false},
		{func(i int) bool {
			return t[i].isDrawn() && (rarity != "" && t[i].Rarity == rarity || slices.Contains(t[i].tags, key))
		}, true},
		{isNamed, false}, // at 0%, which a last slot may raise
		{func(i int) bool { return t[i].isDrawn() && t[i].Name != "" && strings.Contains(keys[i], key) }, false},
	} {
		var found []int
		for i := range t {
			if key != "" && way.matches(i) {
				found = append(found, i)
			}
		}
		switch {
		case len(found) == 0 && key != "":
		case len(found) <= 1 || way.many:
			return found, nil
		case t[found[0]].Number > 0 && keys[found[0]] == keys[found[1]]:
			return nil, onTwoLines(name, t[found[0]].Number, t[found[1]].Number)
		default:
			return nil, engine.Errorf("%q could be %q or %q", typed.Excerpt(name), t[found[0]].Name, t[found[1]].Name).WithHint("give the whole name")
		}
	}
	return nil, engine.Errorf("no item is called %q", typed.Excerpt(name)).
		WithHint("give names like %q, with commas between", typed.Excerpt(cmp.Or(t[0].Name, "1")))
}

func onTwoLines(name string, first, second int) error {
	return engine.Errorf("%q is on line %d and on line %d", typed.Excerpt(name), first, second).
		WithHint("put its rarity before the name, or keep only one of the lines")
}

// topRate returns the rate of the picked items' rarity if the table gives it, and no other has more
// stars or, without stars, a lower rate. Otherwise it returns nil.
func (t Table) topRate(picked Table) *big.Rat {
	if len(picked) == 0 || slices.ContainsFunc(picked, func(l Line) bool { return l.Rarity == "" || l.Rarity != picked[0].Rarity }) {
		return nil
	}
	own, known, rates := picked[0].Rarity, t.isWhole(), map[string]*big.Rat{}
	for _, line := range t.where(func(l Line) bool { return l.Role == Item && l.Rarity != "" }) {
		rates[line.Rarity] = new(big.Rat).Add(cmp.Or(rates[line.Rarity], new(big.Rat)), line.Rate)
	}
	known = known && !slices.ContainsFunc(t, func(l Line) bool { return l.Rarity == own && (l.Role == Blank || l.Err != nil) })
	for _, line := range t {
		if line.Role == RarityRate && line.Rate.Cmp(cmp.Or(rates[line.Rarity], line.Rate)) >= 0 {
			rates[line.Rarity], known = line.Rate, known || line.Rarity == own
		}
	}
	for rarity, rate := range rates {
		if stars := strings.HasPrefix(own, "★") && strings.HasPrefix(rarity, "★"); !known || stars && rarity > own || !stars && rate.Cmp(rates[own]) < 0 {
			return nil
		}
	}
	return rates[own]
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
