package render

import (
	_ "embed" // for the stylesheet
	"fmt"
	"html"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// Stylesheet styles what is inside an element of the class "lotta", and nothing else.
//
//go:embed page.css
var Stylesheet string

const document = `<!doctype html>
<html lang="%s" class="lotta-page">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%s</title>
%s<style>
%s</style>
</head>
<body>
%s</body>
</html>
`

// previewTags are Open Graph's, and the one more that X asks for.
const previewTags = `<meta name="description" content="%[2]s">
<meta property="og:type" content="website">
<meta property="og:title" content="%[1]s">
<meta property="og:description" content="%[2]s">
<meta property="og:site_name" content="%[3]s">
<meta name="twitter:card" content="summary">
`

// HTML writes a page as one file that needs nothing else. The preview may be nil.
func (p Pen) HTML(heading engine.Message, preview *block.Preview, blocks []block.Block) string {
	title, tags := p.htmlWords(heading), ""
	if preview != nil {
		tags = fmt.Sprintf(previewTags, title, p.htmlWords(preview.Summary), p.htmlWords(preview.Site))
	}
	return fmt.Sprintf(document, p.Language, title, tags, Stylesheet, p.Fragment(heading, blocks))
}

// Fragment writes a page as one element. It has no script and no style
// attribute, so it suits a strict content security policy.
func (p Pen) Fragment(heading engine.Message, blocks []block.Block) string {
	var out strings.Builder
	fmt.Fprintf(&out, "<article class=\"lotta\" lang=\"%s\">\n", p.Language)
	if heading.Format != "" {
		out.WriteString(element("h1", "", p.htmlWords(heading)) + "\n")
	}
	for i := 0; i < len(blocks); i++ {
		markup := p.htmlBlock(blocks[i])
		// A board's figures stand beside it where there is room.
		if _, isBoard := blocks[i].(block.Board); isBoard && i+1 < len(blocks) {
			if figures, ok := blocks[i+1].(block.Figures); ok {
				markup = element("div", "beside", markup+"\n"+p.htmlFigures(figures))
				i++
			}
		}
		out.WriteString(markup + "\n")
	}
	return out.String() + "</article>\n"
}

func (p Pen) htmlBlock(b block.Block) string {
	var inner strings.Builder
	switch b := b.(type) {
	case block.Heading:
		return element("h2", "", p.htmlWords(engine.Message(b)))
	case block.Paragraph:
		return element("p", "", p.htmlWords(engine.Message(b)))
	case block.Note:
		return element("p", "note", p.htmlWords(engine.Message(b)))
	case block.Caveat:
		return element("p", "caveat", p.htmlWords(engine.Message(b)))
	case block.Legend:
		return p.htmlBlock(block.Note(b.Drawn))
	case block.Verbatim:
		return element("pre", "", html.EscapeString(strings.Join(verbatimLines(b), "\n")))
	case block.Command:
		return element("pre", "command", element("code", "", escape(string(b))))
	case block.Links:
		for _, link := range b {
			fmt.Fprintf(&inner, `<li><a href="%s">%s</a></li>`, escape(safeURL(link.Target)), p.htmlWords(link.Text))
		}
		return element("ul", "links", inner.String())
	case block.Figures:
		return p.htmlFigures(b)
	case block.Table:
		return p.htmlTable(b)
	case block.Board:
		return p.htmlBoard(b)
	case block.Gallery:
		for _, board := range b {
			inner.WriteString(p.htmlBoard(board) + "\n")
		}
		return element("div", "gallery", inner.String())
	case block.Lines:
		return p.htmlPlot(b)
	}
	return ""
}

func (p Pen) htmlFigures(figures block.Figures) string {
	var inner strings.Builder
	for _, figure := range figures {
		class := ""
		if figure.Lead {
			class = "lead"
		}
		pair := element("dt", "", p.htmlWords(figure.Name)) + element("dd", "", p.htmlWords(figure.Value.Shown)+p.htmlAside(figure.Value))
		inner.WriteString("\n" + element("div", class, pair))
	}
	return element("dl", "figures", inner.String())
}

func (p Pen) htmlAside(v block.Value) string {
	if !hasAside(v) {
		return ""
	}
	return " " + element("small", "", html.EscapeString(p.aside(v)))
}

// element wraps markup, which must be escaped already.
func element(tag, class, markup string) string {
	if class != "" {
		class = ` class="` + class + `"`
	}
	return "<" + tag + class + ">" + markup + "</" + tag + ">"
}

func escape(text string) string { return html.EscapeString(oneLine(text)) }

func (p Pen) htmlWords(m engine.Message) string { return html.EscapeString(p.words(m)) }
