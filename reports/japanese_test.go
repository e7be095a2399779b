package reports

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/lottaodds/lotta/engine"
)

type entry struct{ file, english, japanese string }

// readEntries reads token by token, so that a key given twice in one file is seen twice.
func readEntries(t *testing.T) []entry {
	t.Helper()
	var entries []entry
	names, _ := fs.Glob(japaneseFiles, "*/*.json")
	for _, name := range names {
		data, _ := japaneseFiles.ReadFile(name)
		if err := json.Unmarshal(data, new(map[string]string)); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		decoder := json.NewDecoder(bytes.NewReader(data))
		for _, _ = decoder.Token(); decoder.More(); {
			english, _ := decoder.Token()
			japanese, _ := decoder.Token()
			entries = append(entries, entry{name, fmt.Sprint(english), fmt.Sprint(japanese)})
		}
	}
	return entries
}

var verbPattern = regexp.MustCompile(`%([-+# 0]*\d*(?:\.\d+)?)(?:\[(\d+)\])?(.?)`)

// verbs returns the verb that a format applies to each of its values, counted from 1.
func verbs(format string) map[int]string {
	verbs, next := map[int]string{}, 1
	for _, match := range verbPattern.FindAllStringSubmatch(format, -1) {
		if match[0] == "%%" {
			continue
		}
		if match[2] != "" {
			next, _ = strconv.Atoi(match[2])
		}
		// Japanese has quotation marks of its own, so 「%s」 may stand for %q.
		verbs[next] = match[1] + strings.Replace(match[3], "q", "s", 1)
		next++
	}
	return verbs
}

func hasWords(format string) bool {
	return strings.ContainsFunc(verbPattern.ReplaceAllString(format, ""), unicode.IsLetter)
}

func TestEveryMessageHasItsJapanese(t *testing.T) {
	used := map[string]bool{}
	for _, u := range scanSource(t, "..") {
		if _, ok := japanese()[u.format]; !ok && hasWords(u.format) && !used[u.format] {
			t.Errorf("%s: no Japanese for %q", u.at, u.format)
		}
		used[u.format] = true
		if want := len(verbs(u.format)); u.values >= 0 && u.values != want {
			t.Errorf("%s: %q takes %d values and is given %d", u.at, u.format, want, u.values)
		}
	}
	for _, e := range readEntries(t) {
		if !used[e.english] {
			t.Errorf("%s: nothing says %q", e.file, e.english)
		}
	}
}

func TestEntriesAgree(t *testing.T) {
	first := map[string]entry{}
	for _, e := range readEntries(t) {
		if other, ok := first[e.english]; ok && other.japanese != e.japanese {
			t.Errorf("%q is %q in %s and %q in %s", e.english, other.japanese, other.file, e.japanese, e.file)
		}
		first[e.english] = e
		if e.japanese == "" || !maps.Equal(verbs(e.english), verbs(e.japanese)) {
			t.Errorf("%s: %q does not take the values of %q", e.file, e.japanese, e.english)
		}
		// A flag's help names its value between backquotes.
		if quoted := regexp.MustCompile("`[A-Z,/|]+`"); quoted.FindString(e.english) != quoted.FindString(e.japanese) {
			t.Errorf("%s: %q does not name the value of %q", e.file, e.japanese, e.english)
		}
	}
}

func TestVerbs(t *testing.T) {
	for format, want := range map[string]map[int]string{
		"100%% sure":       {},
		"%s of %02d":       {1: "s", 2: "02d"},
		"%[2]d の %[1]q %d": {1: "s", 2: "d"},
		"%.1f%":            {1: ".1f", 2: ""},
	} {
		if got := verbs(format); !maps.Equal(got, want) {
			t.Errorf("verbs(%q) = %v, want %v", format, got, want)
		}
	}
}

func TestSayTranslatesValuesToo(t *testing.T) {
	refusal := engine.Errorf("ball %d is drawn twice", 7).At(engine.Place{Source: "a", Line: 2, Cell: 3})
	missing := &fs.PathError{Op: "open", Path: "b", Err: fs.ErrNotExist}
	m := engine.Say("%s | %s | %s", fmt.Errorf("wrapped: %w", refusal), missing, engine.Say("1 in %s", "9"))
	for language, want := range map[Language]string{
		English:  "a: line 2, cell 3: ball 7 is drawn twice | b: there is no such file or folder | 1 in 9",
		Japanese: "a: 2行目、左から3マス目: 7番の球が2回出ています | b: ファイルまたはフォルダーが見つかりません | 1/9",
	} {
		if got := language.Say(m); got != want {
			t.Errorf("%s: got %q, want %q", language, got, want)
		}
	}
}
