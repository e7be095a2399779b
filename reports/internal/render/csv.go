package render

import (
	"encoding/csv"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// CSV writes a page for a spreadsheet: numbers in full, rates as fractions of 1,
// and a blank row between blocks. A page whose only data is one table is written
// as that table alone, so that a program can read it.
func (p Pen) CSV(heading engine.Message, blocks []block.Block) string {
	var rows [][]string
	if data := slices.DeleteFunc(slices.Clone(blocks), isProse); len(data) == 1 && isTable(data[0]) {
		blocks = data
	} else if heading.Format != "" {
		rows = [][]string{{p.field(heading)}}
	}
	gap := len(rows) > 0
	for _, b := range blocks {
		if gap {
			rows = append(rows, nil)
		}
		rows = append(rows, p.csvRows(b)...)
		_, isHeading := b.(block.Heading)
		gap = !isHeading
	}
	return csvFile(slices.Values(rows), func(field string) string { return field })
}

// LongCSV writes rows of exact values one at a time.
func (p Pen) LongCSV(rows iter.Seq[[]block.Value]) string {
	return csvFile(rows, func(v block.Value) string { return p.fields(v, false)[0] })
}

func csvFile[Cell any](rows iter.Seq[[]Cell], field func(Cell) string) string {
	var out strings.Builder
	out.WriteString("\ufeff") // without the mark, Japanese Excel reads Shift_JIS
	w := csv.NewWriter(&out)
	w.UseCRLF = true
	for row := range rows {
		fields := make([]string, len(row))
		for i, cell := range row {
			fields[i] = field(cell)
		}
		_ = w.Write(fields) // a Builder takes everything
	}
	w.Flush()
	return out.String()
}

func isProse(b block.Block) bool {
	switch b.(type) {
	case block.Heading, block.Paragraph, block.Note, block.Caveat, block.Legend, block.Command, block.Links:
		return true
	}
	return false
}

func isTable(b block.Block) bool {
	_, is := b.(block.Table)
	return is
}

func (p Pen) csvRows(b block.Block) (rows [][]string) {
	switch b := b.(type) {
	case block.Heading:
		return [][]string{{p.field(engine.Message(b))}}
	case block.Paragraph, block.Note, block.Caveat:
		return [][]string{{p.field(block.Prose(b))}}
	case block.Legend:
		return [][]string{{p.field(b.Spelled)}}
	case block.Command:
		return [][]string{{escapeCell(string(b))}}
	case block.Verbatim:
		for _, line := range verbatimLines(b) {
			rows = append(rows, []string{escapeCell(line)})
		}
	case block.Links:
		for _, link := range b {
			rows = append(rows, []string{p.field(link.Text), escapeCell(link.Target)})
		}
	case block.Figures:
		for _, figure := range b {
			rows = append(rows, append([]string{p.field(figure.Name)}, p.fields(figure.Value, figure.Value.IsSampled())...))
		}
	case block.Table:
		return p.csvTable(b)
	case block.Lines:
		return p.csvTable(plotTable(b))
	case block.Board:
		return p.csvBoard(b)
	case block.Gallery:
		for _, board := range b {
			rows = append(rows, p.csvBoard(board)...)
		}
	}
	return rows
}

// csvTable gives a sampled column two more, for its interval.
func (p Pen) csvTable(t block.Table) [][]string {
	rows := make([][]string, 1+len(t.Rows))
	for x, heading := range t.Columns {
		values := columnValues(t, x)
		sampled := slices.ContainsFunc(values, block.Value.IsSampled)
		rows[0] = append(rows[0], p.field(heading))
		if sampled {
			rows[0] = append(rows[0], p.field(engine.Say("%s, low", heading)), p.field(engine.Say("%s, high", heading)))
		}
		for y, value := range values {
			rows[1+y] = append(rows[1+y], p.fields(value, sampled)...)
		}
	}
	return rows
}

func (p Pen) csvBoard(b block.Board) (rows [][]string) {
	if b.Caption.Format != "" {
		rows = append(rows, []string{p.field(b.Caption)})
	}
	for _, tiles := range b.Rows {
		var row []string
		for _, tile := range tiles {
			text := tile.Plain()
			if tile.Marked {
				text = "[" + text + "]"
			}
			row = append(append(row, escapeCell(text)), make([]string, tile.Columns()-1)...)
		}
		rows = append(rows, row)
	}
	return rows
}

func (p Pen) fields(v block.Value, withInterval bool) []string {
	fields := []string{v.Digits}
	if v.Digits == "" {
		fields[0] = p.field(v.Message())
	}
	if withInterval {
		fields = append(fields, v.Low, v.High)
	}
	return fields
}

func (p Pen) field(m engine.Message) string { return escapeCell(p.Say(m)) }

var datePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d+([-/:]\d+){1,2}$`) })

// escapeCell keeps a spreadsheet from taking text for a formula, in full-width signs
// too, or a layout such as 1-10 for a date.
func escapeCell(text string) string {
	text = oneLine(text)
	if trimmed := strings.TrimSpace(text); strings.IndexAny(trimmed, "=+-@＝＋－＠") == 0 && trimmed != "-" {
		return "'" + text
	}
	if datePattern().MatchString(text) {
		return " " + text
	}
	return text
}
