package meteor_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// standard returns the standard example without its title.
func standard(t testing.TB) meteor.Card {
	t.Helper()
	card, err := meteor.Example("standard")
	if err != nil {
		t.Fatal(err)
	}
	card.Title = ""
	return card
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parse(t testing.TB, text string) meteor.Card {
	t.Helper()
	card, _, err := meteor.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return card
}

func replace(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func TestFormsOfOneCard(t *testing.T) {
	want := standard(t)
	plain := strings.Join(want.Grid.Lines(), "\n") + "\nchests: 2 1 1 1 1 1\n"
	kanji := replace(plain, "R", "赤", "P", "ピンク", "Y", "黄", "G", "緑", "B", "青", "X", "爆", "chests:", "宝箱＝", " ", "　")
	encode := func(e encoding.Encoding, text string) string {
		encoded, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	forms := map[string]string{
		"full width":      width.Widen.String(plain),
		"half-width kana": replace(plain, "P", "ﾋﾟﾝｸ"),
		"tabs":            replace(plain, " ", "\t", ":", ""),
		"semicolons":      "sep=;\n" + replace(plain, " ", "; "),
		"ideographic":     replace(plain, " ", "、"),
		"from column B":   ",A,B,C,D,E,F,G\n," + replace(plain, " ", ",", "\n", ",,\n,"),
		"quoted":          `"` + replace(plain, " ", `","`, "\n", "\",\"\"\n\"") + `"`,
		"markdown":        "|1|2|3|4|5|6|7|\n|:-:|---|\n| " + replace(plain, " ", " | ", "\n", " |\n| ", "*", `\*`),
		"fenced":          "```\n" + plain + "```",
		"arrows":          replace(plain, ">", "↘\ufe0f", "<", "↙"),
		"yen":             replace(plain, ">", "￥", "<", "／"),
		"comments":        "\"# a, b\",,\n" + replace(plain, "\n", " ＃ R G\n\n"),
		"old Mac":         replace(plain, "\n", "\r"),
		"spaced key":      replace(plain, "chests:", "CHESTS") + "All Clear = 50.0 25 4.0\n配当 .8 .6 .4 .2 .4 .6 .80\nmeteor down\n\x1a",
		"pay as printed":  plain + "odds 0.8× ×0.6 0.4倍 0.2 x 0.4x 0.6 0.8\n全消し：50倍 25倍 4連鎖\nblast: square",
		"decimal commas":  plain + "odds;0,8;0,6;0,4;0,2;0,4;0,6;0,8\nall-clear,\"50,0\",\"25,0\",\"4\"",
		"Shift_JIS":       encode(japanese.ShiftJIS, replace(kanji, ">", `\`)),
		"UTF-16LE":        encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), kanji),
		"UTF-16BE":        encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), kanji),
		"as printed":      replace(plain, "X7*", "生爆弾7", "X14>", "生メテオ14右下メテオ", "R25<", "赤25左下メテオ", "P13*", "ピンク13爆弾", "chests: 2", "結合：2連") + "爆風：3×3\nメテオの軌道：斜め下へ",
		"remarks":         replace(plain, "G22* Y", "G22* Y,,Remarks", "B20*", "B20*\t確認済み", "1 1\n", "1 1;seen twice\n") + "so close, with 2 balls to go",
	}
	titles := map[string]string{"notepad.txt": "My card, 5 April", "spreadsheet.csv": "4月5日のカード"}
	for _, name := range []string{"japanese-shift-jis.txt", "lower-case-slashes.txt", "notepad.txt", "spreadsheet.csv"} {
		forms[name] = read(t, filepath.Join("testdata", "same", name))
	}
	for name, text := range forms {
		want.Title = titles[name]
		if got, warnings, err := meteor.Parse([]byte(text)); err != nil || len(warnings) > 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %v, %v and\n%v", name, err, warnings, got)
		}
	}
}

func TestTitles(t *testing.T) {
	grid := standard(t).String()
	for text, want := range map[string]string{
		"Meteor Bomber":               "Meteor Bomber",
		"Meteor Bomber, 5 April,,,":   "Meteor Bomber, 5 April",
		"Odds of my card":             "Odds of my card",
		"Meteor Bomber 12/25 13:05":   "Meteor Bomber 12/25 13:05",
		"【全消し】2022/4/5":               "【全消し】2022/4/5",
		"Chest card 13:05":            "Chest card 13:05",
		"宝箱の多いカード 2/5":                "宝箱の多いカード 2/5",
		"Day 2: 5":                    "Day 2: 5",
		"Card 3 4":                    "Card 3 4",
		"Last card":                   "Last card",
		"Card B #2 at 10:30":          "Card B #2 at 10:30",
		"2022 4 5":                    "2022 4 5",
		"宝箱の多いカード　その２":                "宝箱の多いカード　その２",
		"タイトル：Ｒ　Ｇ　Ｂ":                  "Ｒ　Ｇ　Ｂ",
		`"title","a, ""b""",""`:       `a, "b"`,
		`"title: a, b",,`:             "a, b",
		`title,"chests: 7",,`:         "chests: 7",
		"| Title | Mine | |":          "Mine",
		"title: \x1b[31mred\u202e, b": "[31mred , b",
	} {
		if got := parse(t, text+"\n"+grid).Title; got != want {
			t.Errorf("%q gives the title %q; want %q", text, got, want)
		}
	}
}

func TestRefusedCards(t *testing.T) {
	good := standard(t).String()
	_, eightRows, _ := strings.Cut(good, "\n")
	file := func(name string) string { return read(t, filepath.Join("testdata", "refused", name+".txt")) }
	for _, c := range []struct{ text, want, at string }{
		{file("chests-sum-to-8"), "line 10: the chests' widths sum to 8", "chests: 2 2 1 1 1 1"},
		{file("floating-piece"), "line 4: cell 1: this piece is floating above the empty cell at line 5", "G"},
		{file("matching-neighbours"), "line 9: cell 2: this block has the same colour as its neighbour at line 9, cell 1", "R"},
		{"# note\n\n" + file("number-13-twice"), "line 5: cell 4: the number 13 is on the card twice; change it here, or at line 3, cell 2", "Y13*"},
		{file("number-26"), "line 1: cell 2: the number 26 is not on the wheel", "P26*"},
		{file("number-without-kind"), "line 1: cell 2: the number 13 has no kind", "P13"},
		{file("short-row-4"), "line 4: cell 7: a row has 7 cells, and this one has 6", "G    X7*  G    R19* B    G"},
		{replace(good, "P13*", "Ｑ１３＊"), `line 1: cell 2: "Ｑ１３＊" is not a cell`, "Ｑ１３＊"},
		{replace(good, "P13*", "P269*"), "number 269 is not on the wheel", "P269*"},
		{replace(good, "P13*", "P0*"), "number 0 is not on the wheel", "P0*"},
		{replace(good, "P13*", "P*"), "a kind but no number", "P*"},
		{replace(good, "P13*", "X"), "an armed piece has no number", "X"},
		{replace(good, "P13*", ".13*"), "on an empty cell", ".13*"},
		{replace(good, "P13*", ",,"), "line 1: cell 2: this cell is blank", ","},
		{replace(good, "G22* Y", "G22* Y B"), "line 1: cell 8: a row has 7 cells, and this one has 8", "B"},
		{",P,R,B,Y,G,Y\n" + eightRows, "line 1: cell 1: a row has 7 cells", ",P,R,B,Y,G,Y"},
		{"RP13*R25<B2>Y10*G22*Y\n" + good, "line 1: cell 1:", "RP13*R25<B2>Y10*G22*Y"},
		{"Q W1* E Z T U I\n" + good, "line 1: cell 1:", "Q"},
		{"Red Pink Red Blue\n" + eightRows, "ends after 8 of its 9 rows; add the missing rows, or check line 1", "R    Y    R    Y    G    Y18* G"},
		{good + "R G R G R G R", "line 11: the grid has more than 9 rows", "R G R G R G R"},
		{good + "paid 220", "line 11: this line is neither", "paid 220"},
		{good + "500枚BETした", "line 11: this line is neither", "500枚BETした"},
		{replace(good, "chests: 2 1 1 1 1 1", "結合: 3 4"), "widths, or the borders", "結合: 3 4"},
		{"title: 4月5日のカード\n" + good + "# caf\xe9\n", "line 12: this is not plain text, or has a damaged character", ""},
		{good + "宝箱 7", "宝箱 was already given at line 10", "宝箱"},
		{"chest: 3 4\n" + good, "did you mean chests?", "chest"},
		{"chetss 3 4\n" + good, "did you mean chests?", "chetss"},
		{"全消,50,25,4\n" + good, "did you mean 全消し?", "全消"},
		{"boxes 2 1 4\n" + good, "is not a key", "boxes"},
		{"bomb cross\n" + good, "is not a key", "bomb"},
		{"drawn = 24\n" + good, "is not a key", "drawn"},
		{"chest s: 2 5\n" + good, "write only chests:", "chest s: 2 5"},
		{"chest widths 2 5\n" + good, "write only chests:", "chest widths 2 5"},
		{"【宝箱】2 5\n" + good, "write only chests:", "【宝箱】2 5"},
		{"宝箱の幅2 5\n" + good, "write only chests:", "宝箱の幅2 5"},
		{"box sizes: 3 4\n" + good, "write only chests:", "box sizes: 3 4"},
		{"1,1,1,1,1,2,chests\n" + good, "write only chests:", "1,1,1,1,1,2,chests"},
		{good + "blast: cross, meteor: bounce", "one of: square, cross", "cross, meteor: bounce"},
		{"b last: cross\n" + good, "write only blast:", "b last: cross"},
		{"my all clear 50x 25x 4\n" + good, "write only all-clear:", "my all clear 50x 25x 4"},
		{good + "all-clear: 1,000 25", "the comma in 1,000", "1,000"},
		{good + "all-clear: 1,500 25", "the comma in 1,500", "1,500"},
		{good + "all-clear,1,000,25", "the comma in 1,000", "1,000"},
		{good + "all-clear: 1.000 25 4", "write 1000 or 1", "1.000"},
		{"【宝箱】2 1 4\n" + good, "write only chests:", "【宝箱】2 1 4"},
		{"・配当：1 1 1 1 1 1 0.25\n" + good, "write only 配当:", "・配当：1 1 1 1 1 1 0.25"},
		{"**all-clear**: 1000 25 4\n" + good, "write only all-clear:", "**all-clear**: 1000 25 4"},
		{"全消し→50 25 4\n" + good, "write only all-clear:", "全消し→50 25 4"},
		{"odds (left first): 1 1 1 1 1 1 1\n" + good, "write only odds:", "odds (left first): 1 1 1 1 1 1 1"},
		{"[blast] cross\n" + good, "write only blast:", "[blast] cross"},
		{"宝箱,2,,1,4\n" + good, "give each chest's width", ","},
		{"2 1 4\n" + good, "have no key", "2 1 4"},
		{"meteor bouce\n" + good, "one of: down, through, bounce", "bouce"},
		{good + "odds: 1 1 1", "take 7 values, not 3", "odds: 1 1 1"},
		{good + "odds: 1 1 1 0.125 1 1 1", "two decimals", "0.125"},
		{good + "odds: 1 1 1 1000.01 1 1 1", "from 0 to 1000", "1000.01"},
		{good + "all-clear: 50 -1 4", "from 0 to 10000", "-1"},
		{good + "all-clear: 50 25 4.5", "not a whole number", "4.5"},
		{good + "all-clear: 50 25 100", "from 0 to 99", "100"},
		{"wheel: 30\n" + good + "format: 2", "line 12: the card is in format 2", "2"},
		{good + "format: one", "not a version", "format: one"},
		{strings.Repeat(". . . . . . .\n", 9), "wholly empty", ""},
		{"", "there is no grid", ""},
		{"PK\x03\x04\x14\x00", "not plain text", ""},
		{"#\x00\n\x00" + good, "not plain text", ""},
		{`{\rtf1 ` + good, "not plain text", ""},
		{good + strings.Repeat("#", meteor.MaxFileSize), "larger than 1 MiB", ""},
	} {
		_, _, err := meteor.Parse([]byte(c.text))
		refused, ok := errors.AsType[*engine.Error](err)
		if !ok {
			t.Errorf("got %v; want %q", err, c.want)
		} else if p := refused.Place; !strings.Contains(err.Error(), c.want) || p.Text[p.Start:p.End] != c.at {
			t.Errorf("got %q at %q; want %q at %q", err, p.Text[p.Start:p.End], c.want, c.at)
		}
	}
}

func TestWarnings(t *testing.T) {
	good := standard(t).String()
	for text, want := range map[string]string{
		replace(good, "P13*", "P", "B2>", "B"):      "without the numbers 2, 13.",
		"." + good[1:]:                              "with empty cells",
		replace(good, "chests", "#"):                "no chests line",
		"Mine\nfrom the arcade\nstake 100\n" + good: "line 3 is ignored",
		"Day 2\n" + good + "title: Yours":           "line 1 is ignored",
	} {
		_, warnings, err := meteor.Parse([]byte(text))
		if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].String(), want) {
			t.Errorf("got %v, %v; want one warning with %q", warnings, err, want)
		}
	}
}

func TestFormat1(t *testing.T) {
	want := meteor.Card{
		Title:  `Sample #1, "quoted",`,
		Chests: chests(3, 4),
		Pay:    meteor.Pay{Odds: [7]meteor.Multiple{0, 1, 50, 100, 225, 1000, 100000}, ClearBase: 1000000, ClearStep: 50},
		Rules:  meteor.Rules{Blast: meteor.Cross, Flight: meteor.Bounce},
		Grid: meteor.Grid{
			{{Colour: meteor.Red}, {Colour: meteor.Armed, Number: 1, Kind: meteor.Bomb}},
			{{Colour: meteor.Pink, Number: 2, Kind: meteor.Right}},
			{{Colour: meteor.Yellow, Number: 25, Kind: meteor.Left}},
			{{Colour: meteor.Green}},
			{{Colour: meteor.Blue}},
		},
	}
	for _, text := range []string{read(t, "testdata/format-1.txt"), want.String()} {
		if got := parse(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("got\n%v\nwant\n%v", got, want)
		}
	}
}

func TestExamplesAreWholeCardsAsWritten(t *testing.T) {
	for _, name := range meteor.Examples() {
		card, err := meteor.Example(name)
		if err != nil || len(card.Grid.Missing()) > 0 || !strings.Contains(card.Title, "not from a real machine") {
			t.Errorf("%s: %v\n%v", name, err, card)
		}
		if file := read(t, filepath.Join("examples", name+".txt")); card.String() != file {
			t.Errorf("%s is written as\n%v", name, card)
		}
	}
	if _, err := meteor.Example("../parse"); err == nil || !strings.Contains(err.Error(), "three-colours") {
		t.Errorf("got %v; want the list of examples", err)
	}
}

func FuzzParse(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*/*.*")
	for _, path := range append(paths, "testdata/format-1.txt") {
		f.Add([]byte(read(f, path)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		card, _, err := meteor.Parse(data)
		if err != nil {
			refused, ok := errors.AsType[*engine.Error](err)
			if !ok || !slices.IsSorted([]int{0, refused.Place.Start, refused.Place.End, len(refused.Place.Text)}) {
				t.Fatalf("%#v is no refusal with a sound place", err)
			}
			return
		}
		if err := card.Validate(); err != nil {
			t.Fatal(err)
		}
		if again := parse(t, card.String()); !reflect.DeepEqual(again, card) {
			t.Errorf("%#v is read back as %#v", card, again)
		}
	})
}

func FuzzTitle(f *testing.F) {
	for _, seed := range []string{"a\nchests: 7", `"`, `"a"`, "、a,", "# b", ": c", "\xff\x00", "\ufeffd", "format: 2", strings.Repeat("長 ", 200)} {
		f.Add(seed)
	}
	want := standard(f)
	f.Fuzz(func(t *testing.T, title string) {
		card := want
		card.Title = title
		got := parse(t, card.String())
		if got.String() != card.String() {
			t.Errorf("%q is read back as %q", title, got.Title)
		}
		if got.Title = ""; !reflect.DeepEqual(got, want) {
			t.Errorf("%q changes the card to\n%v", title, got)
		}
	})
}
