package gacha

import (
	"math"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

const (
	totalWords  = `合計|総計|小計|全体|\b(?:sub|grand ?)?totals?\b|\bsum\b`
	groupWords  = `キャラ(?:クタ-)?|武器|装備|アイテム|カ-ド|一覧|限定|恒常|対象|\b(?:characters?|weapons?|items?|cards?|overall)\b|` + pickUpWords
	pickUpWords = `ピックアップ|\b(?:pu|pick ?-?up|featured|rate ?-?up)\b`
)

var (
	namesTotal  = typed.Pattern(`^計$|` + totalWords)
	namesPickUp = typed.Pattern(pickUpWords)
	namesBlank  = typed.Pattern(`^(?:はずれ|ハズレ|外れ|その他.*|上記以外.*|others?|blanks?|nothing|miss)$`)
	onlyFiller  = typed.Pattern(`^(?:` + rateWords + `|` + totalWords + `|` + groupWords + `|\(.*\)|の|計|[\s\pP\pS])*$`)
)

// isGeneric reports whether a name has only words for a sum or a group, as 合計 and ピックアップ武器 have.
func isGeneric(name string) bool { return onlyFiller().MatchString(typed.Fold(name)) }

// assignRoles finds the lines that are no items. A name only makes a line a candidate: its rate must bear that out.
func (t Table) assignRoles() {
	t.findRarityRates()
	var doubtful []int
	if !t.isWhole() {
		doubtful = t.findSubtotals()
	}
	whole, named := t.isWhole(), slices.ContainsFunc(t, func(l Line) bool { return l.Name != "" })
	for i, line := range t {
		switch place := (engine.Place{Line: line.Number}); {
		case whole && len(t) > 1 && namesBlank().MatchString(typed.Fold(line.Name)):
			t[i].Role = Blank
		case !whole && slices.Contains(doubtful, i):
			t[i].refuse(engine.Errorf("%q could be an item, or the sum of other lines", line.Name).At(place).
				WithHint("take a sum out, or give the item another name"))
		case named && line.Name == "" && line.Role == Item && line.Err == nil:
			t[i].refuse(engine.Errorf("this rate has no name").At(place).WithHint("write a name and a rate on each line, like Knight 0.75%%"))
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

// findSubtotals marks the lines that may be sums. It returns those that are so only if the table is then whole.
func (t Table) findSubtotals() (doubtful []int) {
	for i, line := range t {
		name := typed.Fold(line.Name)
		total, generic := namesTotal().MatchString(name), isGeneric(name)
		switch {
		case line.Role != Item || line.Err != nil || len(t) == 1:
		case line.value() == 1 && (total || generic || isTitle().MatchString(name)):
			t[i].Role = Subtotal // of a table that may have been copied in part
		case name == "" || !total && !generic:
		case t.isSum(i, -1, 2) || t.isSum(i, 1, 2):
			if t[i].Role = Subtotal; !generic || !total && !namesPickUp().MatchString(name) {
				doubtful = append(doubtful, i)
			}
		case total && generic:
			if t[i].Role = Subtotal; i < len(t)-1 || !t.isSum(i, -1, 1) {
				doubtful = append(doubtful, i)
			}
		}
	}
	return doubtful
}

func (l Line) value() float64 {
	value, _ := l.Rate.Float64()
	return value
}

// isSum reports whether a line's rate is the sum of at least some of the items next to it, in one direction.
func (t Table) isSum(at, step, least int) bool {
	const farthest = 2000
	want, sum, slack := t[at].value(), 0.0, t[at].slack
	for i := at + step; i >= 0 && i < len(t) && sum < want && (i-at)*step < farthest; i += step {
		if rate := t[i].value(); t[i].Role == Item && rate > 0 {
			sum, slack, least = sum+rate, slack+t[i].slack, least-1
			if least <= 0 && isNear(sum, want, slack) {
				return true
			}
		}
	}
	return false
}

// isWhole reports whether the items and blanks add up to 100%.
func (t Table) isWhole() bool {
	sum, slack := 0.0, 0.0
	for _, line := range t {
		if line.Role == Item || line.Role == Blank {
			sum, slack = sum+line.value(), slack+line.slack
		}
	}
	return isNear(sum, 1, slack)
}

// isNear reports whether rounding explains the gap between a sum and what it should be.
func isNear(sum, want, slack float64) bool {
	return math.Abs(sum-want) < min(slack*0.999, want/50)+want*1e-9
}
