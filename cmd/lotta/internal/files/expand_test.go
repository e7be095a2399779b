package files

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestGlob(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"cards/a.txt", "cards/UP.TXT", "cards/._a.txt", "カード [1]/b.txt", "カード [1]/c [2].txt", "カード 1/d.txt"} {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, test := range []struct {
		pattern    string
		ignoreCase bool
		want       string
	}{
		{"cards/*.txt", false, "cards/a.txt"},
		{"cards/*.txt", true, "cards/UP.TXT, cards/a.txt"},
		{"C*/[u-z]?.txt", true, "cards/UP.TXT"},
		{"cards/.*", false, "cards/._a.txt"},
		{"カード [1]/*.txt", false, "カード [1]/b.txt, カード [1]/c [2].txt"},
		{"*/c [2]*", false, "カード [1]/c [2].txt"},
		{"カード [0-9]/*", false, "カード 1/d.txt"},
		{"gone/[", false, ""},
	} {
		if got := filepath.ToSlash(strings.Join(glob(filepath.Clean(test.pattern), test.ignoreCase), ", ")); got != test.want {
			t.Errorf("%s, ignoring case %t: got %q, want %q", test.pattern, test.ignoreCase, got, test.want)
		}
	}
}

func FuzzShard(f *testing.F) {
	f.Add("2/8", uint8(20))
	f.Add("３／３", uint8(2))
	f.Fuzz(func(t *testing.T, text string, cards uint8) {
		if s, err := ParseShard(text); err == nil {
			from, to, _ := s.of(int(cards))
			if got, even := to-from, int(cards)/(s.others+1); got != even && got != even+1 {
				t.Errorf("shard %v of %d cards has %d", s, cards, got)
			}
		}
	})
}
