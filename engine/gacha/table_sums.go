package gacha

import (
	"math"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

const (
	totalWords = `合計|総計|小計|全体|\b(?:sub|grand ?)?totals?\b|\bsum\b`
	groupWords = `キャラ(?:クタ-)?|武器|装備|アイテム|カ-ド|一覧|ピックアップ|限定|恒常|対象|` +
		`\b(?:characters?|weapons?|items?|cards?|pu|pick ?-?up|featured|up|overall)\b`
)

var (
	namesTotal = typed.Pattern(`^計$|` + totalWords)
	namesBlank = typed.Pattern(`^(?:はずれ|ハズレ|外れ|その他.*|上記以外.*|others?|blanks?|nothing|miss)$`)
	onlyFiller = typed.Pattern(`^(?:` + rateWords + `|` + totalWords + `|` + groupWords + `|\(.*\)|の|計|[\s\pP\pS])*$`)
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
	whole := t.isWhole()
	for i, line := range t {
		if whole && len(t) > 1 && namesBlank().MatchString(typed.Fold(line.Name)) {
			t[i].Role = Blank
		}
	}
	for _, i := range doubtful {
		if !whole {
			t[i].refuse(engine.Errorf("%q could be an item, or the sum of the lines beside it", t[i].Name).At(engine.Place{Line: t[i].Number}).
				WithHint("take a sum out, or give the item another name"))
		}
	}
}

// findRarityRates settles the lines that have a rarity for a name. One is an item if the table has no others of its rarity.
func (t Table) findRarityRates() {
	hasItems, hasRarities := map[string]bool{}, false
	for _, line := range t {
		hasItems[line.Rarity] = hasItems[line.Rarity] || line.Name != ""
		hasRarities = hasRarities || len(line.Rarity) > 1 // N and R alone are names among A to Z
	}
	for i, line := range t {
		switch {
		case line.Name != "" || line.Rarity == "":
		case hasRarities && hasItems[line.Rarity] && line.Err == nil:
			t[i].Role = RarityRate
		default:
			t[i].Name = line.Rarity
		}
	}
}

// findSubtotals marks the lines that are sums. It returns those whose names could as well be an item's.
func (t Table) findSubtotals() (doubtful []int) {
	for i, line := range t {
		name := typed.Fold(line.Name)
		total, generic := namesTotal().MatchString(name), isGeneric(name)
		least := 2 // lines in a sum
		if total && generic {
			least = 1
		}
		switch {
		case line.Role != Item || line.Err != nil || len(t) == 1:
		case line.Rate.Cmp(big.NewRat(1, 1)) == 0 && (total || generic || isTitle().MatchString(name)):
			t[i].Role = Subtotal // of a table that may have been copied in part
		case name == "" || !total && !generic:
		case t.isSum(i, -1, least) || t.isSum(i, 1, least):
			if t[i].Role = Subtotal; !generic {
				doubtful = append(doubtful, i)
			}
		case total && generic:
			t[i].refuse(engine.Errorf("%q is not the sum of the lines beside it", line.Name).At(engine.Place{Line: line.Number}).
				WithHint("take a sum out, or give the item another name"))
		}
	}
	return doubtful
}

// isSum reports whether a line's rate is the sum of at least some of the items next to it, in one direction.
func (t Table) isSum(at, step, least int) bool {
	want, _ := t[at].Rate.Float64()
	sum, slack := 0.0, t[at].slack
	for i := at + step; i >= 0 && i < len(t) && sum < want && math.Abs(float64(i-at)) < 2000; i += step {
		if rate, _ := t[i].Rate.Float64(); t[i].Role == Item && rate > 0 {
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
		if rate, _ := line.Rate.Float64(); line.Role == Item || line.Role == Blank {
			sum, slack = sum+rate, slack+line.slack
		}
	}
	return isNear(sum, 1, slack)
}

// isNear reports whether rounding explains the gap between a sum and what it should be.
func isNear(sum, want, slack float64) bool {
	return math.Abs(sum-want) < min(slack*0.999, want/50)+want*1e-9
}
