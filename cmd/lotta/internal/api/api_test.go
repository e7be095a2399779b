package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

func example(t testing.TB, name string) meteor.Card {
	t.Helper()
	card, err := meteor.Example(name)
	if err != nil {
		t.Fatal(err)
	}
	return card
}

func testService(t *testing.T) *Service {
	return New(enumerate.Options{Store: memo.New(t.TempDir(), nil)})
}

// ask sends bytes as they are and anything else as JSON, and returns the answer's lines.
func ask[Line any](t *testing.T, s *Service, route string, question any) (lines []Line, err error) {
	t.Helper()
	body, raw := question.([]byte)
	if !raw {
		body, _ = json.Marshal(question)
	}
	route, language, _ := strings.Cut(route, " ")
	q, hear := Question{route, reports.Language(language), body}, func(text []byte) error {
		var line Line
		if err := json.Unmarshal(text, &line); err != nil {
			t.Fatalf("%s: %v in %q", route, err, text)
		}
		lines = append(lines, line)
		return nil
	}
	if err = s.Answer(t.Context(), q, hear); err != nil {
		_ = hear(q.Failure(err))
	}
	return lines, err
}

func refuses(err error) bool {
	_, ok := errors.AsType[*engine.Error](err)
	return ok
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	s, card := testService(t), meteorDraft(example(t, "standard"))
	unfinished := meteorDraft(example(t, "standard"))
	unfinished.Cells[0].Colour = blank
	for _, c := range []struct {
		route        string
		question     any
		field, words string
	}{
		{"read", make([]byte, meteor.MaxFileSize+1), "", "larger than 1 MiB"},
		{"check", make([]byte, MaxJSON+1), "", "limit of 64 KiB"},
		{"check", []byte("{"), "", "reload the page"},
		{"read", []byte("Dear Sir"), "", "there is no grid"},
		{"odds", position{Card: unfinished}, "card", "not finished"},
		{"odds ja", position{card, []int{7, 7}}, "balls", "7番の球が2回"},
		{"moonlight", form{"arrows": "1", "bomb": "5,5"}, "bomb", "bomb"},
		{"stardust", form{"open": "2", "double": "3"}, "double", "two numbers"},
		{"sunshine", form{"layout": "random"}, "layout", "random board"},
		{"gacha", form{"rates": "5x2.4%", "ceiling": "1,5"}, "ceiling", "the comma in 1,5"},
		{"gacha", form{"rates": "5x2.4%", "budget": "900"}, "budget", "one draw with “Price of a draw”"},
		{"gacha", form{"rates": "5x2.4%", "need": "6", "copies": "2"}, "need", "5"},
		{"gacha", form{"rates": "5x2.4%", "owned": "1,0", "price": "300"}, "owned", "5"},
		{"gacha ja", form{"rates": "2x50.1%", "price": "300"}, "rates", "「排出率の合計」を"},
		{"gacha", form{"rates": "1%", "budget": "9", "within": "9", "need": "1"}, "within", "“Your budget” and “Draws to spend” do not"},
	} {
		lines, err := ask[failureLine](t, s, c.route, c.question)
		if got := lines[0]; !refuses(err) || got.Field != c.field || !strings.Contains(got.Error, c.words) || strings.Contains(got.Error, "--") || strings.Contains(got.Error, "lotta simulate") {
			t.Errorf("%s: got %+v, want a refusal with %q in %q", c.route, got, c.words, c.field)
		}
	}
}

func TestHintsLeaveOutBatchFiles(t *testing.T) {
	t.Parallel()
	_, err := engine.ParseShare("5")
	for language, end := range map[reports.Language]string{reports.English: `write 5%"}`, reports.Japanese: `5% と書いてください"}`} {
		if line := (Question{Language: language}).Failure(err); !strings.HasSuffix(string(line), end) {
			t.Errorf("got %s, want it to end in %s", line, end)
		}
	}
}

func TestAFileSurvivesTheEditor(t *testing.T) {
	t.Parallel()
	s := testService(t)
	file := example(t, "lively").String() + "odds: 1 2 3 4 5 6 7\nall-clear: 9 8 7\nblast: cross\nmeteor: bounce\n"
	read, _ := ask[cardLine](t, s, "read", []byte(file))
	if checked, _ := ask[verdict](t, s, "check", read[0].Card); checked[0].File != file {
		t.Errorf("got\n%swant\n%s", checked[0].File, file)
	}
}

