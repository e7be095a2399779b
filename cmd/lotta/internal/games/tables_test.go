package games

import (
	"bytes"
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

func TestSite(t *testing.T) {
	solved, err := SolveTables(t.Context(), []string{"stardust", "gacha"}, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	tables := reports.Site{Pages: solved}
	files, err := tables.Files()
	if err != nil {
		t.Fatal(err)
	}
	site := map[string][]byte{}
	for _, file := range files {
		site[file.Path] = file.Data
	}
	wantWellFormed(t, site)
	for name, want := range map[string]string{
		"en/wonder-chances.md":         "| 14. Moonlight (1-10,13) | 9.7% | 9.713% |",
		"en/moonlight-columns-7-10.md": "| 2·2·2·2 | 36.32% |",
		"ja/wonder-chances.html":       "6マス空き",
		"en/moonlight.md":              "Confirmed: layouts without arrow 12",
		"data/gacha.json":              `"3425/36"`,
		"data/moonlight-layouts.csv":   "1-16\",16,1,97435660864,697745664000,",
	} {
		if !bytes.Contains(site[name], []byte(want)) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
	if rows := bytes.Count(site["data/moonlight-layouts.csv"], []byte("\n")); rows != 1+65_536 {
		t.Errorf("the list of layouts has %d rows", rows)
	}
	pages, err := tables.Markdown(reports.Japanese)
	if err != nil || len(pages) == 0 {
		t.Fatal(pages, err)
	}
	alone := map[string][]byte{}
	for _, page := range pages {
		// Moonlight's page has no links to the look-up pages, which only the site has.
		if alone[page.Path] = page.Data; page.Path != "moonlight.md" && !bytes.Equal(page.Data, site["ja/"+page.Path]) || strings.Contains(page.Path, "columns") {
			t.Errorf("%s alone differs from the site's, or is for the site only", page.Path)
		}
	}
	wantWellFormed(t, alone)
}

func TestATableLeadsToItsGame(t *testing.T) {
	solved, err := SolveTables(t.Context(), []string{"heaven"}, enumerate.Options{})
	files, filesErr := reports.Site{Pages: solved, Home: "../"}.Files()
	if err != nil || filesErr != nil {
		t.Fatal(err, filesErr)
	}
	page := files[slices.IndexFunc(files, func(f reports.File) bool { return f.Path == "ja/trees.html" })]
	if want := `href="../../?lang=ja#view=tree"`; !bytes.Contains(page.Data, []byte(want)) {
		t.Errorf("%s lacks %s", page.Path, want)
	}
}

func wantWellFormed(t *testing.T, site map[string][]byte) {
	t.Helper()
	links := regexp.MustCompile(`(?:href="|\]\()([^")]+)`)
	for name, data := range site {
		if path.Ext(name) == ".json" && !json.Valid(data) || bytes.Contains(data, []byte("%!")) {
			t.Errorf("%s is malformed", name)
		}
		if path.Ext(name) == ".csv" {
			continue
		}
		for _, match := range links.FindAllSubmatch(data, -1) {
			if target := string(match[1]); !strings.HasPrefix(target, "https://") && site[path.Join(path.Dir(name), target)] == nil {
				t.Errorf("%s links to %s, which is not there", name, target)
			}
		}
	}
}
