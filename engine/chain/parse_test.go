package chain

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
)

const grid = `R11 G   P   B   R   G
Y   P   Y   R7  P8  R23
G   R   G12 P   R   P
R5  Y   P   R13 Y2  G
Y   B   R15 Y24 G17 B
B   P   Y19 B9  R25 G6
X22 Y3  R   Y16 B20 R18
B10 P   B21 R1  P   G
R   B   G4  Y   R14 Y
`

const settings = "odds: 2 0.6 0.5 0.5 0.6 2\nall-clear: 1000\nbombs: 80 8 7 5\nred: square\nblue: x.x/.x./x.x\nrainbow: row\n"

func parse(t *testing.T, text string) Card {
	t.Helper()
	card, _, err := Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return card
}

func TestACardReadsTheSameHoweverItIsTyped(t *testing.T) {
	const clean = "title: Mine\n" + grid + settings
	for _, changes := range [][]string{
		{},
		{"title: Mine\n", "\ufeffMine\n\n1 2 3 4 5 6\n", "\n", "\r\n"},
		{"   ", ",", "  ", ",", " ", ",", ":", ""},
		{"R11", "赤１１", "X22", "爆22*", "G12", "g12"},
		{"odds:", "配当：", "all-clear: 1000", "全消し 1,000倍", "bombs:", "爆弾", "red: square", "赤爆弾：四角", "rainbow: row", "虹爆弾=横"},
		{"80 8 7 5", "80:8:7:5"},
		{"80 8 7 5", "80% 8% 7% 5%"},
		{"x.x/.x./x.x", "■□■ □■□ ■□■"},
		{"x.x/.x./x.x", "101/010/101"},
	} {
		text := strings.NewReplacer(changes...).Replace(clean)
		card, warnings, err := Parse([]byte(text))
		if err != nil || len(warnings) > 0 || card.String() != clean {
			t.Errorf("%s\nreads as\n%s%v, %v", text, card, warnings, err)
		}
	}
}

func TestEqualMixesHaveEqualWeights(t *testing.T) {
	for text, want := range map[string][bombColours]int64{
		"0.8 0.08 0.07 0.05": {80, 8, 7, 5}, "92.5% 7.5% 0% 0%": {37, 3, 0, 0}, "100,0,0,0": {1},
	} {
		card := standard
		if err := card.Set("bombs", text); err != nil || card.bombs.weights != want || card.AllBlack() != (want[1] == 0) {
			t.Errorf("%s: %v, %v", text, card.bombs, err)
		}
	}
}

func TestRefusedCards(t *testing.T) {
	change := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(grid) }
	for text, want := range map[string]string{
		change("R23", "R23 G"):             "line 2: cell 7: a row has 6 cells, and this one has 7",
		change("G12", "G12>"):              "line 3: cell 3: this game has no meteors",
		change("G12", "G11"):               "line 3: cell 3: the number 11 is on the card twice",
		change("G12", "Y12"):               "line 3: cell 3: this block has the same colour",
		change("X22", "X"):                 "line 7: cell 1: an armed piece has no number",
		change("G12", "X12", "R14", "X14"): "line 9: cell 5: a card starts with at most 2 bombs",
		grid + "chests: 2 1 1 1 1":         `line 10: "chests" is not a key`,
		grid + "odds: 1 1 1 1 1 1 1":       "the odds take 6 values, not 7",
		grid + "all-clear: 50 25 4":        "the all-clear takes one value, not 3",
		grid + "bombs: 80 8 7 5\nred: row": "line 10: blue bombs have a weight but no shape",
		grid + "bombs: 80 20":              "weights are four numbers",
		grid + "bombs: 0 0 0 0":            "weights are four numbers",
		grid + "bombs: 80,,8,7,5":          "weights are four numbers",
		grid + "bombs: 80 -8 7 5":          "weights are four numbers",
		grid + "red: star":                 "must be one of: cross, square, diamond, row, column",
		grid + "red: .#./###/.#.":          "with x and full stops",
		grid + "red: xx/xx":                "no middle cell",
		grid + "red: x/xxx/x":              "no middle cell",
		"red bomb square\n" + grid:         "write only red:",
		"bomb rates 80 8 7 5\n" + grid:     "write only bombs:",
		"【全消し】100\n" + grid:                "write only all-clear:",
		"column odds 1 1 1 1 1 1\n" + grid: "write only odds:",
	} {
		_, _, err := Parse([]byte(text))
		if _, refused := errors.AsType[*engine.Error](err); !refused || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestAShapeWithoutAWeightGetsAWarning(t *testing.T) {
	_, warnings, err := Parse([]byte(grid + "blue: row"))
	if err != nil || len(warnings) != 1 || !strings.HasPrefix(warnings[0].String(), "line 10 does nothing") {
		t.Errorf("got %v, %v", warnings, err)
	}
}

func TestExamplesAreWholeCards(t *testing.T) {
	for _, name := range Examples() {
		if card, err := Example(name); err != nil || card.Validate() != nil || len(card.Grid.Missing()) > 0 {
			t.Errorf("%s: %v\n%s", name, err, card)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(grid + settings))
	f.Fuzz(func(t *testing.T, data []byte) {
		if card, _, err := Parse(data); err == nil {
			if again := parse(t, card.String()); card.Validate() != nil || !reflect.DeepEqual(again, card) {
				t.Errorf("%q reads back as %q", card, again)
			}
		}
	})
}
