package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// A tile's pitch, and the space left around its shape, in pixels.
const (
	pitch = 44
	inset = 2
)

var (
	colourClasses = [...]string{
		block.Plain: "plain", block.Red: "red", block.Pink: "pink", block.Yellow: "yellow", block.Green: "green",
		block.Blue: "blue", block.Dark: "dark", block.Gold: "gold", block.Faint: "faint",
	}
	shapeClasses = [...]string{block.Bare: "bare", block.Square: "square", block.Round: "round", block.Box: "box", block.Tag: "bare tag"}
)

func (p Pen) svgBoard(b block.Board) string {
	var tiles strings.Builder
	y := 0
	for _, row := range b.Rows {
		x, height := 0, rowHeight(row)
		for _, tile := range row {
			tiles.WriteString(svgTile(tile, x, y, pitch*tile.Columns(), height))
			x += pitch * tile.Columns()
		}
		y += height
	}
	caption := ""
	if b.Caption.Format != "" {
		caption = element("figcaption", "", p.htmlWords(b.Caption))
	}
	return element("figure", "board", caption+fmt.Sprintf(
		`<svg viewBox="0 0 %[1]d %[2]d" width="%[1]d" height="%[2]d" role="group" aria-label="%[3]s">`+"\n%[4]s</svg>",
		pitch*boardColumns(b), y, p.htmlWords(engine.Say("Board")), tiles.String()))
}

func rowHeight(row []block.Tile) int {
	if slices.ContainsFunc(row, func(t block.Tile) bool { return t.Shape != block.Tag }) {
		return pitch
	}
	return pitch / 2
}

func svgTile(t block.Tile, x, y, w, h int) string {
	var parts strings.Builder
	radius := [...]int{block.Square: 6, block.Round: pitch / 2, block.Box: 4, block.Tag: 4}[t.Shape]
	top, side := inset, inset
	if t.Shape == block.Box {
		top = 4 * inset // chests stand a little apart from the board
	}
	if t.Marked && t.Shape != block.Box {
		fmt.Fprintf(&parts, `<rect class="halo" x="1" y="1" width="%d" height="%d" rx="8"/>`, w-2, h-2)
		top, side = 5, 5
	}
	if isFilled(t) {
		fmt.Fprintf(&parts, `<rect x="%d" y="%d" width="%d" height="%d" rx="%d"/>`, side, top, w-2*side, h-top-side, radius)
	}
	text := func(class, text string, x, y int) {
		if text != "" {
			fmt.Fprintf(&parts, `<text class="%s" x="%d" y="%d">%s</text>`, class, x, y, escape(text))
		}
	}
	sign, middle := t.Sign, (h+top-side)/2
	if t.Glyph != "" {
		sign = t.Glyph + "\ufe0e" // or a phone draws an arrow as an emoji
	}
	switch {
	case t.Text == "" && sign == "" && t.Shape == block.Round: // the shape says what the letter would
	case t.Text == "" && sign == "":
		text("letter alone", t.Letter, w/2, middle)
	case t.Text == "":
		text("sign alone", sign, w/2, middle)
	case sign == "":
		text("label", t.Text, w/2, middle)
	default:
		text("label", t.Text, w/2, middle-6)
		text("sign", sign, w/2, middle+10)
	}
	if t.Shape == block.Square && (t.Text != "" || sign != "") {
		text("letter", t.Letter, side+7, h-side-8)
	}
	if parts.Len() == 0 {
		return ""
	}
	class := shapeClasses[t.Shape] + " " + colourClasses[t.Colour]
	if t.Marked {
		class += " marked"
	}
	return fmt.Sprintf(`<g class="%s" transform="translate(%d %d)">%s</g>`+"\n", class, x, y, parts.String())
}
