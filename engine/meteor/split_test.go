package meteor_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// withGrids puts a grid in place of each @, and one without its top row in place of each ~.
func withGrids(layout string) []byte {
	card, _ := meteor.Example("standard")
	rows := card.Grid.Lines()
	return []byte(strings.NewReplacer("@", strings.Join(rows, "\n"), "~", strings.Join(rows[1:], "\n")).Replace(layout))
}

func TestSplit(t *testing.T) {
	const plain = "1 1 1 1 1 1 1"
	for layout, want := range map[string][]string{
		"title: a\n@\nchests: 7\n\ntitle: b\n@\nchests: 3 4\n":       {"a/7", "b/3 4"},
		"title: a\r\n@\r\nchests: 7\r\ntitle: b\r\n@\r\nchests: 3 4": {"a/7", "b/3 4"},
		"chests: 7\n@\n\nchests: 3 4\n@":                             {"/7", "/3 4"},
		"chests: 7\n@\nchests: 3 4\n@\nchests: 2 5\n@":               {"/7", "/3 4", "/2 5"},
		"one\n\n@\n\nchests: 7\n\ntwo\n\n@\n\nchests: 3 4":           {"one/7", "two/3 4"},
		"@\n,,,,,,\ntitle: b\nchests: 7\n@":                          {"/" + plain, "b/7"},
		"@\ntitle: a\n\n@\ntitle: b":                                 {"a/" + plain, "b/" + plain},
		"title: a\n~\n\ntitle: b\n@\n\ntitle: c\n~":                  {"line 9", "b/" + plain, "line 30"},
		"title: a\n@\nchests: 7\nchests: 7\n\n\n\n\n\n\n\n\n":        {"line 12"},
		"@\nchest: 7\n\n@\nchests: 7":                                {"line 10", "/7"},
		"@\n@\n":                                                     {"line 10"},
		"":                                                           {"line 0"},
	} {
		var got []string
		for _, part := range meteor.Split(withGrids(layout)) {
			card, _, err := part.Parse()
			if refusal, ok := errors.AsType[*engine.Error](err); ok {
				got = append(got, fmt.Sprint("line ", refusal.Place.Line))
			} else {
				got = append(got, card.Title+"/"+card.Chests.String())
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", layout, got, want)
		}
	}
}

func TestKeysBetweenTwoGrids(t *testing.T) {
	t.Parallel()
	const above, below, either = "500 0", "0 500", "either either"
	for layout, want := range map[string]string{
		"@|balls||bet|## Game 2|@|balls":           above,
		"@|balls||bet|Game 2|@|balls":              above,
		"@|balls||bet|title: b|@|balls":            above,
		"@|balls||bet|@|balls":                     above,
		"@|balls|---|bet|won||@|balls":             above,
		"@|balls|惜しかった|bet|won||@|balls":           above,
		"# log|@|balls|# so close|bet||@|balls":    above,
		"@|balls|so close|bet|@|balls":             above,
		"@|balls||so close|bet||## Game 2|@|balls": above,
		"@|bet|@":                                above,
		"@||bet||@":                              above,
		"@|balls||# so close|bet|@|balls|bet: 9": "500 9",
		"bet: 9|@|balls||## Game 2||bet||@|balls":  "9 500",
		"bet: 9|@|balls|bet|@|balls":               "9 500",
		"@|balls||title: b|bet|@|balls":            below,
		"balls|@||bet|balls|@":                     below,
		"balls|@|bet|balls|@":                      either,
		"chests: 7|@|bet|chests: 7|bet: 9|@":       "500 9",
		"@||bet|@":                                 either,
		"@||bet|title: b|@":                        either,
		"@|balls||## Game 2|bet|@|balls":           either,
		"@|balls||## Game 2||bet||@|balls":         either,
		"@|balls||blast: cross|@|balls":            either,
		"bet: 9|@|balls||@|balls||bet|## Game 3|@": "9 either either",
		"bet: 9|@|balls||@|balls||## Game 3|bet|@": "9 0 500",
	} {
		text := strings.NewReplacer("|", "\n", "balls", "balls: 1 2 3", "bet: 9", "bet: 9", "bet", "bet: 500", "won", "won: 0").Replace(layout)
		var got []string
		for _, part := range meteor.Split(withGrids(text)) {
			card, _, err := part.Parse()
			switch {
			case err == nil:
				got = append(got, fmt.Sprint(card.Record.Bet))
			case strings.Contains(err.Error(), "the grid above or to the grid below"):
				got = append(got, "either")
			default:
				got = append(got, err.Error())
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %q, want %s", layout, got, want)
		}
	}
}

func FuzzSplit(f *testing.F) {
	f.Add("title: a\n@\nchests: 7\n\ntitle: b\n@\n")
	f.Add("a\n\n\n\n\n\n\n\n\n\n@\n# note\nchests: 7\n")
	f.Fuzz(func(t *testing.T, layout string) {
		data := withGrids(layout)
		_, _, err := meteor.Parse(data)
		if parts := len(meteor.Split(data)); parts == 0 || err == nil && parts > 1 {
			t.Errorf("%q has %d parts, and parses with the error %v", data, parts, err)
		}
	})
}

// Each of these is a title or a remark, although it begins with a key's word or is the name of a piece.
func TestFreeTextThatResemblesAKey(t *testing.T) {
	t.Parallel()
	const merged, plain = "/3 4", "/1 1 1 1 1 1 1"
	for layout, want := range map[string]string{
		"結合 多め|@":                                "結合 多め" + plain,
		"結合,多め,メモ|@|chests: 3 4":                 "結合,多め,メモ" + merged,
		"結合 3連|@|chests: 3 4":                    "結合 3連" + merged,
		"結合 2連 5連|@|chests: 3 4":                 "結合 2連 5連" + merged,
		"軌道 4月5日|@":                              "軌道 4月5日" + plain,
		"爆風 十字|@|blast: cross":                   "爆風 十字" + plain,
		"入賞順 メモ|@|balls: 1 2 3":                  "入賞順 メモ" + plain,
		"生爆弾|@":                                  "生爆弾" + plain,
		"a|@,結合 多め":                              "a" + plain,
		"a|@,生爆弾 2個":                             "a" + plain,
		"a|@,メダル":                                "a" + plain,
		"a|@|chests: 3 4|結合 多め|@":                "a" + merged + " 結合 多め" + plain,
		"a|@|chests: 3 4||Bet 100|@|chests: 3 4": "a" + merged + " Bet 100" + merged,
		"結合 4連 3連|@":                             "/4 3",
		"結合 2連 3連|@":                             "refused",
		"結合: 多め|@":                               "refused",
		"@|軌道 反社":                                "refused",
	} {
		var got []string
		for _, part := range meteor.Split(withGrids(strings.ReplaceAll(layout, "|", "\n"))) {
			if card, _, err := part.Parse(); err != nil {
				got = append(got, "refused")
			} else {
				got = append(got, card.Title+"/"+card.Chests.String())
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %q, want %s", layout, got, want)
		}
	}
}
