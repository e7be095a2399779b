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
		for _, line := range fit(p.words(heading), p.columns()) {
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

func (p Pen) textLines(b block.Block) []string {
	switch b := b.(type) {
	case block.Heading:
		return []string{p.styled(bold, p.words(engine.Message(b)))}
	case block.Paragraph:
		return wrap(p.words(engine.Message(b)), p.columns())
	case block.Note:
		return p.styledProse(dim, engine.Message(b))
	case block.Caveat:
		return p.styledProse(bold, block.Prose(b))
	case block.Legend:
		return p.styledProse(dim, b.Spelled)
	case block.Verbatim:
		return verbatimLines(b)
	case block.Command:
		return []string{indent + p.styled(dim, "$ ") + oneLine(string(b))}
	case block.Links:
		lines := make([]string, len(b))
		for i, link := range b {
			lines[i] = indent + p.words(link.Text) + "  " + p.styled(dim, oneLine(link.Target))
		}
		return lines
	case block.Figures:
		return indented(p.textFigures(b))
	case block.Table:
		return indented(p.textTable(b, nil))
	case block.Bars:
		return indented(p.textTable(b.Table, b.Lengths))
	case block.Board:
		return indented(p.textGallery(block.Gallery{b}))
	case block.Gallery:
		return indented(p.textGallery(b))
	case block.Lines:
		return indented(p.textPlot(b))
	}
	return nil
}

func (p Pen) styledProse(style string, m engine.Message) []string {
	lines := wrap(p.words(m), p.columns())
	for i, line := range lines {
		lines[i] = p.styled(style, line)
	}
	return lines
}

func verbatimLines(text block.Verbatim) []string {
	return strings.Split(strings.TrimRight(Clean(string(text)), "\n"), "\n")
}

func indented(lines []string) []string {
	for i, line := range lines {
		lines[i] = indent + line
	}
	return lines
}

func (p Pen) textFigures(figures block.Figures) []string {
	names, values := make([]string, len(figures)), make([]block.Value, len(figures))
	for i, figure := range figures {
		names[i], values[i] = p.words(figure.Name), figure.Value
	}
	widest, column := maxWidth(names), p.column(values)
	lines := make([]string, len(figures))
	for i, figure := range figures {
		nameStyle, valueStyle := "", ""
		if figure.Lead {
			nameStyle, valueStyle = bold, strong
		}
		lines[i] = p.styled(nameStyle, names[i]) + spaces(widest-width(names[i])+3) + p.styled(valueStyle, column.shown[i])
		if aside := column.asides[i]; aside != "" {
			lines[i] += spaces(column.numbersWidth-width(column.shown[i])+1) + p.styled(dim, aside)
		}
	}
	return lines
}

func maxWidth(texts []string) int {
	widest := 0
	for _, text := range texts {
		widest = max(widest, width(text))
	}
	return widest
}

// Wrap breaks each line of a text to fit between a margin and the pen's width,
// and indents all lines but the first to the margin.
func (p Pen) Wrap(text string, margin int) string {
	var lines []string
	for line := range strings.SplitSeq(Clean(text), "\n") {
		lines = append(lines, wrap(line, max(p.columns()-margin, 20))...)
	}
	return strings.Join(lines, "\n"+spaces(margin))
}
