package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// top is the top of the repository.
const top = "../../../.."

// pages returns the text of the READMEs and the docs, by path.
func pages(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		paths, _ := filepath.Glob(filepath.Join(top, pattern))
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			texts[path] = string(text)
		}
	}
	if len(texts) == 0 {
		t.Fatal("no docs were found")
	}
	return texts
}

// TestDocsCommands runs the console blocks of each page, in order and in an empty
// folder. Each line that a block shows below a command must be in its output.
func TestDocsCommands(t *testing.T) {
	if testing.Short() {
		t.Skip("counts whole cards")
	}
	t.Setenv("LOTTA_STORE", t.TempDir())
	t.Setenv("LC_ALL", "C")
	block := regexp.MustCompile("(?s)```console\n(.*?)```")
	for path, text := range pages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Chdir(t.TempDir())
			for _, match := range block.FindAllStringSubmatch(text, -1) {
				var output string
				for line := range strings.Lines(match[1]) {
					if command, ok := strings.CutPrefix(line, "$ lotta "); ok {
						output = runShown(t, command)
					} else if shown := strings.TrimSpace(line); shown != "…" && !strings.Contains(output, shown) {
						t.Errorf("%q is shown, but is not in\n%s", shown, output)
					}
				}
			}
		})
	}
}

// runShown runs arguments that may end in a comment or "> FILE", and returns all their output.
func runShown(t *testing.T, command string) string {
	t.Helper()
	command, _, _ = strings.Cut(command, " # ")
	command, file, redirected := strings.Cut(strings.TrimSpace(command), " > ")
	var stdout, stderr bytes.Buffer
	if status := Run(t.Context(), strings.Fields(strings.ReplaceAll(command, `"`, "")), nil, &stdout, &stderr); status != exitDone {
		t.Errorf("lotta %s: exit status %d\n%s", command, status, &stderr)
	}
	if redirected {
		if err := os.WriteFile(file, stdout.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return stdout.String() + stderr.String()
}

func TestDocsLinks(t *testing.T) {
	t.Parallel()
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	texts := pages(t)
	for path, text := range texts {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			target := path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			if _, err := os.Stat(target); err != nil || match[2] != "" && !hasAnchor(texts[target], match[2]) {
				t.Errorf("%s: the link %s leads nowhere", path, match[0])
			}
		}
	}
}

func hasAnchor(text, anchor string) bool {
	punctuation := regexp.MustCompile(`[^\pL\pN -]`)
	for line := range strings.Lines(text) {
		heading := strings.TrimSpace(punctuation.ReplaceAllString(strings.ToLower(line), ""))
		if strings.HasPrefix(line, "#") && strings.ReplaceAll(heading, " ", "-") == anchor {
			return true
		}
	}
	return false
}

func TestDocsPictureIsCurrent(t *testing.T) {
	if os.Getenv("CI") == "" {
		t.Skip("explains a whole card")
	}
	t.Parallel()
	const command = "odds meteor example:standard --why --lang en --format svg --no-store"
	if kept, err := os.ReadFile(top + "/docs/why.svg"); err != nil || string(kept) != runShown(t, command) {
		t.Errorf("docs/why.svg is not current (%v); run: lotta %s -o docs/why.svg", err, command)
	}
}
