package render

import (
	"slices"
	"strings"
	"testing"
)

func TestAFontWrapsWithinAWidth(t *testing.T) {
	f := font{size: 10}
	for text, want := range map[string][]string{
		"":                        {""},
		"one two three four":      {"one two", "three four"},
		"確率です。確率です。":              {"確率です。確", "率です。"},
		"a WWWWWWWW b":            {"a", "WWWWWW", "WW b"},
		strings.Repeat("長", 1000): {"長長長長長長", "長長長長長長", "長長長長長…"},
	} {
		if got := f.wrap(text, 60, 3); !slices.Equal(got, want) {
			t.Errorf("%.20q: got %q, want %q", text, got, want)
		}
	}
}

func TestAPictureHasTheStylesheetsColours(t *testing.T) {
	for _, colour := range []string{paper, ink, softInk, ruleInk, haloInk, accentInk, secondInk} {
		name := strings.TrimSuffix(strings.TrimPrefix(themed(`"`+colour+`"`), `"var(`), `)"`)
		if !strings.Contains(Stylesheet, name+": "+colour+";") {
			t.Errorf("the stylesheet has no %s that is %s", name, colour)
		}
	}
}
