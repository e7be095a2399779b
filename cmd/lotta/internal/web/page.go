package web

import (
	"embed"
	"html/template"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/lottaodds/lotta/cmd/lotta/internal/api"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game/all"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

//go:embed page
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"upTo": upTo}).ParseFS(files, "page/*.html"))
})

func upTo(last int) (numbers []int) {
	for n := range last {
		numbers = append(numbers, n+1)
	}
	return numbers
}

// A frontPage is what the templates are filled from.
type frontPage struct {
	Language reports.Language
	Example  string // the draft that a first visit shows, as JSON
	Forms    []*game.Game
	Pockets  int
}

// Say words the templates. The catalogue's test finds its calls in them.
func (p frontPage) Say(english string, numbers ...any) string {
	return p.Language.Say(engine.Message{Format: english, Values: numbers})
}

// Picker returns the picker of a game that has one, from the template GAME.html.
func (p frontPage) Picker(g *game.Game) (template.HTML, error) {
	var out strings.Builder
	err := templates().ExecuteTemplate(&out, g.Name+".html", p)
	return template.HTML(out.String()), err
}

func (s *server) index(w http.ResponseWriter, r *http.Request) {
	language := s.language(r)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	// This fails only if the browser has hung up.
	_ = templates().ExecuteTemplate(w, "index.html", frontPage{language, api.Example(language), all.Forms(), engine.Pockets})
}

// asset serves a built-in file. It does not ask package mime for the type, as that
// reads the registry on Windows, where scripts are often listed as plain text.
func asset(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	kind := map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}[path.Ext(name)]
	data, err := files.ReadFile("page/" + name)
	if name == "report.css" {
		data, err = []byte(reports.Stylesheet()), nil
	}
	if err != nil || kind == "" {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", kind+"; charset=utf-8")
	_, _ = w.Write(data)
}