func TestOnlyLongWalksWait(t *testing.T) {
	t.Parallel()
	s, card := testService(t), example(t, "standard")
	stages := func(balls ...int) (first, last oddsLine) {
		lines, _ := ask[oddsLine](t, s, "odds", position{meteorDraft(card), balls})
		return lines[0], lines[len(lines)-1]
	}
	if first, last := stages(24, 10); first.Stage != "estimate" || last.Stage != "exact" {
		t.Errorf("alone, a walk goes from %s to %s", first.Stage, last.Stage)
	}
	if err := s.counts.Acquire(t.Context(), 1); err != nil {
		t.Fatal(err)
	}
	if first, last := stages(); !strings.Contains(first.Report, "Sampled, not exact") || last.Stage != "waiting" {
		t.Errorf("a second walk goes from %s to %s", first.Stage, last.Stage)
	}
	if stored, _ := stages(24, 10); stored.Stage != "exact" {
		t.Errorf("a stored position is %s", stored.Stage)
	}

	game, _ := meteor.NewGame(card, nil)
	game, _ = game.Draw(24, 10, 1)
	odds, err := enumerate.Meteor(t.Context(), game, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var document strings.Builder
	_ = meteorsheets.Odds(odds, meteorsheets.View{}).Write(&document, reports.Style{Format: reports.HTML})
	if small, _ := stages(24, 10, 1); !strings.Contains(document.String(), "<body>\n"+small.Report+"</body>") {
		t.Errorf("a small position is %s, with the report\n%s", small.Stage, small.Report)
	}
}

func TestPiecesFallFromWhereTheyWere(t *testing.T) {
	t.Parallel()
	played, _ := ask[playLine](t, testService(t), "play", playQuestion{position{meteorDraft(example(t, "standard")), []int{24, 10, 1, 3}}, true})
	frames, fallen := played[0].Frames, 0
	for n, f := range frames {
		for i, rows := range f.Falls {
			if fallen += rows; f.Cells[i].Colour != meteor.Empty && f.Cells[i] != frames[n-1].Cells[i-rows*meteor.Columns] {
				t.Errorf("frame %d: cell %d did not fall by %d", n, i, rows)
			}
		}
	}
	if last := frames[len(frames)-1]; fallen == 0 || last.Phase != "rest" || last.Drawn != 5 {
		t.Errorf("%d rows fallen, and the last frame is %s after %d balls", fallen, last.Phase, last.Drawn)
	}
}

func TestEveryFormAnswersAsItStarts(t *testing.T) {
	t.Parallel()
	for _, g := range games.Forms() {
		typed := form{g.Fields[0].Name: strings.Fields(g.Odds.Example)[3]}
		for _, f := range g.Fields {
			typed[f.Name] = cmp.Or(f.Start, typed[f.Name])
		}
		if g.Slow {
			typed["games"] = "1"
		}
		lines, err := ask[formLine](t, testService(t), g.Name, typed)
		if err != nil || !strings.Contains(lines[0].Report, "lead") || g.Captions != nil && (len(lines) < 2 || lines[1].Report != "") {
			t.Errorf("%s: %v, %+v", g.Name, err, lines)
		}
	}
}

func TestASlowFormShowsAnEstimateUnlessItsOddsAreStored(t *testing.T) {
	t.Parallel()
	s, typed := testService(t), form{"layout": "0121012112102121", "games": "1"}
	lines, err := ask[formLine](t, s, "sunshine", typed)
	last := len(lines) - 1
	if err != nil || !lines[0].Estimate || *lines[last-1].Share != 1 || lines[last].Estimate || !strings.Contains(lines[last].Report, "Exact, over") {
		t.Fatalf("%v, %+v", err, lines)
	}
	if again, err := ask[formLine](t, s, "sunshine", typed); err != nil || again[0].Estimate || again[0].Report != lines[last].Report {
		t.Errorf("the second time: %v, %+v", err, again)
	}
}

func TestAFormReadsNumbersAsTheCommandsDo(t *testing.T) {
	t.Parallel()
	lines, err := ask[formLine](t, testService(t), "gacha", form{"rates": "5x2.4%", "ceiling": "1,000"})
	if err != nil || !strings.Contains(lines[0].Report, "every 1,000 draws") {
		t.Errorf("%v, %+v", err, lines)
	}
}

func FuzzQuestions(f *testing.F) {
	card := meteorDraft(example(f, "standard"))
	for _, seed := range []any{card, position{card, []int{1, 2, 3, 4}}, draft{Chests: []int{9, -2}}, draft{Cells: cells{{99, 99, 99, true}}}, form{"jumps": "3"}} {
		body, _ := json.Marshal(seed)
		f.Add(body)
	}
	s := New(enumerate.Options{})
	f.Fuzz(func(t *testing.T, body []byte) {
		for _, route := range []string{"check", "photo", "play", "tree"} {
			if lines, err := ask[failureLine](t, s, route, body); err != nil && !refuses(err) || len(lines) != 1 {
				t.Errorf("%s: %v, %+v", route, err, lines)
			}
		}
	})
}
