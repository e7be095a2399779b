package web

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
)

// A host is a plain file server for the static site, which a test can meddle with.
type host struct {
	*testing.T
	mutex    sync.Mutex
	site     fs.FS
	preludes map[string]string // JavaScript to put before the scripts of these names
	held     chan struct{}     // if set, the module waits for it to close
	stopped  bool
}

func newHost(t *testing.T) *host { return &host{T: t, site: os.DirFS(*staticSite)} }

func (h *host) change(edit func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	edit()
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mutex.Lock()
	site, held, stopped, prelude := h.site, h.held, h.stopped, h.preludes[path.Base(r.URL.Path)]
	h.mutex.Unlock()
	if r.Method != http.MethodGet || r.URL.RawQuery != "" && !strings.HasPrefix(r.URL.RawQuery, "lang=") {
		h.Errorf("the page sent %s %s", r.Method, r.URL)
	}
	w.Header().Set("Cache-Control", "no-store") // so that only the service worker can keep anything
	switch {
	case stopped:
		panic(http.ErrAbortHandler)
	case prelude != "":
		script, _ := fs.ReadFile(site, r.URL.Path[1:])
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprintf(w, "%s\n%s", prelude, script)
		return
	case path.Ext(r.URL.Path) == ".wasm":
		w.Header().Set("Content-Type", "application/octet-stream") // as older hosts have it
		if held != nil {
			select {
			case <-held:
			case <-r.Context().Done():
			}
		}
	}
	http.FileServerFS(site).ServeHTTP(w, r)
}

// siteFile returns the one file of the site that matches a pattern.
func siteFile(t *testing.T, pattern string) []byte {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(*staticSite, pattern))
	if len(paths) != 1 {
		t.Fatalf("%s matches %q", pattern, paths)
	}
	data, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// laterVersion returns the site as another build would have it, and its folder of assets.
func laterVersion(t *testing.T, number int) (site fstest.MapFS, folder string) {
	t.Helper()
	files, err := Static(siteFile(t, "page-*/lotta.wasm"), fmt.Appendf(siteFile(t, "page-*/wasm_exec.js"), "// %d", number))
	if err != nil {
		t.Fatal(err)
	}
	site = fstest.MapFS{}
	for _, file := range files {
		site[file.Path] = &fstest.MapFile{Data: file.Data}
	}
	return site, path.Dir(files[0].Path) + "/"
}

// inDatabase is an expression for what a JavaScript function returns, given the browser's stored records.
func inDatabase(function string) string {
	return `await new Promise((resolve) => {
		const opening = indexedDB.open("lotta.1.store");
		opening.onupgradeneeded = () => opening.transaction.abort();
		opening.onerror = () => resolve("none");
		opening.onsuccess = () => {
			const records = opening.result.transaction("records", "readwrite").objectStore("records");
			records.getAllKeys().onsuccess = ({ target }) => resolve((` + function + `)(target.result, records));
			opening.result.close();
		};
	})`
}
