package reports

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// pictureTexts returns a picture's lines of text, and fails unless it is XML that only draws.
func pictureTexts(t *testing.T, picture string) (texts []string) {
	t.Helper()
	drawing := []string{"svg", "title", "g", "rect", "circle", "polyline", "polygon", "text"}
	for decoder := xml.NewDecoder(strings.NewReader(picture)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		}
		start, isStart := token.(xml.StartElement)
		if err != nil || isStart && !slices.Contains(drawing, start.Name.Local) {
			t.Fatalf("%v, %v in\n%s", token, err, picture)
		}
		if start.Name.Local == "text" {
			var text string
			if err := decoder.DecodeElement(&text, &start); err != nil {
				t.Fatal(err)
			}
			texts = append(texts, text)
		}
	}
}

func TestAPictureKeepsWhatItsFiguresNeed(t *testing.T) {
	named := func(name string) engine.Message { return engine.Say("%s", name) }
	bars := func(name string) block.Table {
		return block.Table{Columns: []engine.Message{named(name)}, Rows: [][]block.Value{{block.Count(7)}}, Bars: []float64{1}}
	}
	list := bars("list")
	list.Bars = nil
	page := NewPage(named("title"), sheet.MethodOf("game", enumerate.Sampling{}),
		block.Paragraph(named("so far")), block.Board{Rows: [][]block.Tile{{{Text: "13"}}}},
		block.Figures{{Name: named("other"), Value: block.Count(2)}, {Name: named("lead"), Value: block.Count(1), Lead: true}},
		block.Heading(named("asked")), block.Paragraph(named("answered")),
		block.Heading(named("a list")), list, block.Note(named("of the list")),
		block.Heading(named("main")), bars("first"), block.Note(named("of the first")),
		block.Heading(named("further")), bars("second"), block.Caveat(named("what if")), block.Note(named("of the second")),
		bars("third"), block.Legend{Drawn: named("legend")}, block.Note(named("a model")), block.Command("lotta"),
	).WithWarnings(named("careful"))
	got := strings.Join(pictureTexts(t, written(t, page, Style{Format: SVG})), "|")
	want := "Exact|title|Warning: careful.|what if|so far|13|lead|1|other|2|main|first|7|asked|answered|of the first|legend|a model|Worked out with lotta. Not an official source."
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAPictureSaysHowItWasFound(t *testing.T) {
	sampled := block.Figures{{Name: engine.Say("Chance"), Value: block.Rate(interval{0.5, 0.4, 0.6})}}
	for want, page := range map[string]Page{
		"Sampled":        NewPage(engine.Say("Payouts"), &struct{ sheet.Method }{sheet.MethodOf("game", enumerate.Sampling{Trials: 9})}, sampled),
		"Partly sampled": NewPage(engine.Say("Payouts"), sheet.MethodOf("game", enumerate.Sampling{}), sampled),
		"Payouts":        NewPage(engine.Say("Payouts"), nil),
	} {
		if got := pictureTexts(t, written(t, page, Style{Format: SVG}))[0]; got != want {
			t.Errorf("the picture starts with %q, want %q", got, want)
		}
	}
}

func TestAPictureOfAHugeReportIsSmall(t *testing.T) {
	long := engine.Say("%s", strings.Repeat("長い<W> ", 5000))
	bars, warnings := block.Table{Columns: []engine.Message{long}}, []engine.Message{long}
	for i := range 1000 {
		bars.AddBar(1, block.Count(i))
		warnings = append(warnings, engine.Say("%s", fmt.Sprint(i)))
	}
	page := NewPage(long, nil, bars, block.Caveat(engine.Say("%s", "what if"))).WithWarnings(warnings...)
	picture := written(t, page, Style{Format: SVG})
	texts := pictureTexts(t, picture)
	for _, want := range []string{"what if", "… and 996 more in the full report", "… and 968 more in the full report"} {
		if !slices.Contains(texts, want) {
			t.Errorf("the picture lacks %q", want)
		}
	}
	if len(picture) > 30_000 || !strings.HasSuffix(texts[1], "…") {
		t.Errorf("the picture has %d bytes, and its title ends %q", len(picture), texts[1])
	}
}
