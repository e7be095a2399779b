package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

func testServer(t *testing.T) *server {
	return newServer(Config{Host: "desk.test", Language: reports.English, Options: enumerate.Options{Store: memo.New(t.TempDir(), nil)}})
}

func example(t testing.TB, name string) meteor.Card {
	t.Helper()
	card, err := meteor.Example(name)
	if err != nil {
		t.Fatal(err)
	}
	return card
}

// post sends bytes as they are and anything else as JSON, and returns the answer's lines.
func post[Line any](t *testing.T, s *server, route string, question any) (status int, lines []Line) {
	t.Helper()
	body, raw := question.([]byte)
	if !raw {
		body, _ = json.Marshal(question)
	}
	answer := httptest.NewRecorder()
	s.handler().ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "http://localhost/api/"+route, bytes.NewReader(body)))
	for text := range bytes.Lines(answer.Body.Bytes()) {
		var line Line
		if err := json.Unmarshal(text, &line); err != nil {
			t.Fatalf("%s: %v in %q", route, err, text)
		}
		lines = append(lines, line)
	}
	return answer.Code, lines
}

func TestGuard(t *testing.T) {
	handler := testServer(t).handler()
	local := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1)})
	for _, c := range []struct {
		host, origin, path string
		want               int
	}{
		{"127.0.0.1:7925", "", "/", 200},
		{"[::1]:7925", "http://[::1]:7925", "/?lang=ja", 200},
		{"localhost:1", "http://localhost:1", "/page/main.js", 200},
		{"desk.test:7925", "", "/page/report.css", 200},
		{"192.0.2.1:7925", "", "/", 200},
		{"192.0.2.2:7925", "", "/", 403},
		{"other.test:7925", "http://other.test:7925", "/", 403},
		{"localhost.other.test", "", "/", 403},
		{"", "", "/", 403},
		{"localhost:7925", "http://other.test", "/", 403},
		{"localhost:7925", "http://localhost:8000", "/", 403},
		{"localhost:7925", "null", "/", 403},
		{"localhost", "", "/page/index.html", 404},
		{"localhost", "", "/page/..%2Fpage%2Fmain.js", 404},
		{"localhost", "", "/api/deal", 405},
	} {
		request, answer := httptest.NewRequestWithContext(local, http.MethodGet, c.path, nil), httptest.NewRecorder()
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		handler.ServeHTTP(answer, request)
		if answer.Code != c.want || answer.Header().Get("Content-Security-Policy") != policy {
			t.Errorf("%+v: status %d, headers %v", c, answer.Code, answer.Header())
		}
	}
}

func TestRefusals(t *testing.T) {
	s, card := testServer(t), draftOf(example(t, "standard"))
	unfinished := card
	unfinished.Cells[0].Colour = blank
	for _, c := range []struct {
		route        string
		question     any
		status       int
		field, words string
	}{
		{"read", make([]byte, meteor.MaxFileSize+1), 413, "", "limit of 1024 KiB"},
		{"check", make([]byte, maxQuestion+1), 413, "", "limit of 64 KiB"},
		{"check", []byte("{"), 400, "", "reload the page"},
		{"read", []byte(strings.Replace(example(t, "standard").String(), "R25<", "R26<", 1)), 400, "", "line 2, cell 3"},
		{"odds", position{Card: unfinished}, 400, "", "not finished"},
		{"play?lang=ja", position{card, []int{7, 7}}, 400, "balls", "7番の球が2回"},
		{"moonlight", moonlightQuestion{"1", "5,5"}, 400, "bomb", "bomb"},
		{"stardust", form{"open": "2", "double": "3"}, 400, "", "two numbers"},
		{"gacha", form{"rates": "5x2.4%", "ceiling": "1,000"}, 400, "ceiling", "without commas"},
		{"gacha", form{"rates": "5x2.4%", "budget": "900"}, 400, "budget", "needs a price"},
	} {
		status, lines := post[failureLine](t, s, c.route, c.question)
		if got := lines[0]; status != c.status || got.Field != c.field || !strings.Contains(got.Error, c.words) || strings.Contains(got.Error, "--") {
			t.Errorf("%s: got %d %+v, want %d with %q in %q", c.route, status, got, c.status, c.words, c.field)
		}
	}
}

