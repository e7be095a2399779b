// Package web is the page, and the server that carries its questions to package api over HTTP.
package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"path"
	"sync"
	"time"

	"github.com/lottaodds/lotta/cmd/lotta/internal/api"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// Config says how to serve.
type Config struct {
	Host     string            // a name to answer to, besides localhost and the listener's address
	Key      string            // if set, a request must have it in its query, or in the cookie that such a request is given
	Language reports.Language  // of a page whose address names none; empty means the browser's
	Options  enumerate.Options // for all work; Progress and Note must be nil
}

// stopWithin leaves a cancelled walk the time to save its checkpoint.
const stopWithin = time.Second

// Serve serves the page until the context ends, and returns the context's error.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	httpServer := &http.Server{
		Handler:           NewHandler(config),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	stopping, giveUp := context.WithTimeout(context.WithoutCancel(ctx), stopWithin)
	defer giveUp()
	if httpServer.Shutdown(stopping) != nil {
		return errors.Join(ctx.Err(), httpServer.Close())
	}
	return ctx.Err()
}

type server struct {
	Config
	api   *api.Service
	large sync.Mutex // lets one large request in at a time, as each takes megabytes to read
}

// NewHandler returns the handler of all that [Serve] serves.
func NewHandler(config Config) http.Handler {
	s, mux := &server{Config: config, api: api.New(config.Options)}, http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.index)
	mux.HandleFunc("GET /assets/{name...}", asset)
	mux.HandleFunc("POST /api/{route}", s.answer)
	return s.guard(mux)
}

func (s *server) index(w http.ResponseWriter, r *http.Request) {
	page, err := shell{Language: s.language(r), Assets: "assets/"}.render(indexTemplate)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write(page) // it fails only if the browser has hung up
}

// asset does not ask package mime for a file's type, as that reads the registry
// on Windows, where scripts are often listed as plain text.
func asset(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	data, found := assets()[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	if kind, isText := map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}[path.Ext(name)]; isText {
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
	}
	_, _ = w.Write(data)
}

// answer replies with one or more lines of JSON. The page cancels by hanging up.
func (s *server) answer(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/x-ndjson")
	begun := false
	send := func(line []byte) error {
		begun = true
		_, err := w.Write(append(line, '\n'))
		return cmp.Or(err, http.NewResponseController(w).Flush())
	}
	if r.ContentLength < 0 || r.ContentLength > api.MaxJSON {
		s.large.Lock()
		defer s.large.Unlock()
	}
	// A hang-up is noticed only once the request is read. One byte past the limit has it refused.
	body, err := io.ReadAll(io.LimitReader(r.Body, api.MaxBody+1))
	question := api.Question{Route: r.PathValue("route"), Language: s.language(r), Body: body}
	if err == nil {
		err = s.api.Answer(r.Context(), question, send)
	}
	if err == nil {
		return
	}
	if _, refused := errors.AsType[*engine.Error](err); refused && !begun {
		w.WriteHeader(http.StatusBadRequest)
	} else if !begun {
		w.WriteHeader(http.StatusInternalServerError)
	}
	_ = send(question.Failure(err)) // it fails only if the page has hung up
}

// language returns the language that a request's address names, or else the server's.
func (s *server) language(r *http.Request) reports.Language {
	if named := reports.Language(r.URL.Query().Get("lang")); named == reports.English || named == reports.Japanese {
		return named
	}
	return s.Language
}
