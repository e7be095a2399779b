package folder

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/reports"
)

func site(figure string) []reports.File {
	return []reports.File{{Path: "index.html", Data: []byte("front\n")}, {Path: "en/a.md", Data: []byte("title\n" + figure + "\n")}}
}

func put(t *testing.T, dir, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, path)), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, path), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, dir, path, want string) {
	t.Helper()
	if got, _ := os.ReadFile(filepath.Join(dir, path)); string(got) != want {
		t.Errorf("%s holds %q, want %q", path, got, want)
	}
}

func TestWriteReplacesOnlyItsOwn(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "en/notes.txt", "mine")
	for _, figure := range []string{"1%", "2%"} {
		if err := Write(dir, site(figure)); err != nil {
			t.Fatal(err)
		}
	}
	wantFile(t, dir, "en/a.md", "title\n2%\n")
	wantFile(t, dir, "en/notes.txt", "mine")
	wantFile(t, dir, listName, "# Version 1 of the list of files that lotta tables wrote here, and may replace.\nen/a.md\nindex.html\n")
}

func TestWriteWritesNothingIfAFileIsInTheWay(t *testing.T) {
	for _, path := range []string{"en/a.md", "en", "en/a.md/x", listName} {
		dir := t.TempDir()
		put(t, dir, path, "mine")
		if err := Write(dir, site("1%")); err == nil || !strings.Contains(err.Error(), "in the way") {
			t.Errorf("%s: got %v", path, err)
		}
		wantFile(t, dir, path, "mine")
		wantFile(t, dir, "index.html", "")
	}
}

func TestWriteFollowsNoLink(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, listName, listHeader+"index.html\n")
	put(t, dir, "mine.html", "mine")
	link := filepath.Join(dir, "index.html")
	_ = os.Symlink("mine.html", link) // under Wine it makes none, and reports no error
	if _, err := os.Readlink(link); err != nil {
		t.Skip(err)
	}
	if err := Write(dir, site("1%")); err == nil {
		t.Error("a link is written through")
	}
	wantFile(t, dir, "mine.html", "mine")
}

func TestCompare(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "notes.txt", "mine")
	if err := Write(dir, site("12.34%")); err != nil {
		t.Fatal(err)
	}
	for want, files := range map[string][]reports.File{
		"[]":                    site("12.34%"),
		"a.md: line 2 differs]": site("12.35%"),
		"a.md: no longer":       site("12.34%")[:1],
		"new.md":                append(site("12.34%"), reports.File{Path: "new.md"}),
	} {
		if got := Compare(dir, files); len(got) > 1 || !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("got %v, want %q", got, want)
		}
	}
}
