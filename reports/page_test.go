package reports

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

var updateBlocks = flag.Bool("update-blocks", false, "rewrite testdata/blocks.*")

type interval struct{ value, low, high float64 }

func (i interval) Value() float64                     { return i.value }
func (i interval) Interval() (float64, float64, bool) { return i.low, i.high, true }

// everyBlock is a page with a user's text in every place that can hold text.
func everyBlock(text string) Page {
	words := engine.Say("%s", text)
	board := block.Board{Caption: words, Rows: [][]block.Tile{
		{{Letter: "P", Text: "13", Sign: "<", Glyph: "↙", Colour: block.Pink, Shape: block.Square}, {Text: text, Marked: true}},
		{{Text: "1.4", Shape: block.Box, Span: 2}},
	}}
	table := block.Table{Columns: []engine.Message{words, engine.Say("Payout rate"), engine.Say("How often")}}
	table.Add(block.Text(text), block.Rate(interval{0.5533, 0.55, 0.5566}), block.OneIn(block.Float(0.004)))
	table.Add(block.Text("1-10"), block.Rate(block.Float(0.00004)), block.Value{})
	return NewPage(words, map[string]any{"text": text, "list": []map[string][]int{{"a": {1, 2}}, {"b": {}}}},
		block.Heading(words), block.Paragraph(words), block.Note(words), block.Caveat(words), block.Verbatim(text), block.Command(text),
		block.Links{{Text: words, Target: text}}, board,
		block.Figures{{Name: words, Value: block.Count(-1234), Lead: true}, {Name: engine.Say("Chance"), Value: block.Chance(block.Float(0.02))}},
		block.Gallery{board, board}, table, block.Table{Columns: table.Columns, Rows: table.Rows, Bars: []float64{1, 4}},
		block.Lines{
			X: words, Y: words, Percent: true, At: []float64{0, 10, 40},
			Curves: []block.Curve{{Name: words, Y: []float64{0, 0.5, 0.7}}},
			Band:   &block.Band{Name: words, Low: []float64{0, 0.3, 0.4}, High: []float64{0, 0.6, 1}},
		})
}

