package render

import (
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// pictureBoards sets boards under each other, in pairs if there are more than two.
func (p Pen) pictureBoards(boards []block.Board, width float64) panel {
	const gap, padding = 16, 8
	across, tallest := min((len(boards)+1)/2, 2), 540/float64(min(len(boards), 2))
	each := share(width, across, gap)
	var panels []panel
	for _, b := range boards {
		tiles, wide := drawTiles(b), float64(pitch*boardColumns(b))
		if wide == 0 {
			continue
		}
		zoom := min((each-2*padding)/wide, tallest/tiles.height)
		board := box(each, zoom*tiles.height+2*padding, 14, tint)
		board.put(panel{markup: fmt.Sprintf(`<g transform="scale(%.3f)">%s</g>`, zoom, tiles.markup)}, (each-zoom*wide)/2, padding)
		panels = append(panels, stack(6, board, font{size: 17, colour: softInk}.lines(p.words(b.Caption), each, 3)))
	}
	return grid(panels, across, each+gap, gap)
}

// pictureRanking draws the first rows of a table side by side: each with its place, its board and its figures, the first of them large.
func (p Pen) pictureRanking(t block.Table, width float64) panel {
	const most, gap = 10, 24
	shown := min(len(t.Rows), most)
	across := min(max(shown, 3), 5)
	if shown > 5 {
		across = (shown + 1) / 2
	}
	each := min(share(width, across, gap), 280)
	name, lead, small := font{size: 17, colour: ink, bold: true}, font{size: 32, colour: accentInk, bold: true}, font{size: 14, colour: softInk}
	value := font{size: 14, colour: ink, bold: true, anchor: "end"}
	var panels []panel
	for y, row := range t.Rows[:shown] {
		board := t.Draw(y)
		board.Caption = engine.Message{}
		label := fmt.Sprintf("#%d\u2003%s", y+1, p.words(row[0].Shown))
		f := name.shrunk(label, each, 12)
		parts := []panel{{f.line(f.clip(label, each)).markup, name.lineHeight()}, p.pictureBoards([]block.Board{board}, each)}
		for x, v := range row[1:] {
			words, heading := p.words(v.Shown), p.words(t.Columns[1+x])
			if len(parts) == 2 {
				parts = append(parts, stack(-4, small.lines(heading, each, 2), lead.shrunk(words, each, 14).line(words)))
			} else if words != "" {
				line := small.lines(heading, max(each-value.measure(words)-6, each/3), 2)
				line.put(value.line(value.clip(words, 2*each/3)), each, 0)
				parts = append(parts, line)
			}
		}
		panels = append(panels, stack(4, parts...))
	}
	var whole panel
	whole.put(grid(panels, across, each+gap, gap), (width+gap-float64(min(shown, across))*(each+gap))/2, 0)
	if shown < len(t.Rows) {
		return stack(12, whole, font{size: 16, colour: softInk}.line(p.words(leftOut(len(t.Rows)-shown))))
	}
	return whole
}
