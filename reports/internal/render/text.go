package render

import (
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

const indent = "  "

// Text writes a page for a terminal.
func (p Pen) Text(heading engine.Message, blocks []block.Block) string {
	var out strings.Builder
	gap := heading.Format != ""
	if gap {
		for _, line := range terminal.fit(p.words(heading), p.columns()) {
			out.WriteString(p.styled(title, line) + "\n")
		}
	}
	for _, b := range blocks {
		lines := p.textLines(b)
		if len(lines) == 0 {
			continue
		}
		if gap {
			out.WriteByte('\n')
		}
		for _, line := range lines {
			out.WriteString(strings.TrimRight(line, " ") + "\n")
		}
		_, isHeading := b.(block.Heading)
		gap = !isHeading
	}
	return out.String()
}

func (p Pen) textLines(b block.Block) (lines []string) {
	switch b := b.(type) {
	case block.Heading:
		return []string{p.styled(bold, p.words(engine.Message(b)))}
	case block.Paragraph:
		return p.styledProse("", engine.Message(b))
	case block.Note:
		return p.styledProse(dim, engine.Message(b))
	case block.Caveat:
		return p.styledProse(bold, engine.Message(b))
	case block.Legend:
		return p.styledProse(dim, b.Spelled)
	case block.Verbatim:
		return verbatimLines(b)
	case block.Command:
		lines = []string{p.styled(dim, "$ ") + oneLine(string(b))}
	case block.Links:
		for _, link := range b {
			lines = append(lines, p.words(link.Text)+"  "+p.styled(dim, oneLine(link.Target)))
		}
	case block.Figures:
		lines = p.textFigures(b)
	case block.Table:
		lines = p.textTable(b)
	case block.Board:
		lines = p.textBoard(b)
	case block.Gallery:
		lines = p.textGallery(b)
	case block.Lines:
		lines = p.textPlot(b)
	}
	for i, line := range lines {
		lines[i] = indent + line
	}
	return lines
}

func (p Pen) styledProse(style string, m engine.Message) []string {
	lines := terminal.wrap(p.words(m), p.columns())
	for i, line := range lines {
		lines[i] = p.styled(style, line)
	}
	return lines
}

func verbatimLines(text block.Verbatim) []string {
	return strings.Split(strings.TrimRight(Clean(string(text)), "\n"), "\n")
}

func (p Pen) textFigures(figures block.Figures) []string {
	names, values := make([]string, len(figures)), make([]block.Value, len(figures))
	for i, figure := range figures {
		names[i], values[i] = p.words(figure.Name), figure.Value
	}
	cells, _ := p.linedUp(values, false)
	for i, figure := range figures {
		if figure.Lead {
			names[i], cells[i] = p.styled(bold, names[i]), p.styled(strong, cells[i])
		}
	}
	return abreast(3, names, cells)
}

// abreast sets columns of lines side by side, with a gap after each but the last.
func abreast(gap int, columns ...[]string) (lines []string) {
	start := 0
	for _, column := range columns {
		for y, line := range column {
			if y == len(lines) {
				lines = append(lines, "")
			}
			lines[y] = padRight(lines[y], start) + line
		}
		start += maxWidth(column) + gap
	}
	return lines
}

// Wrap breaks each line of a text to fit between a margin and the pen's width,
// and indents all lines but the first to the margin.
func (p Pen) Wrap(text string, margin int) string {
	var lines []string
	for line := range strings.SplitSeq(Clean(text), "\n") {
		lines = append(lines, terminal.wrap(line, max(p.columns()-margin, 20))...)
	}
	return strings.Join(lines, "\n"+spaces(margin))
}
