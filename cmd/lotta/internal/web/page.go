package web

import (
	"embed"
	"encoding/json"
	"html/template"
	"net/http"
	"path"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/engine/stardust"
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
	Language                            reports.Language
	Example                             string // the draft that a first visit shows, as JSON
	Pockets, Arrows, Side, Cells, Games int
}

// Say words the templates. The catalogue's test finds its calls in them.
func (p frontPage) Say(english string, numbers ...any) string {
	return p.Language.Say(engine.Message{Format: english, Values: numbers})
}

func (s *server) index(w http.ResponseWriter, r *http.Request) {
	card, _ := meteor.Example("standard") // it is built in
	card.Title = s.language(r).Say(engine.Say("a dealt example"))
	example, _ := json.Marshal(draftOf(card))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = templates().ExecuteTemplate(w, "index.html", frontPage{ // it fails only if the browser has hung up
		Language: s.language(r), Example: string(example),
		Pockets: engine.Pockets, Arrows: moonlight.Arrows, Side: moonlight.Size, Cells: stardust.Cells, Games: engine.Games,
	})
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
