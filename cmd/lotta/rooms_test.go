package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/lottaodds/lotta/"

// mayImport says which other top-level folders each one may import.
var mayImport = map[string][]string{
	"engine":    {},
	"enumerate": {"engine"},
	"memo":      {"engine", "enumerate"},
	"reports":   {"engine", "enumerate"},
	"cmd":       {"engine", "enumerate", "memo", "reports"},
}

// keptTo says which top-level folders may import a package, or any below it.
var keptTo = map[string][]string{
	"github.com/dgraph-io": {"memo"},
	"github.com/spf13":     {"cmd"},
	"net/http":             {"cmd"},
	"os":                   {"cmd", "memo"},
	"time":                 {"cmd", "memo", "enumerate", "reports"},
}

func TestImportsKeepToTheirRooms(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		from := room(paths[0])
		allowed, known := mayImport[from]
		if !known {
			t.Errorf("%s is outside the five folders", paths[0])
		}
		for _, path := range paths[1:] {
			ok := !strings.HasPrefix(path, module) || room(path) == from || slices.Contains(allowed, room(path))
			for kept, rooms := range keptTo {
				if path == kept || strings.HasPrefix(path, kept+"/") {
					ok = slices.Contains(rooms, from)
				}
			}
			if !ok {
				t.Errorf("%s may not import %s", paths[0], path)
			}
		}
	}
}

// The page's answers also run in the browser, where these would be dead weight or would not build.
func TestTheAPIStandsAlone(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", module+"cmd/lotta/internal/api").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, unwanted := range []string{"net/http", "github.com/spf13", "github.com/dgraph-io", "html/template"} {
		if strings.Contains(string(out), "\n"+unwanted) {
			t.Errorf("package api depends on %s", unwanted)
		}
	}
}

func room(path string) string {
	folder, _, _ := strings.Cut(strings.TrimPrefix(path, module), "/")
	return folder
}

// Shared code finds the games in their one list.
func TestTheCommandLineKnowsNoGame(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"cli", "files", "game", "job"} {
		out, err := exec.Command("go", "list", "-f", `{{join .Imports " "}}`, module+"cmd/lotta/internal/"+name).Output()
		if err != nil {
			t.Fatal(err)
		}
		for _, folder := range []string{"engine/", "enumerate/", "reports/", "cmd/lotta/internal/games/"} {
			if strings.Contains(string(out), module+folder) {
				t.Errorf("package %s imports from %s", name, folder)
			}
		}
	}
}
