package web

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/reports"
)

//go:embed page worker/*.js
var files embed.FS

// sources holds the browser's source by its paths under cmd/lotta/internal. It is served
// under those paths too, so that a relative import means the same to tsc and to a browser.
var sources = sync.OnceValue(func() map[string][]byte {
	all := map[string][]byte{}
	add := func(folder string, embedded fs.FS) {
		_ = fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, _ error) (err error) { // embedded files always read
			if !entry.IsDir() {
				all[path.Join(folder, name)], err = fs.ReadFile(embedded, name)
			}
			return err
		})
	}
	add("web", files)
	for _, g := range games.All {
		if g.Picker != nil {
			add("games/"+g.Name, g.Picker)
		}
	}
	return all
})

// The static site serves its service worker from the top, with more put before it.
const serviceWorker = "web/worker/offline.js"

// assets holds the files that the page loads, by their paths. All styles are joined in style.css.
var assets = sync.OnceValue(func() map[string][]byte {
	const layout = "web/page/core/layout.css"
	all := map[string][]byte{}
	var views, pickers []byte
	for _, name := range slices.Sorted(maps.Keys(sources())) {
		switch data := sources()[name]; {
		case name == layout || name == serviceWorker || path.Ext(name) == ".html":
		case path.Ext(name) != ".css":
			all[name] = data
		case strings.HasPrefix(name, "games/"):
			pickers = append(pickers, data...)
		default:
			views = append(views, data...)
		}
	}
	// Rules come after those that they refine.
	all["style.css"] = slices.Concat([]byte(reports.Stylesheet()), sources()[layout], views, pickers)
	return all
})
