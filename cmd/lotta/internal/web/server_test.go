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
	"strings"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/api"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

func testHandler(t *testing.T) http.Handler {
	return NewHandler(Config{Host: "desk.test", Language: reports.English, Options: enumerate.Options{Store: memo.New(t.TempDir(), nil)}})
}

func TestGuard(t *testing.T) {
	t.Parallel()
	handler := testHandler(t)
	local := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1)})
	for _, c := range []struct {
		host, origin, path string
		want               int
	}{
		{"127.0.0.1:7925", "", "/", 200},
		{"[::1]:7925", "http://[::1]:7925", "/?lang=ja", 200},
		{"localhost:1", "http://localhost:1", "/assets/web/page/main.js", 200},
		{"desk.test:7925", "", "/assets/style.css", 200},
		{"192.0.2.1:7925", "", "/", 200},
		{"192.0.2.2:7925", "", "/", 403},
		{"other.test:7925", "http://other.test:7925", "/", 403},
		{"localhost.other.test", "", "/", 403},
		{"", "", "/", 403},
		{"localhost:7925", "http://other.test", "/", 403},
		{"localhost:7925", "http://localhost:8000", "/", 403},
		{"localhost:7925", "null", "/", 403},
		{"localhost", "", "/assets/web/page/index.html", 404},
		{"localhost", "", "/assets/..%2Fassets%2Fstyle.css", 404},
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

func TestKey(t *testing.T) {
	t.Parallel()
	handler := NewHandler(Config{Key: "SECRET"})
	ask := func(method, address string, cookies ...*http.Cookie) *httptest.ResponseRecorder {
		request, answer := httptest.NewRequest(method, "http://localhost:7925"+address, strings.NewReader(`{"cells": 54}`)), httptest.NewRecorder()
		for _, cookie := range cookies {
			request.AddCookie(cookie)
		}
		handler.ServeHTTP(answer, request)
		return answer
	}
	given := ask("GET", "/?key=SECRET").Header().Get("Set-Cookie")
	cookie, err := http.ParseSetCookie(given)
	if err != nil || !cookie.HttpOnly {
		t.Fatalf("the cookie is %q: %v", given, err)
	}
	for address, method := range map[string]string{"/": "GET", "/assets/style.css": "GET", "/api/deal": "POST"} {
		for i, refused := range []*httptest.ResponseRecorder{
			ask(method, address), ask(method, address+"?key="), ask(method, address+"?key=SECRE"),
			ask(method, address, &http.Cookie{Name: cookie.Name, Value: "OTHER"}),
		} {
			if refused.Code != http.StatusForbidden || refused.Header().Get("Set-Cookie") != "" {
				t.Errorf("%s, case %d: status %d, headers %v", address, i, refused.Code, refused.Header())
			}
		}
		if byCookie, byQuery := ask(method, address, cookie).Code, ask(method, address+"?key=SECRET").Code; byCookie != 200 || byQuery != 200 {
			t.Errorf("%s: status %d with the cookie, and %d with the key in the query", address, byCookie, byQuery)
		}
	}
}

func TestStatuses(t *testing.T) {
	t.Parallel()
	handler := testHandler(t)
	for route, want := range map[string]int{"deal": 200, "read": 400, "nothing": 400} {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "http://localhost/api/"+route, strings.NewReader(`{"cells": 54}`)))
		if answer.Code != want || !json.Valid(answer.Body.Bytes()) {
			t.Errorf("%s: status %d, want %d; %s", route, answer.Code, want, answer.Body)
		}
	}
}

func TestServeStopsInTheMiddleOfAWalk(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := make(chan error)
	go func() { stopped <- Serve(ctx, listener, Config{}) }()
	var drafts []json.RawMessage
	if err := json.Unmarshal([]byte(api.Examples(reports.English)), &drafts); err != nil {
		t.Fatal(err)
	}
	body := []byte(`{"again": true, "card": ` + string(drafts[0]) + "}")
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
