package chain

import (
	"embed"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
	"github.com/lottaodds/lotta/engine/internal/typed"
	"github.com/lottaodds/lotta/engine/meteor"
)

var dialect = cardfile.Dialect{
	Columns: Columns, OnlyBombs: true, MaxArmed: 2,
	Keys: [][]string{
		cardfile.OddsKey, cardfile.ClearKey,
		{"bombs", "爆弾"}, {"red", "赤爆弾"}, {"blue", "青爆弾"}, {"rainbow", "虹爆弾"},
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
	card = standard
	var weightsAt engine.Place
	file, err := dialect.Read(cardfile.Part{Data: data}, func(key string, l cardfile.Line, values []cardfile.Field) *engine.Error {
		if key == "bombs" {
			weightsAt = l.Whole()
		}
		return card.set(key, l, values)
	})
	if err != nil {
		return Card{}, nil, err
	}
	if err := card.bombsFault(); err != nil {
		return Card{}, nil, err.At(weightsAt)
	}
	card.Title, card.Grid, warnings = file.Title, cardfile.CellsOf[meteor.Cell](&file.Grid), file.Warnings
	for colour, name := range bombNames {
		if line, shaped := file.Keys[name]; shaped && card.bombs.weights[colour] == 0 {
			warnings = append(warnings, engine.Say("line %d does nothing, as the bombs line gives %s bombs no weight", line, name))
		}
	}
	return card, warnings, nil
}

//go:embed examples/*.txt
var examples embed.FS

// Examples returns the names of the built-in cards. They were dealt by a
// program, and none is from a real machine.
func Examples() []string { return []string{"standard", "lively"} }

// Example returns a built-in card.
func Example(name string) (Card, error) {
	data, err := examples.ReadFile("examples/" + typed.Fold(name) + ".txt")
	if err != nil {
		return Card{}, engine.Errorf("there is no example card %q", typed.Excerpt(name)).
			WithHint("the examples are %s", strings.Join(Examples(), ", "))
	}
	card, _, err := Parse(data)
	return card, err
}
