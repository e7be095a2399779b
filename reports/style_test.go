package reports

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/lottaodds/lotta/engine"
)

func twice(place engine.Place) error {
	return engine.Errorf("ball %d is drawn twice", 7).At(place).WithHint("a pocket takes one ball in a game")
}

func TestExplainMarksTheFaultUnderWideCharacters(t *testing.T) {
	err := twice(engine.Place{Source: "a.txt", Line: 2, Cell: 3, Text: "７、\t1、７、2", Start: 11, End: 14})
	for language, want := range map[Language]string{
		English:  "a.txt: line 2, cell 3: ball 7 is drawn twice\n    ７、 1、７、2\n            ^^\n  a pocket takes one ball in a game",
		Japanese: "a.txt: 2行目、左から3マス目: 7番の球が2回出ています\n    ７、 1、７、2\n            ^^\n  1ゲームで同じポケットに入る球は1つだけです",
	} {
		if got := (Style{Language: language}).Explain(err); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func FuzzExplain(f *testing.F) {
	f.Add("赤\x1b[2J\r\n\xff", 1, 99)
	f.Add(strings.Repeat("あ", 5000), 7000, 3)
	f.Add("", -1, 1)
	f.Fuzz(func(t *testing.T, text string, start, end int) {
		got := Style{}.Explain(twice(engine.Place{Source: "\a\n", Text: text, Start: start, End: end}))
		if strings.ContainsFunc(got, steersTerminal) || !utf8.ValidString(got) || strings.Count(got, "\n") > 3 || len(got) > 2000 {
			t.Errorf("got %q", got)
		}
	})
}
