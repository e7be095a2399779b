package web

import (
	"crypto/subtle"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/lottaodds/lotta/engine"
)

// pagePolicy lets the page send nothing to any other site. Blobs and data are the user's own pictures.
const pagePolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; " +
	"connect-src 'self'; img-src 'self' blob: data:; manifest-src 'self'; style-src 'self'; script-src 'self'"

const policy = pagePolicy + "; frame-ancestors 'none'"

// guard refuses those who lack the key. It also keeps other sites from using the server
// through the user's browser, whether they post to it or point a name of their own at it.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store") // another version may serve this address tomorrow
		origin := r.Header.Get("Origin")
		if !s.answersTo(r) || origin != "" && !strings.EqualFold(origin, "http://"+r.Host) || !s.admit(w, r) {
			http.Error(w, s.language(r).Say(engine.Say("lotta answers only its own page. Open the address that it printed.")), http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// admit reports whether a request has the key. It sets the cookie that carries the key in the page's own requests.
func (s *server) admit(w http.ResponseWriter, r *http.Request) bool {
	if s.Key == "" {
		return true
	}
	isKey := func(given string) bool { return subtle.ConstantTimeCompare([]byte(given), []byte(s.Key)) == 1 }
	name := "lotta-key-" + (&url.URL{Host: r.Host}).Port() // the ports of a host share their cookies
	if isKey(r.URL.Query().Get("key")) {
		http.SetCookie(w, &http.Cookie{Name: name, Value: s.Key, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
		return true
	}
	cookie, err := r.Cookie(name)
	return err == nil && isKey(cookie.Value)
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
