package web

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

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

	// The version is a hash of all that is kept offline, the wording in index.html too.
	bare, bareErr := shell{Static: true}.render(indexTemplate)
	for _, name := range names {
		bare = fmt.Appendf(bare, "%s %x\n", name, sha256.Sum256(own[name]))
	}
	var keptTables []string
	for _, file := range site {
		if isMainTable(file.Path, tables) {
			bare, keptTables = append(bare, file.Data...), append(keptTables, file.Path)
		}
	}
	version := sha256.Sum256(bare)
	folder := fmt.Sprintf("page-%x/", version[:5])

	for i, name := range names {
		site, names[i] = append(site, reports.File{Path: folder + name, Data: own[name]}), folder+name
	}
	unreachable, unreachableErr := shell{}.render("web/page/unreachable.html")
	constants, _ := json.Marshal([]any{folder, names, keptTables, string(unreachable)}) // strings always marshal
	offline := fmt.Appendf(nil, "const [ASSETS, FILES, TABLES, UNREACHABLE] = %s;\n\n%s", constants, sources()[serviceWorker])
	index, err := shell{Assets: folder, Static: true}.render(indexTemplate)
	return append(site, reports.File{Path: "offline.js", Data: offline}, reports.File{Path: "index.html", Data: index}), cmp.Or(bareErr, unreachableErr, err)
}

// isMainTable reports whether a file is the tables' contents, or a page that those list.
func isMainTable(file string, tables []reports.NamedPage) bool {
	name, isHTML := strings.CutSuffix(path.Base(file), ".html")
	return isHTML && (name == "index" || slices.ContainsFunc(tables, func(p reports.NamedPage) bool { return p.Name == name && p.Summary.Format != "" }))
}
