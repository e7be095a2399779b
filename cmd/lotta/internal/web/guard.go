package web

import (
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/lottaodds/lotta/engine"
)

// pagePolicy lets the page send nothing to any other site. The only blobs are the user's own pictures.
const pagePolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; " +
	"connect-src 'self'; img-src 'self' blob:; manifest-src 'self'; style-src 'self'; script-src 'self'"

const policy = pagePolicy + "; frame-ancestors 'none'"

// guard keeps other sites from using the server through the user's browser,
// whether they post to it or point a name of their own at it.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store") // another version may serve this address tomorrow
		if origin := r.Header.Get("Origin"); !s.answersTo(r) || origin != "" && !strings.EqualFold(origin, "http://"+r.Host) {
			http.Error(w, s.language(r).Say(engine.Say("lotta answers only its own page. Open the address that it printed.")), http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// answersTo reports whether a request names this server. Its port may differ, as through a tunnel.
func (s *server) answersTo(r *http.Request) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	if ip := net.ParseIP(name); ip != nil {
		local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
		return ip.IsLoopback() || ok && ip.Equal(local.IP)
	}
	return strings.EqualFold(name, "localhost") || name != "" && strings.EqualFold(name, s.Host)
}
