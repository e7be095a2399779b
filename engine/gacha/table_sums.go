package gacha

import (
	"math"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// settle makes t a section, and finds its lines that are no items. A name only makes a line a
// candidate: its rate must bear that out.
func (t Table) settle(title string) {
	t.findRarityRates()
	doubtful, whole := make([]bool, len(t)), t.isWhole()
	var recent, all tally // the items since the last sum, and all so far
	for i, line := range t {
		name := typed.Fold(line.Name)
		total, generic := namesTotal().MatchString(name), name != "" && onlyFiller().MatchString(name)
		switch {
		case whole || line.Role != Item || line.Err != nil || len(t) == 1:
		case total && generic && (line.value() == 1 || recent.is(line) || all.is(line)):
			t[i].Role, recent = Subtotal, tally{}
		case total && generic || (total || generic) && line.value() > min(t[max(i-1, 0)].value(), t[min(i+1, len(t)-1)].value()):
			t[i].Role, doubtful[i] = Subtotal, true // which stands only if the rest is whole
		default:
			recent, all = recent.plus(line), all.plus(line)
		}
	}
	whole, named := t.isWhole(), slices.ContainsFunc(t, func(l Line) bool { return l.Name != "" })
	for i, line := range t {
		t[i].Section = Section{t[0].Number, title}
		switch place := (engine.Place{Line: line.Number}); {
		case whole && len(t) > 1 && namesBlank().MatchString(typed.Fold(line.Name)):
			t[i].Role = Blank
		case !whole && doubtful[i]:
			t[i].refuse(place, engine.Errorf("%q could be an item, or the sum of other lines", line.Name).WithHint("take a sum out, or give the item another name"))
		case named && line.Name == "" && line.Role == Item && line.Err == nil:
			t[i].refuse(place, noName())
		}
	}
}

// findRarityRates settles the lines that have a rarity for a name. One is an item unless the table has
// others of its rarity, and its rate leaves room for each.
func (t Table) findRarityRates() {
	greatest, hasRarities := map[string]float64{}, false
	for _, line := range t {
		hasRarities = hasRarities || len(line.Rarity) > 1 // N and R alone are names among A to Z
		if name := typed.Fold(line.Name); name != "" && !namesBlank().MatchString(name) && !namesTotal().MatchString(name) {
			greatest[line.Rarity] = max(greatest[line.Rarity], line.value())
		}
	}
	for i, line := range t {
		switch item, hasItems := greatest[line.Rarity]; {
		case line.Name != "" || line.Rarity == "":
		case hasRarities && hasItems && line.Err == nil && line.value() >= item:
			t[i].Role = RarityRate
		default:
			t[i].Name = line.Rarity
		}
	}
}

func (l Line) value() float64 {
	value, _ := l.Rate.Float64()
	return value
}

// isWhole reports whether the items and blanks add up to 100%.
func (t Table) isWhole() bool {
	var all tally
	for _, line := range t.where(func(l Line) bool { return l.Role == Item || l.Role == Blank }) {
		all = all.plus(line)
	}
	return all.is(Line{Rate: big.NewRat(1, 1)})
}

// A tally is a sum of rates, and how far their rounding may have moved it.
type tally struct{ sum, slack float64 }

func (t tally) plus(l Line) tally { return tally{t.sum + l.value(), t.slack + l.slack} }

// is reports whether rounding explains any gap between the sum and a line's rate.
func (t tally) is(l Line) bool {
	return math.Abs(t.sum-l.value()) < min((t.slack+l.slack)*0.999, l.value()/50)+l.value()*1e-9
}