func written(t *testing.T, page Page, style Style) string {
	t.Helper()
	var out strings.Builder
	if err := page.Write(&out, style); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEveryBlockInEveryFormat(t *testing.T) {
	for name, style := range map[string]Style{
		"txt": {}, "ja.txt": {Language: Japanese, Width: 60}, "json": {Format: JSON, Language: Japanese},
		"csv": {Format: CSV}, "md": {Format: Markdown}, "html": {Format: Fragment},
	} {
		got, path := written(t, everyBlock("見本"), style), "testdata/blocks."+name
		if style.Format == CSV {
			if strings.Count(got, "\r\n") != strings.Count(got, "\n") {
				t.Error("CSV has a line that does not end in CR LF")
			}
			got = strings.ReplaceAll(got, "\r\n", "\n") // as Git keeps it
		}
		if *updateBlocks {
			if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || got != string(want) {
			t.Errorf("%s differs (%v); got\n%s", path, err, got)
		}
	}
}

func TestWhatIfsStandUnderTheTitleInWords(t *testing.T) {
	page := NewPage(engine.Say("%s", "title"), nil, block.Paragraph(engine.Say("%s", "result")))
	page.Add(sheet.WhatIfs{"a": "1", "b": "x", "c": "2"}.Caveats(sheet.Words{"a": engine.Say("Chance"), "b=x": engine.Say("Exact")})...)
	for language, want := range map[Language]string{
		English:  "title\n\nWith these what-ifs: Chance: 1; Exact; --c 2.\n\nresult\n",
		Japanese: "title\n\n変更した条件：確率＝1、理論値、--c 2\n\nresult\n",
	} {
		if got := written(t, page, Style{Language: language}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

var inks = regexp.MustCompile("\x1b\\[[0-9;]+m")

func TestColourChangesNoText(t *testing.T) {
	page := everyBlock("text")
	plain, coloured := written(t, page, Style{}), written(t, page, Style{Colour: true})
	if bare := regexp.MustCompile(" +\n").ReplaceAllString(inks.ReplaceAllString(coloured, ""), "\n"); bare != plain || coloured == plain {
		t.Errorf("got\n%s\nwant, but for colours,\n%s", coloured, plain)
	}
}

func TestALoneTableIsPlainCSV(t *testing.T) {
	table := block.Table{Columns: []engine.Message{engine.Say("Chain")}, Rows: [][]block.Value{{block.Count(1000)}}}
	page := NewPage(engine.Say("Payouts"), nil, block.Heading(engine.Say("Chance")), table, block.Note(engine.Say("Board")))
	if got := written(t, page, Style{Format: CSV}); got != "\ufeffChain\r\n1000\r\n" {
		t.Errorf("got %q", got)
	}
}

func TestEmptyBlocksAreWritten(t *testing.T) {
	columns := block.Table{Columns: []engine.Message{engine.Say("Chain")}}
	flat := block.Lines{At: []float64{5, 6}, Curves: []block.Curve{{Y: []float64{1e18, 1e18}}}}
	page := NewPage(engine.Say("Payouts"), nil, columns, block.Figures{}, block.Board{}, block.Gallery{}, block.Lines{}, flat)
	for _, format := range []Format{Text, CSV, Markdown, HTML, SVG} {
		if got := written(t, page, Style{Format: format}); !strings.Contains(got, "Chain") && format != SVG || strings.Contains(got, "Inf") || strings.Contains(got, "NaN") {
			t.Errorf("%s: got\n%s", format, got)
		}
	}
}

func steersTerminal(r rune) bool {
	return r != '\n' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
}

func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{
		`"><script>alert(1)</script>`, "javascript:alert(1)", "=1+1", " ＠SUM(A1)", "\t-2", "a\n+b", "```\n# a | b", "[a](b) *c* <i>",
		"\x1b]0;title\a\u009b\u202e", "\xff%s%!\uffff]]>&", `\"{[,:`,
	} {
		f.Add(seed)
	}
	tags := regexp.MustCompile(`</?[a-z0-9]+`)
	f.Fuzz(func(t *testing.T, text string) {
		page := everyBlock("x" + text)
		if got := written(t, page, Style{}); strings.ContainsFunc(got, steersTerminal) || !utf8.ValidString(got) {
			t.Errorf("text has a control character: %q", got)
		}
		html, tame := written(t, page, Style{Format: HTML}), written(t, everyBlock("x"), Style{Format: HTML})
		if strings.Join(tags.FindAllString(html, -1), "") != strings.Join(tags.FindAllString(tame, -1), "") {
			t.Errorf("HTML has new markup:\n%s", html)
		}
		pictureTexts(t, written(t, page, Style{Format: SVG}))
		var compact bytes.Buffer
		want, _ := page.MarshalJSON()
		if err := json.Compact(&compact, []byte(written(t, page, Style{Format: JSON}))); err != nil || compact.String() != string(want) {
			t.Errorf("JSON is %s (%v), want %s", &compact, err, want)
		}
		checkNoFormula(t, written(t, everyBlock(text), Style{Format: CSV}))
	})
}

func checkNoFormula(t *testing.T, text string) {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff")))
	reader.FieldsPerRecord = -1
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		for _, field := range row {
			if field = strings.TrimSpace(field); strings.IndexAny(field, "=+-@＝＋－＠") == 0 && field != "-1234" && field != "-" {
				t.Errorf("CSV has the formula %q", field)
			}
		}
	}
}

func TestLinksRunNothing(t *testing.T) {
	page := NewPage(engine.Message{}, nil, block.Links{{Text: engine.Say("a"), Target: "JavaScript:alert(1)"}, {Text: engine.Say("b"), Target: `../b (1)".csv`}})
	if got := written(t, page, Style{Format: Markdown}); got != "- [a](#)\n- [b](../b%20%281%29%22.csv)\n" {
		t.Errorf("got %q", got)
	}
	if got := written(t, page, Style{Format: Fragment}); !strings.Contains(got, `<a href="#">a</a>`) {
		t.Errorf("got %q", got)
	}
}

func TestMarkdownEscapesText(t *testing.T) {
	for text, want := range map[string]string{
		"[a](b) *c* <i> `d` a|b": "\\[a\\](b) \\*c\\* &lt;i&gt; \\`d\\` a\\|b",
		"- a\n# b":               `\- a \# b`,
		"1. https://a.example":   `1\. https\://a.example`,
		"    2.4% of 1-10":       "2.4% of 1-10",
	} {
		page := NewPage(engine.Message{}, nil, block.Paragraph(engine.Say("%s", text)), block.Verbatim("```"))
		if got := written(t, page, Style{Format: Markdown}); got != want+"\n\n````text\n```\n````\n" {
			t.Errorf("%q: got %q, want %q and a longer fence", text, got, want)
		}
	}
}
