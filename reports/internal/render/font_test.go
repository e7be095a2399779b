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
	colours := []string{paper, ink, softInk, ruleInk, tint, haloInk}
	for _, tile := range tileInks {
		colours = append(colours, tile.fill, tile.text)
	}
	for _, curve := range curveInks {
		colours = append(colours, curve.colour)
	}
	for _, colour := range colours {
		if !strings.Contains(Stylesheet, ": "+colour+";") {
			t.Errorf("the stylesheet has no %s", colour)
		}
	}
}
