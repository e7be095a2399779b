package render

import (
	"slices"
	"strings"

	"github.com/lottaodds/lotta/reports/internal/block"
)

// Styles by [block.Colour], from the 256 colours that no theme changes.
var (
	fillStyles = [...]string{
		block.Plain: "38;5;16;48;5;252", block.Red: "38;5;231;48;5;160", block.Pink: "38;5;16;48;5;218",
		block.Yellow: "38;5;16;48;5;221", block.Green: "38;5;16;48;5;78", block.Blue: "38;5;231;48;5;26",
		block.Dark: "1;38;5;231;48;5;238", block.Gold: "1;38;5;16;48;5;214", block.Faint: dim,
		block.Cold: "38;5;231;48;5;25", block.Cool: "38;5;16;48;5;153", block.Warm: "38;5;16;48;5;223", block.Hot: "38;5;231;48;5;130",
	}
	textStyles = [len(fillStyles)]string{
		block.Red: "31", block.Pink: "35", block.Yellow: "33", block.Green: "32", block.Blue: "34",
		block.Dark: bold, block.Gold: amber, block.Faint: dim,
	}
)

// textGallery sets boards side by side, and starts again below when the line is full.
func (p Pen) textGallery(boards block.Gallery) []string {
	const gap = 3
	var above, row []string
	for _, board := range boards {
		lines := p.textBoard(board)
		if row == nil {
			row = lines
		} else if wider := abreast(gap, row, lines); len(indent)+maxWidth(wider) <= p.columns() {
			row = wider
		} else {
			above, row = append(append(above, row...), ""), lines
		}
	}
	return append(above, row...)
}

func (p Pen) textBoard(b block.Board) (lines []string) {
	// Every column has room for its widest text, and for a mark on either side.
	step := 3
	for _, tile := range slices.Concat(b.Rows...) {
		step = max(step, (width(oneLine(tile.Plain()))+2+tile.Columns()-1)/tile.Columns())
	}
	if b.Caption.Format != "" {
		lines = terminal.wrap(p.words(b.Caption), max(step*boardColumns(b), 32))
	}
	for _, row := range b.Rows {
		var line strings.Builder
		for _, tile := range row {
			line.WriteString(p.textTile(tile, step*tile.Columns()))
		}
		lines = append(lines, line.String())
	}
	return lines
}

func boardColumns(b block.Board) int {
	most := 0
	for _, row := range b.Rows {
		columns := 0
		for _, tile := range row {
			columns += tile.Columns()
		}
		most = max(most, columns)
	}
	return most
}

func (p Pen) textTile(t block.Tile, room int) string {
	text := oneLine(t.Plain())
	left, right, fill := " ", " ", " "
	if t.Shape == block.Box {
		left, right, fill = `\`, "/", "_"
	}
	if t.Marked {
		left, right = "[", "]"
	}
	spare, lead := room-2-width(text), 0
	if t.Shape == block.Box || t.Shape == block.Tag || t.Span > 1 {
		lead = spare / 2
	}
	text = strings.Repeat(fill, lead) + text + strings.Repeat(fill, spare-lead)
	style := fillStyles[t.Colour]
	if !isFilled(t) || t.Shape == block.Box && t.Colour == block.Plain {
		style = textStyles[t.Colour]
	}
	if t.Marked {
		return p.styled(fillStyles[block.Gold], left) + p.styled(style, text) + p.styled(fillStyles[block.Gold], right)
	}
	return p.styled(style, left+text+right)
}

func isFilled(t block.Tile) bool { return t.Shape != block.Bare && t.Shape != block.Tag }
