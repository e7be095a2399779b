package browsertest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/lottaodds/lotta/cmd/lotta/internal/storage"
	"github.com/lottaodds/lotta/cmd/lotta/internal/web"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

// A host is a plain file server for the static site, which a test can meddle with.
//
// To spare the processor, its page is not kept for use offline, and a long count stays at its start, with
// its estimate showing. A test that needs the exact odds of a whole card says counting or withCounted.
type host struct {
	*testing.T
	mutex    sync.Mutex
	site     fs.FS
	preludes map[string]string // JavaScript to put before the scripts of these names
	held     chan struct{}     // if set, the module waits for it to close
	offline  bool              // the service worker is served
	stopped  bool
}

func newHost(t *testing.T) *host {
	t.Helper()
	skipUnlessWanted(t)
	site, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	const holdCounts = `queueMicrotask(() => (Counters.prototype.play = () => new Promise(() => {})));`
	return &host{T: t, site: site, preludes: map[string]string{"counters.js": holdCounts}}
}

// counting lets the page finish long counts.
func (h *host) counting() *host {
	delete(h.preludes, "counters.js")
	return h
}

// withPrelude runs some JavaScript before a script of the page or of its workers. start.js is the page's first.
func (h *host) withPrelude(script, code string) *host {
	h.preludes[script] += code
	return h
}

// withCounted puts the odds of cards into the browser's store, as if it had counted them.
func (h *host) withCounted(cards ...meteor.Card) *host {
	h.Helper()
	for _, card := range cards {
		once, _ := counted.LoadOrStore(card.String(), sync.OnceValues(func() (records, error) { return count(card) }))
		stored, err := once.(func() (records, error))()
		if err != nil {
			h.Fatal(err)
		}
		for name, value := range stored {
			const put = `await (await import("../worker/database.js")).put(%q, Uint8Array.fromHex("%x"));`
			h.withPrelude("start.js", fmt.Sprintf(put, name, value))
		}
	}
	return h
}

var counted sync.Map // by card file

// count returns what a browser stores of a card. Native code is several times faster.
func count(card meteor.Card) (records, error) {
	stored := records{}
	_, err := solve(card, stored)
	return stored, err
}

// solve returns a card's odds from stored, to which it adds them if they are not there.
func solve(card meteor.Card, stored records) (*enumerate.MeteorOdds, error) {
	game, err := meteor.NewGame(card, nil)
	if err != nil {
		return nil, err
	}
	return enumerate.Meteor(context.Background(), game, enumerate.Options{Store: storage.Store{Database: stored}})
}

// records are a [storage.Database].
type records map[string][]byte

func (r records) Get(_ context.Context, name string) []byte        { return r[name] }
func (r records) Put(_ context.Context, name string, value []byte) { r[name] = value }
func (r records) Delete(_ context.Context, name string)            { delete(r, name) }

// change edits a host that is serving.
func (h *host) change(edit func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	edit()
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mutex.Lock()
	site, held, stopped, prelude := h.site, h.held, h.stopped, h.preludes[path.Base(r.URL.Path)]
	h.mutex.Unlock()
	if r.Method != http.MethodGet || !slices.Contains([]string{"", "lang=en", "lang=ja", "openExternalBrowser=1"}, r.URL.RawQuery) {
		h.Errorf("the page sent %s %s", r.Method, r.URL)
	}
	w.Header().Set("Cache-Control", "no-store") // so that only the service worker can keep anything
	switch {
	case stopped:
		panic(http.ErrAbortHandler)
	case r.URL.Path == "/offline.js" && !h.offline:
		http.NotFound(w, r)
		return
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

// builtSite builds the module, and returns the site around it.
var builtSite = sync.OnceValues(func() (fs.FS, error) {
	if output, err := exec.Command("../../../../../.ci/module", scratch).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the module: %w\n%s", err, output)
	}
	return siteVersion(0)
})

// siteVersion returns the site as another build would have it, once the module is built.
func siteVersion(number int) (fs.FS, error) {
	module, moduleErr := os.ReadFile(filepath.Join(scratch, "lotta.wasm"))
	runtime, runtimeErr := os.ReadFile(filepath.Join(scratch, "wasm_exec.js"))
	files, err := web.Static(module, fmt.Appendf(runtime, "// %d", number), nil)
	site := fstest.MapFS{}
	for _, file := range files {
		site[file.Path] = &fstest.MapFile{Data: file.Data}
	}
	return site, errors.Join(moduleErr, runtimeErr, err)
}

// laterVersion returns the site after a number of updates, and its folder of assets.
func (h *host) laterVersion(number int) (site fs.FS, folder string) {
	h.Helper()
	site, err := siteVersion(number)
	if err != nil {
		h.Fatal(err)
	}
	folders, _ := fs.Glob(site, "page-*")
	return site, folders[0] + "/"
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
