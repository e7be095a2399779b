package chain

import (
	"embed"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
	"github.com/lottaodds/lotta/engine/meteor"
)

var dialect = cardfile.Dialect{
	Columns: Columns, OnlyBombs: true, MaxArmed: 2,
	Spellings: [][]string{
		cardfile.OddsKey, cardfile.ClearKey,
		{"bombs", "爆弾"}, {"red", "赤爆弾"}, {"blue", "青爆弾"}, {"rainbow", "虹爆弾"},
	},
	Aliases: map[string]string{"爆弾の比率": "bombs", "赤爆弾の爆風": "red", "青爆弾の爆風": "blue", "虹爆弾の爆風": "rainbow"},
	Accepts: func(key string, l cardfile.Line, values []cardfile.Field) bool {
		return new(Card).set(key, l, values) == nil
	},
	Choices: shapeNames,
	Hidden:  hiddenKey,
	Hints: cardfile.Hints{
		Grid:  engine.Say("a card is nine rows of six cells, each like R or P13"),
		Cell:  engine.Say("write a colour (R P Y G B) or X, then any number, like P13; an empty cell is a full stop"),
		Armed: engine.Say("give it a number, like X7"),
		Key:   engine.Say("begin the line with title, odds, all-clear, bombs, red, blue or rainbow, or with # for a comment"),
	},
}

func hiddenKey(p cardfile.Phrase) string {
	values := len(p.Values)
	switch {
	case p.Names("odds", "配当", "倍率") && values > 2, p.Labelled && values == Columns:
		return "odds"
	case p.Names("clear", "全消") && values > 0:
		return "all-clear"
	case values == bombColours && (p.Labelled || p.Names("bomb", "爆")):
		return "bombs"
	case !p.EndsIn(shapeNames):
		return ""
	case p.Names("rainbow", "虹"):
		return "rainbow"
	case p.Names("blue", "青"):
		return "blue"
	case p.Names("red", "赤"):
		return "red"
	}
	return ""
}

// Parse reads a card file, as docs/chain.md describes it. An error is an
// [*engine.Error] whose place lacks only its source. The warnings are of things
// that are allowed but seldom meant. A file that gives no title leaves it empty.
func Parse(data []byte) (card Card, warnings []engine.Message, err error) {
	card, file, refusal := read(cardfile.Whole(data))
	if refusal != nil {
		return Card{}, nil, refusal
	}
	if err := card.bombsFault(); err != nil {
		return Card{}, nil, err.At(file.Keys["bombs"].Whole())
	}
	for colour, name := range bombNames {
		if l, shaped := file.Keys[name]; shaped && card.bombs.weights[colour] == 0 {
			file.Warnings = append(file.Warnings, engine.Say("line %d does nothing, as the bombs line gives that colour no weight", l.Number))
		}
	}
	return card, file.Warnings, nil
}

// Salvage reads what it can of a file that [Parse] refuses, for an editor. The cells in
// unread are left empty, and skipped counts the other lines that could not be used.
func Salvage(data []byte) (card Card, unread meteor.Marks, skipped int) {
	card, file, _ := read(cardfile.Whole(data))
	return card, file.Unread, file.Skipped
}

func read(text cardfile.Part) (Card, cardfile.File, *engine.Error) {
	card := standard
	file, err := dialect.Read(text, card.set)
	card.Title, card.Grid = file.Title, cardfile.CellsOf[meteor.Cell](&file.Grid)
	return card, file, err
}

//go:embed examples/*.txt
var examples embed.FS

// Examples returns the names of the built-in cards. They were dealt by a
// program, and none is from a real machine.
func Examples() []string { return []string{"standard", "lively"} }

// Example returns a built-in card.
func Example(name string) (Card, error) {
	card, _, refusal := read(cardfile.Example(examples, Examples(), name))
	if refusal != nil {
		return Card{}, refusal
	}
	return card, nil
}
