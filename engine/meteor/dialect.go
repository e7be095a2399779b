package meteor

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

var dialect = cardfile.Dialect{
	Columns:   Columns,
	Spellings: [][]string{{"chests", "宝箱"}, cardfile.OddsKey, cardfile.ClearKey, {"blast"}, {"meteor"}},
	Aliases: map[string]string{
		"balls": "balls", "出目": "balls", "入賞": "balls", "入賞順": "balls", "bet": "bet", "ベット": "bet",
		"won": "won", "win": "won", "獲得": "won", "結合": "chests",
		"爆風": "blast", "爆弾の範囲": "blast", "軌道": "meteor", "メテオの軌道": "meteor",
	},
	Accepts: func(key string, l cardfile.Line, values []cardfile.Field) bool {
		return new(Card).set(key, l, values) == nil
	},
	Choices: slices.Concat(blastNames[:], flightNames[:]),
	Hidden:  hiddenKey,
	Hints: cardfile.Hints{
		Grid:  engine.Say("a card is nine rows of seven cells, each like R or P13*"),
		Cell:  engine.Say("write a colour (R P Y G B) or X, then any number with its kind (* > <), like P13*; an empty cell is a full stop"),
		Armed: engine.Say("give it a number and a kind, like X7*"),
		Key:   engine.Say("begin the line with title, chests, odds, all-clear, blast, meteor, balls, bet or won, or with # for a comment"),
	},
}

func hiddenKey(p cardfile.Phrase) string {
	values, columns := len(p.Values), sumOfWidths(p.Values)
	switch {
	case p.Names("odds", "配当", "倍率") && values > 2:
		return "odds"
	case p.Names("chest", "箱") && (values > 1 && columns > 0 || columns == Columns), p.Labelled && values > 1 && columns == Columns:
		return "chests"
	case p.Labelled && values == Columns:
		return "odds"
	case p.Names("clear", "全消") && values > 2:
		return "all-clear"
	case p.Names("blast", "bomb", "爆") && p.EndsIn(blastNames[:]):
		return "blast"
	case p.Names("meteor", "メテオ") && p.EndsIn(flightNames[:]):
		return "meteor"
	}
	return ""
}

// sumOfWidths returns 0 unless every value could be the width of a chest.
func sumOfWidths(values []string) (sum int) {
	for _, value := range values {
		width, ok := typed.Whole(value)
		if !ok || len(value) > 1 || width > Columns {
			return 0
		}
		sum += width
	}
	return sum
}
