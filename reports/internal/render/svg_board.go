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
		block.Cold: "cold", block.Cool: "cool", block.Warm: "warm", block.Hot: "hot",
	}
	shapeClasses = [...]string{block.Bare: "bare", block.Square: "square", block.Round: "round", block.Box: "box", block.Tag: "bare tag"}
)

// A tilePaint gives the attributes that colour a part of a tile. The part is
// "tile" for the whole, "shape", or the class of anything else in it.
type tilePaint func(t block.Tile, part string) string

// byClass leaves the colours to the stylesheet.
func byClass(t block.Tile, part string) string {
	switch part {
	case "shape":
		return ""
	case "tile":
		if part = shapeClasses[t.Shape] + " " + colourClasses[t.Colour]; t.Marked {
			part += " marked"
		}
	}
	return ` class="` + part + `"`
}

func (p Pen) svgBoard(b block.Board) string {
	tiles, height := svgTiles(b, byClass)
	caption := ""
	if b.Caption.Format != "" {
		caption = element("figcaption", "", p.htmlWords(b.Caption))
	}
	return element("figure", "board", caption+fmt.Sprintf(
		`<svg viewBox="0 0 %[1]d %[2]d" width="%[1]d" height="%[2]d" role="group" aria-label="%[3]s">`+"\n%[4]s</svg>",
		pitch*boardColumns(b), height, p.htmlWords(engine.Say("Board")), tiles))
}

func svgTiles(b block.Board, paint tilePaint) (markup string, height int) {
	var tiles strings.Builder
	for _, row := range b.Rows {
		x, h := 0, rowHeight(row)
		for _, tile := range row {
			tiles.WriteString(svgTile(tile, paint, x, height, pitch*tile.Columns(), h))
			x += pitch * tile.Columns()
		}
		height += h
	}
	return tiles.String(), height
}

func rowHeight(row []block.Tile) int {
	if slices.ContainsFunc(row, func(t block.Tile) bool { return t.Shape != block.Tag }) {
		return pitch
	}
	return pitch / 2
}

func svgTile(t block.Tile, paint tilePaint, x, y, w, h int) string {
	var parts strings.Builder
	radius := [...]int{block.Square: 6, block.Round: pitch / 2, block.Box: 4, block.Tag: 4}[t.Shape]
	top, side := inset, inset
	if t.Shape == block.Box {
		top = 4 * inset // chests stand a little apart from the board
	}
	if t.Marked && t.Shape != block.Box {
		fmt.Fprintf(&parts, `<rect%s x="1" y="1" width="%d" height="%d" rx="8"/>`, paint(t, "halo"), w-2, h-2)
		top, side = 5, 5
	}
	if isFilled(t) {
		fmt.Fprintf(&parts, `<rect%s x="%d" y="%d" width="%d" height="%d" rx="%d"/>`, paint(t, "shape"), side, top, w-2*side, h-top-side, radius)
	}
	text := func(part, text string, x, y int) {
		if text != "" {
			fmt.Fprintf(&parts, `<text%s x="%d" y="%d">%s</text>`, paint(t, part), x, y, escape(text))
		}
	}
	sign, middle := t.Sign, (h+top-side)/2
	if t.Glyph != "" {
		sign = t.Glyph + "\ufe0e" // or a phone draws an arrow as an emoji
	}
	switch {
	case t.Figure != "":
		text("name", t.Text+sign, w/2, middle-8)
		text("figure", t.Figure, w/2, middle+8)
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
	return fmt.Sprintf(`<g%s transform="translate(%d %d)">%s</g>`+"\n", paint(t, "tile"), x, y, parts.String())
}
