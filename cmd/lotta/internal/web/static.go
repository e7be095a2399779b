package web

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/lottaodds/lotta/reports"
)

// Static returns the files of the site: the page that needs no server, and the reference tables under it.
// The module is package wasm, and runtime is the wasm_exec.js of the Go that built it. index.html comes last.
func Static(module, runtime []byte, tables []reports.NamedPage) ([]reports.File, error) {
	site, err := reports.Site{Pages: tables, Home: "../index.html"}.Files()
	if err != nil {
		return nil, err
	}
	for i := range site {
		site[i].Path = "tables/" + site[i].Path
	}

	own := maps.Clone(assets())
	own["lotta.wasm"], own["wasm_exec.js"] = module, runtime
	names := slices.Sorted(maps.Keys(own))

	// The version is a hash of everything, the wording in index.html too.
	bare, err := shell{Static: true}.render()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		bare = fmt.Appendf(bare, "%s %x\n", name, sha256.Sum256(own[name]))
	}
	version := sha256.Sum256(bare)
	folder := fmt.Sprintf("page-%x/", version[:5])

	for i, name := range names {
		site, names[i] = append(site, reports.File{Path: folder + name, Data: own[name]}), folder+name
	}
	list, _ := json.Marshal(names) // strings always marshal
	offline := fmt.Appendf(nil, "const ASSETS = %q;\nconst FILES = %s;\n\n%s", folder, list, sources()[serviceWorker])
	index, err := shell{Assets: folder, Static: true}.render()
	return append(site, reports.File{Path: "offline.js", Data: offline}, reports.File{Path: "index.html", Data: index}), err
}
