package study

import (
	"os"
	"strings"
	"testing"
)

func TestTheLibraryPageShowsTheExample(t *testing.T) {
	t.Parallel()
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	program := strings.NewReplacer("package study_test", "package main", "func Example()", "func main()").Replace(read("example_test.go"))
	if !strings.Contains(read("../../docs/library.md"), "```go\n"+program+"```") {
		t.Errorf("docs/library.md should show this program:\n%s", program)
	}
}