func TestAFileSurvivesTheEditor(t *testing.T) {
	s := testServer(t)
	file := example(t, "lively").String() + "odds: 1 2 3 4 5 6 7\nall-clear: 9 8 7\nblast: cross\nmeteor: bounce\n"
	_, read := post[cardLine](t, s, "read", []byte(file))
	if _, checked := post[verdict](t, s, "check", read[0].Card); checked[0].File != file {
		t.Errorf("got\n%swant\n%s", checked[0].File, file)
	}
}

func TestBlankCellsAreNotFaults(t *testing.T) {
	d := draftOf(example(t, "standard"))
	for i := 2 * meteor.Columns; i < len(d.Cells); i++ {
		d.Cells[i] = cell{Colour: blank}
	}
	d.Cells[8].Number, d.Cells[8].Kind = 13, meteor.Bomb
	_, lines := post[verdict](t, testServer(t), "check", d)
	if v := lines[0]; len(v.Faults) != 1 || !reflect.DeepEqual(v.Faults[0].Cells, []int{1, 8}) || len(v.Missing) != 18 || v.File != "" {
		t.Errorf("got %+v", v)
	}
}

func TestOnlyLongWalksWait(t *testing.T) {
	s, card := testServer(t), example(t, "standard")
	stages := func(balls ...int) (first, last oddsLine) {
		_, lines := post[oddsLine](t, s, "odds", position{draftOf(card), balls})
		return lines[0], lines[len(lines)-1]
	}
	if first, last := stages(24, 10); first.Stage != "estimate" || last.Stage != "exact" {
		t.Errorf("alone, a walk goes from %s to %s", first.Stage, last.Stage)
	}
	if err := s.walks.enter(t.Context()); err != nil {
		t.Fatal(err)
	}
	if first, last := stages(); !strings.Contains(first.Report, "Sampled, not exact") || last.Stage != "waiting" {
		t.Errorf("a second walk goes from %s to %s", first.Stage, last.Stage)
	}
	if stored, _ := stages(24, 10); stored.Stage != "exact" {
		t.Errorf("a stored position is %s", stored.Stage)
	}

	game, _ := (&position{draftOf(card), []int{24, 10, 1}}).game()
	odds, err := enumerate.Meteor(t.Context(), game, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var document strings.Builder
	_ = reports.Meteor(odds, reports.MeteorView{}).Write(&document, reports.Style{Format: reports.HTML})
	if small, _ := stages(24, 10, 1); !strings.Contains(document.String(), "<body>\n"+small.Report+"</body>") {
		t.Errorf("a small position is %s, with the report\n%s", small.Stage, small.Report)
	}
}

func TestPiecesFallFromWhereTheyWere(t *testing.T) {
	_, films := post[film](t, testServer(t), "play", playQuestion{position{draftOf(example(t, "standard")), []int{24, 10, 1, 3}}, true})
	frames, fallen := films[0].Frames, 0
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

func TestServeStopsInTheMiddleOfAWalk(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := make(chan error)
	go func() { stopped <- Serve(ctx, listener, Config{}) }()
	body, _ := json.Marshal(oddsQuestion{position{Card: draftOf(example(t, "heavy"))}, true})
	answer, err := http.Post("http://"+listener.Addr().String()+"/api/odds", "", bytes.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	stop()
	if rest, _ := io.ReadAll(answer.Body); !bytes.Contains(rest, []byte(`"counting"`)) || bytes.Contains(rest, []byte(`"exact"`)) {
		t.Errorf("the answer is %.200s", rest)
	}
	if err := <-stopped; !errors.Is(err, context.Canceled) {
		t.Errorf("Serve returned %v", err)
	}
}

func FuzzQuestions(f *testing.F) {
	card := draftOf(example(f, "standard"))
	for _, seed := range []any{card, position{card, []int{1, 2, 3, 4}}, draft{Chests: meteor.Chests{9, -2}}, draft{Cells: cells{{99, 99, 99}}}, form{"open": "3"}} {
		body, _ := json.Marshal(seed)
		f.Add(body)
	}
	s := newServer(Config{})
	f.Fuzz(func(t *testing.T, body []byte) {
		for _, route := range []string{"check", "play", "stardust"} {
			if status, lines := post[failureLine](t, s, route, body); status >= 500 || len(lines) != 1 {
				t.Errorf("%s: status %d, %+v", route, status, lines)
			}
		}
	})
}
