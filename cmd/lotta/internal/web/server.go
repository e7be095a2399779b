// Package web is the page of lotta serve, and the server behind it.
//
// The page, in the folder page, only draws and takes input. Every rule, figure
// and word reaches it from here. The server keeps nothing about a tab: each
// request carries its whole question, and a tab cancels by hanging up.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// Config says how to serve.
type Config struct {
	Host     string            // a name to answer to, besides localhost and the listener's address
	Language reports.Language  // of a page whose address names none
	Options  enumerate.Options // for all work; Progress and Note must be nil
}

// stopWithin leaves a cancelled walk the time to save its checkpoint.
const stopWithin = time.Second

// Serve serves the page until the context ends, and returns the context's error.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	httpServer := &http.Server{
		Handler:           newServer(config).handler(),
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
	// Each kind of work has a lane of its own, so that none waits behind a slower kind.
	walks, glances, gachas lane
	layouts                layoutTables
}

func newServer(config Config) *server {
	return &server{Config: config, walks: newLane(), glances: newLane(), gachas: newLane()}
}

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.index)
	mux.HandleFunc("GET /page/{name}", asset)
	mux.Handle("POST /api/read", s.route(readCard))
	mux.Handle("POST /api/deal", s.route(dealCard))
	mux.Handle("POST /api/check", s.route(asking(checkCard)))
	mux.Handle("POST /api/odds", s.route(asking(s.odds)))
	mux.Handle("POST /api/play", s.route(asking(play)))
	mux.Handle("POST /api/moonlight", s.route(asking(s.moonlight)))
	mux.Handle("POST /api/stardust", s.route(asking(s.stardust)))
	mux.Handle("POST /api/gacha", s.route(asking(s.gacha)))
	return s.guard(mux)
}

// language returns the language that a request's address names, or else the server's.
func (s *server) language(r *http.Request) reports.Language {
	if named := reports.Language(r.URL.Query().Get("lang")); named == reports.English || named == reports.Japanese {
		return named
	}
	return s.Language
}
