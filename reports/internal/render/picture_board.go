package render

import (
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// tileInks are each colour's fill, and the colour of text on it.
var tileInks = [...]struct{ fill, text string }{
	block.Plain: {ruleInk, ink}, block.Red: {"#d5382f", paper}, block.Pink: {"#f9aed0", "#3d0f24"},
	block.Yellow: {"#f8d652", "#382c00"}, block.Green: {"#62c884", "#072b14"}, block.Blue: {"#2a6bd8", paper},
	block.Dark: {"#39404e", paper}, block.Gold: {"#f5a623", "#332000"}, block.Faint: {paper, softInk},
	block.Cold: {"#2f66a8", paper}, block.Cool: {"#b5d3f0", ink}, block.Warm: {"#fdcf9b", ink}, block.Hot: {"#bf4a0a", paper},
}

// pictureBoards sets boards under each other, in pairs if there are more than two.
func (p Pen) pictureBoards(boards []block.Board, width float64) panel {
	const gap, padding = 16, 8
	across, tallest := min((len(boards)+1)/2, 2), 540/float64(min(len(boards), 2))
	each := share(width, across, gap)
	var panels []panel
	for _, b := range boards {
		tiles, height := svgTiles(b, byAttribute)
		if tiles == "" {
			continue
		}
		wide := float64(pitch * boardColumns(b))
		zoom := min((each-2*padding)/wide, tallest/float64(height))
		board := box(each, zoom*float64(height)+2*padding, 14, tint)
		board.put(panel{markup: fmt.Sprintf(`<g transform="scale(%.3f)" font-weight="700" text-anchor="middle">`+"\n%s</g>", zoom, tiles)}, (each-zoom*wide)/2, padding)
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

// byAttribute is the [tilePaint] that needs no stylesheet.
func byAttribute(t block.Tile, part string) string {
	switch {
	case part == "tile":
		return ` fill="` + tileTextInk(t) + `"`
	case part == "halo":
		return ` fill="` + haloInk + `" stroke="` + secondInk + `" stroke-width="2"`
	case part != "shape":
		return fmt.Sprintf(` font-size="%d" dy=".36em"`, tileTextSize(t, part))
	}
	fill := ` fill="` + tileInks[t.Colour].fill + `"`
	switch {
	case t.Shape == block.Box && t.Marked:
		return fill + ` stroke="` + ink + `" stroke-width="2"`
	case t.Shape == block.Box:
		return fill + ` stroke="` + softInk + `"`
	}
	return fill
}

func tileTextInk(t block.Tile) string {
	switch {
	case isFilled(t) || t.Colour == block.Faint:
		return tileInks[t.Colour].text
	case t.Colour == block.Gold || t.Colour == block.Red:
		return secondInk
	}
	return ink
}

func tileTextSize(t block.Tile, part string) int {
	switch {
	case part == "letter":
		return 9
	case part == "letter alone" || part == "figure" || t.Shape == block.Tag:
		return 12
	case part == "sign alone":
		return 22
	case part == "sign" && isFilled(t) || t.Shape == block.Box:
		return 13
	case part == "label" && !isFilled(t) || part == "name":
		return 14
	}
	return 17
}
