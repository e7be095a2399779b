package web

import (
	"bytes"
	"html/template"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/lottaodds/lotta/cmd/lotta/internal/api"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

var templates = sync.OnceValue(func() *template.Template {
	all := template.New("").Funcs(template.FuncMap{"upTo": upTo})
	for name, text := range sources() {
		if path.Ext(name) == ".html" {
			template.Must(all.New(name).Parse(string(text)))
		}
	}
	return all
})

func upTo(last int) (numbers []int) {
	for n := range last {
		numbers = append(numbers, n+1)
	}
	return numbers
}

// A shell is what index.html is filled from. It has a body in each language, of which the browser picks one.
type shell struct {
	Language reports.Language // if set, it comes before the browser's
	Assets   string           // the folder of the scripts and styles, ending in a slash
	Static   bool             // there is no server
	Bodies   []body
	Modules  []string
}

// A body is what the other templates are filled from.
type body struct {
	Language reports.Language
	Assets   string
	Static   bool
	Examples string // the drafts that a first visit shows, as JSON
	Forms    []*game.Game
	Pockets  int
}

// Say words the templates. The catalogue's test finds its calls in them.
func (p body) Say(english string, numbers ...any) string {
	return p.Language.Say(engine.Message{Format: english, Values: numbers})
}

// Picker returns the picker of a game that has one.
func (p body) Picker(g *game.Game) (template.HTML, error) {
	var out strings.Builder
	err := templates().ExecuteTemplate(&out, "games/"+g.Name+"/picker.html", p)
	return template.HTML(out.String()), err
}

// Policy returns the content security policy of the static site, which has no headers to carry one.
func (shell) Policy() string { return pagePolicy + " 'wasm-unsafe-eval'" }

const indexTemplate = "web/page/index.html"

// render fills the template of a whole page.
func (s shell) render(name string) ([]byte, error) {
	for _, language := range []reports.Language{reports.Japanese, reports.English} {
		s.Bodies = append(s.Bodies, body{language, s.Assets, s.Static, api.Examples(language), games.Forms(), engine.Pockets})
	}
	for _, name := range slices.Sorted(maps.Keys(assets())) {
		if path.Ext(name) == ".js" && path.Dir(name) != "web/worker" {
			s.Modules = append(s.Modules, name)
		}
	}
	var out bytes.Buffer
	err := templates().ExecuteTemplate(&out, name, s)
	return out.Bytes(), err
}
