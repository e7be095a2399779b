package render

import (
	"fmt"
	"math"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// The picture's measures, in pixels. It grows downwards to hold its parts.
const (
	pictureWidth = 1200
	leastHeight  = 630 // with that width, the shape of a link's preview
	border       = 48
	spacing      = 44
	fullWidth    = pictureWidth - 2*border
	sideWidth    = 400 // of the left column
	mainWidth    = fullWidth - spacing - sideWidth
)

var sectionFont = font{size: 20, colour: ink, bold: true}

const pictureDocument = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[2]g" width="%[1]d" height="%[2]g" role="img" xml:lang="%[3]s" ` +
	`font-family="'Helvetica Neue', 'Segoe UI', Roboto, Arial, 'Hiragino Sans', 'Yu Gothic UI', Meiryo, 'Noto Sans CJK JP', sans-serif">
<title>%[4]s</title>
%[5]s</svg>
`

// Picture draws a page as one SVG that needs nothing else: its board, headline figures
// and main chart, with the words that they need. The method, such as "Exact", may be zero.
func (p Pen) Picture(heading, method engine.Message, blocks []block.Block) string {
	d := digestOf(blocks)
	top := stack(14, p.pictureHeader(heading, method), p.caveats(d.caveats), p.prose(d.opening, font{size: 20, colour: ink}, fullWidth, 6))
	body := p.pictureBody(d)
	foot := stack(12,
		box(fullWidth, 1, 0, ruleInk),
		p.prose(d.notes, font{size: 16, colour: softInk}, fullWidth, 12),
		font{size: 16, colour: accentInk, bold: true}.line(p.words(engine.Say("Worked out with lotta. Not an official source."))))

	const above, below, gap = 40, 28, 28
	height := math.Ceil(max(above+top.height+gap+body.height+gap+foot.height+below, leastHeight))
	footTop := height - below - foot.height
	whole := box(pictureWidth, height, 0, paper)
	whole.put(box(pictureWidth, 10, 0, accentInk), 0, 0)
	whole.put(top, border, above)
	whole.put(body, border, (above+top.height+footTop-body.height)/2)
	whole.put(foot, border, footTop)
	return fmt.Sprintf(pictureDocument, pictureWidth, height, p.Language, escape(font{size: 1}.clip(p.words(heading), 200)), whole.markup)
}

// pictureHeader is the title, and a badge with the method at its right.
func (p Pen) pictureHeader(heading, method engine.Message) (header panel) {
	room := float64(fullWidth)
	if words := p.words(method); words != "" {
		f := font{size: 20, colour: paper, bold: true, anchor: "middle"}
		width := f.measure(words) + 36
		badge := box(width, 40, 20, ink)
		badge.put(f.line(words), width/2, 6.5)
		header.put(badge, fullWidth-width, 2)
		room -= width + 20
	}
	words := p.words(heading)
	header.put(font{size: 34, colour: ink, bold: true}.shrunk(words, room, 25).lines(words, room, 2), 0, 0)
	return header
}

func (p Pen) caveats(caveats []engine.Message) (banner panel) {
	if text := p.prose(caveats, font{size: 20, colour: ink}, fullWidth-36, 6); text.markup != "" {
		banner = box(fullWidth, text.height+20, 8, haloInk)
		banner.put(text, 18, 10)
	}
	return banner
}

// prose sets messages under each other. Of many more than most it leaves out the
// second and on, as warnings come first and what-ifs and methods last.
func (p Pen) prose(messages []engine.Message, f font, width float64, most int) panel {
	const linesEach = 5
	if excess := len(messages) - most; excess > 1 {
		messages = slices.Concat(messages[:1], []engine.Message{leftOut(excess)}, messages[1+excess:])
	}
	var paragraphs []panel
	for _, m := range messages {
		paragraphs = append(paragraphs, f.lines(p.words(m), width, linesEach))
	}
	return stack(f.size/5, paragraphs...)
}

func leftOut(count int) engine.Message {
	return engine.Say("… and %s more in the full report", block.Count(count))
}

// pictureBody has two columns: the boards beside the figures and the chart, or else the
// figures beside the chart. A chart of many rows goes across, under them.
func (p Pen) pictureBody(d digest) (body panel) {
	const gap, padding = 28, 24
	var under panel
	if table, _ := d.chart.(block.Table); len(table.Rows) > rowsBeside || len(d.boards)+len(d.figures) == 0 {
		under, d.chart = p.pictureChart(d.heading, d.chart, fullWidth, 280), nil
	}
	switch {
	case len(d.boards) == 2 && d.chart == nil: // with no chart beside them, there is room for both
		const each, right = 360, 2*360 + 16 + spacing
		body = grid([]panel{p.pictureBoards(d.boards[:1], each), p.pictureBoards(d.boards[1:], each)}, 2, each+16, 0)
		body.put(p.pictureFigures(d.figures, fullWidth-right), right, 0)
	case len(d.boards) > 0:
		body = p.pictureBoards(d.boards, sideWidth)
		body.put(stack(gap, p.pictureFigures(d.figures, mainWidth), p.pictureChart(d.heading, d.chart, mainWidth, 0)), sideWidth+spacing, 0)
	case d.chart != nil:
		figures := p.pictureFigures(d.figures, sideWidth-2*padding)
		if hasAsides(d.table) { // which need the width
			under = p.pictureChart(engine.Message{}, d.table, fullWidth, 0)
		} else {
			figures = stack(gap, figures, p.pictureChart(engine.Message{}, d.table, sideWidth-2*padding, 0))
		}
		chart := p.pictureChart(d.heading, d.chart, mainWidth, max(figures.height-40, 280))
		body = box(sideWidth, max(figures.height+2*padding, chart.height), 14, tint)
		body.put(figures, padding, (body.height-figures.height)/2)
		body.put(chart, sideWidth+spacing, 0)
	default:
		body = p.pictureFigures(d.figures, fullWidth)
	}
	return stack(gap, body, under, p.answers(d.answers))
}

// answers sets each under its heading, side by side.
func (p Pen) answers(answers []answer) panel {
	across := max(len(answers), 1)
	each := share(fullWidth, across, spacing)
	var panels []panel
	for _, a := range answers {
		panels = append(panels, stack(4, sectionFont.lines(p.words(a.heading), each, 2), font{size: 17, colour: ink}.lines(p.words(a.text), each, 14)))
	}
	return grid(panels, across, each+spacing, 0)
}
