package typed

import (
	"math"
	"slices"
	"strings"
)

// A Quantity is a number amid the words that say what it counts, all folded.
type Quantity struct{ Before, Number, After string }

// About matches the words that may come before a number without changing it.
const About = `(?:約|およそ|各|確率|排出率|about|~|≈|≒)`

const (
	numeral = `\d〇一二三四五六七八九十百千`
	// roughly matches the words that may follow a quantity without changing it.
	roughly = `(?:以内|まで|ずつ|くらい|ぐらい|ほど|程度|分|each)`
)

var (
	hedged   = Pattern(`^\s*` + About + `?\s*(.*?)\s*` + roughly + `?\s*$`)
	quantity = Pattern(`^([^.` + numeral + `]*?)\s*([.` + numeral + `](?:[.,_' 万億兆` + numeral + `]|e[-+]?\d)*(?:(?:[km]|thousand|[mb]illion)\b)?)\s*(.*)$`)
)

// Plain returns folded text without the spaces and the words such as 約 and まで around it.
func Plain(text string) string {
	if match := hedged().FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return text
}

// Split finds the first number in folded text. If there is none, the quantity is zero.
func Split(text string) Quantity {
	match := quantity().FindStringSubmatch(Plain(text))
	if match == nil {
		return Quantity{}
	}
	return Quantity{match[1], strings.TrimSpace(match[2]), match[3]}
}

var (
	drawCounters  = strings.Fields("連 回 回転 連目 回目 ガチャ draw pull roll spin time")
	thingCounters = strings.Fields("枚 個 つ 種 種類 体 人 キャラ 本 球 番 色 列 マス 連鎖 ゲ-ム ケ\u3099-ム 試行 " +
		"item kind copy copie card medal ball cell colour color chain game trial run")
)

// CountsDraws reports whether a folded word is a counter of draws, such as 連.
func CountsDraws(word string) bool {
	return slices.Contains(drawCounters, strings.TrimSuffix(word, "s"))
}

// Counts reports whether a folded word is a counter of anything but money, such as 連 or 枚.
func Counts(word string) bool {
	return CountsDraws(word) || slices.Contains(thingCounters, strings.TrimSuffix(word, "s"))
}

// Count reads folded text that is a whole [Number], with or without its counter: 5, 5種, 1,000枚.
func Count(text string) (n int, ok bool) {
	if n, ok := Whole(text); ok {
		return n, true
	}
	q := Split(text)
	number, ok := Number(q.Number)
	if !ok || q.Before != "" || q.After != "" && !Counts(q.After) || !number.IsInt() {
		return 0, false
	}
	if _, could := Unpointed(q.Number); could || !number.Num().IsInt64() || number.Num().Int64() > math.MaxInt32 {
		return 0, false
	}
	return int(number.Num().Int64()), true
}
