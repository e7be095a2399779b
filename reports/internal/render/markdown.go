package render

import (
	"net/url"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// Markdown writes a page in GitHub's Markdown. Boards and curves are drawn in code blocks.
func (p Pen) Markdown(heading engine.Message, blocks []block.Block) string {
	p.Colour, p.Width = false, 0
	var parts []string
	if heading.Format != "" {
		parts = append(parts, "# "+p.markdownWords(heading))
	}
	for _, b := range blocks {
		if lines := p.markdownLines(b); len(lines) > 0 {
			parts = append(parts, strings.Join(lines, "\n"))
		}
	}
	return strings.Join(parts, "\n\n") + "\n"
}

func (p Pen) markdownLines(b block.Block) (lines []string) {
	switch b := b.(type) {
	case block.Heading:
		return []string{"## " + p.markdownWords(engine.Message(b))}
	case block.Paragraph, block.Caveat:
		return []string{asParagraph(p.markdownWords(block.Prose(b)))}
	case block.Note:
		return []string{"> " + asParagraph(p.markdownWords(engine.Message(b)))}
	case block.Legend:
		return p.markdownLines(block.Note(b.Spelled))
	case block.Verbatim:
		return fenced("text", verbatimLines(b))
	case block.Command:
		return fenced("sh", []string{oneLine(string(b))})
	case block.Links:
		for _, link := range b {
			lines = append(lines, "- ["+p.markdownWords(link.Text)+"]("+safeURL(link.Target)+")")
		}
	case block.Figures:
		for _, figure := range b {
			shown := p.markdownWords(figure.Value.Shown)
			if figure.Lead {
				shown = "**" + shown + "**"
			}
			if hasAside(figure.Value) {
				shown += " " + p.markdownWords(engine.Say("(%s)", figure.Value.Aside))
			}
			lines = append(lines, "- "+asParagraph(p.markdownWords(figure.Name))+": "+shown)
		}
	case block.Table:
		return p.markdownTable(b)
	case block.Board:
		return fenced("text", p.textBoard(b))
	case block.Gallery:
		return fenced("text", p.textGallery(b))
	case block.Lines:
		return fenced("text", p.textPlot(b))
	}
	return lines
}

func (p Pen) markdownTable(t block.Table) []string {
	lines := make([]string, 2+len(t.Rows))
	addColumn := func(heading, rule string, cell func(y int) string) {
		lines[0] += "| " + heading + " "
		lines[1] += "|" + rule
		for y := range t.Rows {
			lines[2+y] += "| " + cell(y) + " "
		}
	}
	for x, heading := range t.Columns {
		values, rule := columnValues(t, x), "---"
		if isNumeric(values) {
			rule = "--:"
		}
		addColumn(p.markdownWords(heading), rule, func(y int) string { return p.markdownWords(values[y].Message()) })
	}
	if scaled := barShares(t); scaled != nil {
		addColumn("", "---", func(y int) string { return bar(scaled[y], 16) })
	}
	for i := range lines {
		lines[i] += "|"
	}
	return lines
}

// The last two keep an address from becoming a link.
var markdownEscaper = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", `\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`,
	"|", `\|`, "#", `\#`, "~", `\~`, "$", `\$`, "://", `\://`, "www.", `www\.`)

func (p Pen) markdownWords(m engine.Message) string {
	return markdownEscaper.Replace(strings.TrimSpace(p.words(m)))
}

// asParagraph keeps escaped text that starts a line from starting a list or a rule.
func asParagraph(text string) string {
	rest := strings.TrimLeft(text, "0123456789")
	number := text[:len(text)-len(rest)]
	if number == "" && strings.IndexAny(rest, "+-=") == 0 ||
		number != "" && (strings.HasPrefix(rest+" ", ". ") || strings.HasPrefix(rest+" ", ") ")) {
		return number + `\` + rest
	}
	return text
}

// fenced puts lines in a code block that none of them can close.
func fenced(language string, lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	fence := "```"
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
		for strings.Contains(line, fence) {
			fence += "`"
		}
	}
	return append(append([]string{fence + language}, lines...), fence)
}

// safeURL returns a link's target, unless following it could run something.
func safeURL(target string) string {
	u, err := url.Parse(target)
	if err != nil || u.Scheme != "" && u.Scheme != "https" && u.Scheme != "http" {
		return "#"
	}
	return strings.NewReplacer("(", "%28", ")", "%29", " ", "%20", "<", "%3C", ">", "%3E").Replace(u.String())
}
