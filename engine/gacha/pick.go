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

// Items returns the lines that are items, those of 0% included.
func (t Table) Items() Table { return t.where(func(l Line) bool { return l.Role == Item }) }

// Pick returns the items that want names, between commas and in that order. Each name is an item's, a rarity
// such as ★5, the text of another column, or a part of just one item's name; without names it is an item's
// number. An empty want picks all. Lines of 0% are left out, unless they are named.
func (t Table) Pick(want string) (picked Table, err error) {
	items, names := t.Items(), ParseNames(strings.ReplaceAll(want, "\n", ","))
	keys := make([]string, len(items))
	for i, item := range items {
		keys[i] = cmp.Or(typed.Key(item.Name), strconv.Itoa(i+1))
	}
	switch {
	case strings.TrimSpace(want) == "":
		picked = items.where(Line.isDrawn)
	case slices.Contains(keys, typed.Key(want)):
		names = []string{want} // with commas of its own
	case len(names)*len(items) > 100*MaxItems:
		return nil, engine.Errorf("%d names are too many to look up among %d items", len(names), len(items))
	}
	seen := make([]bool, len(items))
	for _, name := range names {
		found, err := items.find(keys, name)
		if err != nil {
			return nil, err
		}
		for _, item := range found {
			if !seen[item] {
				seen[item], picked = true, append(picked, items[item])
			}
		}
	}
	lines := map[string]int{}
	for _, item := range picked {
		key := item.Rarity + " " + item.Name + " " + strings.Join(item.tags, " ")
		switch {
		case item.Err != nil:
			return nil, item.Err
		case item.Name != "" && lines[key] > 0:
			return nil, onTwoLines(item.Name, lines[key], item.Number)
		}
		lines[key] = item.Number
	}
	return picked, nil
}

// find returns the items that one name stands for.
func (t Table) find(keys []string, name string) (found []int, err error) {
	key, rarity := typed.Key(name), rarityOf(typed.Fold(name))
	var named, grouped, partly []int
	for i, item := range t {
		switch before, ends := strings.CutSuffix(key, keys[i]); {
		case ends && (before == "" || item.Rarity != "" && rarityOf(before) == item.Rarity):
			named = append(named, i)
		case !item.isDrawn():
		case rarity != "" && item.Rarity == rarity || slices.Contains(item.tags, key):
			grouped = append(grouped, i)
		case item.Name != "" && strings.Contains(keys[i], key):
			partly = append(partly, i)
		}
	}
	if found = named; found == nil {
		found = partly
	}
	switch {
	case key == "":
		return nil, nil
	case named == nil && grouped != nil:
		return grouped, nil
	case len(found) == 0:
		return nil, engine.Errorf("no item is called %q", typed.Excerpt(name)).WithHint("give names like %q, with commas between", typed.Excerpt(cmp.Or(t[0].Name, "1")))
	case len(found) == 1:
		return found, nil
	case t[found[0]].Number > 0 && keys[found[0]] == keys[found[1]]:
		return nil, onTwoLines(name, t[found[0]].Number, t[found[1]].Number)
	}
	return nil, engine.Errorf("%q could be %q or %q", typed.Excerpt(name), t[found[0]].Name, t[found[1]].Name).WithHint("give the whole name")
}

func onTwoLines(name string, first, second int) error {
	return engine.Errorf("%q is on line %d and on line %d", typed.Excerpt(name), first, second).
		WithHint("put its rarity before the name, or keep only one of the lines")
}

// TopRate returns the rate of the picked items' rarity if their section gives it, and no other has more
// stars or, without stars, a lower rate. Otherwise it returns nil.
func (t Table) TopRate(picked Table) *big.Rat {
	if len(picked) == 0 || slices.ContainsFunc(picked, func(l Line) bool { return l.Rarity == "" || l.Rarity != picked[0].Rarity }) {
		return nil
	}
	t, own, rates := t.in(picked[0].Section), picked[0].Rarity, map[string]*big.Rat{}
	known := t.isWhole() && !slices.ContainsFunc(t, func(l Line) bool { return l.Rarity == own && (l.Role == Blank || l.Err != nil) })
	for _, line := range t.where(func(l Line) bool { return l.Role == Item && l.Rarity != "" }) {
		rates[line.Rarity] = new(big.Rat).Add(cmp.Or(rates[line.Rarity], new(big.Rat)), line.Rate)
	}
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
