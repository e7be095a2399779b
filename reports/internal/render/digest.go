package render

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// A digest is what a picture keeps of a page.
type digest struct {
	caveats []engine.Message
	opening []engine.Message // the paragraphs before the first heading
	boards  []block.Board    // the first board or gallery there
	figures block.Figures    // the first, and any others that have a lead
	table   block.Block      // a table that the chart follows and plots; may be nil
	answers []answer         // the first two
	chart   block.Block      // the first bars or lines, or else the first table; may be nil
	heading engine.Message   // the chart's
	notes   []engine.Message // the prose about all those, and that which closes the page
}

// An answer is a heading and the paragraph that is all of its section.
type answer struct{ heading, text engine.Message }

// answerAt returns the answer that blocks start with, if they do, and if another section follows it.
func answerAt(blocks []block.Block) (answer, bool) {
	if len(blocks) < 3 {
		return answer{}, false
	}
	heading, opens := blocks[0].(block.Heading)
	text, answers := blocks[1].(block.Paragraph)
	_, ends := blocks[2].(block.Heading)
	return answer{engine.Message(heading), engine.Message(text)}, opens && answers && ends
}

func digestOf(blocks []block.Block) (d digest) {
	chart := slices.IndexFunc(blocks, isChart)
	if chart < 0 {
		chart = slices.IndexFunc(blocks, isTable)
	}
	closing := len(blocks)
	for closing > 0 && isProse(blocks[closing-1]) {
		closing--
	}
	var heading engine.Message
	shown := true // whether the picture has the last block that was not prose
	for i, b := range blocks {
		opening := heading.Format == ""
		switch b := b.(type) {
		case block.Heading:
			heading, shown = engine.Message(b), false
			if found, ok := answerAt(blocks[i:max(i, closing)]); ok && len(d.answers) < 2 {
				d.answers = append(d.answers, found)
			}
		case block.Caveat:
			d.caveats = append(d.caveats, block.Prose(b))
		case block.Paragraph, block.Note, block.Legend:
			d.addProse(b, opening, shown || i >= closing)
		case block.Board:
			shown = opening && d.addBoards(b)
		case block.Gallery:
			shown = opening && d.addBoards(b...)
		case block.Figures:
			if shown = d.figures == nil || slices.ContainsFunc(b, isLead); shown {
				d.figures = append(d.figures, b...)
			}
		case block.Table, block.Lines:
			if shown = i == chart; shown {
				d.chart, d.heading = b, heading
			}
			if _, plots := b.(block.Lines); shown && plots && i > 0 && isTable(blocks[i-1]) {
				d.table = blocks[i-1]
			}
		}
	}
	return d
}

func (d *digest) addBoards(boards ...block.Board) (added bool) {
	if added = d.boards == nil; added {
		d.boards = boards
	}
	return added
}

// addProse keeps prose that is in the opening or is about something shown. A legend is about the boards.
func (d *digest) addProse(b block.Block, opening, shown bool) {
	_, isLegend := b.(block.Legend)
	_, isParagraph := b.(block.Paragraph)
	switch {
	case isLegend && d.boards == nil:
	case isParagraph && opening:
		d.opening = append(d.opening, block.Prose(b))
	case isLegend || opening || shown:
		d.notes = append(d.notes, block.Prose(b))
	}
}

func isChart(b block.Block) bool {
	_, plots := b.(block.Lines)
	table, _ := b.(block.Table)
	return plots || table.Bars != nil
}

func hasAsides(b block.Block) bool {
	table, _ := b.(block.Table)
	return slices.ContainsFunc(slices.Concat(table.Rows...), hasAside)
}

func isLead(f block.Figure) bool { return f.Lead }
