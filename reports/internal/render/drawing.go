package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/reports/internal/block"
)

// A tile's pitch, and the space left around its shape, in pixels.
const (
	pitch = 44
	inset = 2
)

// tileInks are each colour's fill, and the colour of text on it.
var tileInks = [...]struct{ fill, text string }{
	block.Plain: {ruleInk, ink}, block.Red: {"#d5382f", "white"}, block.Pink: {"#f9aed0", "#3d0f24"},
	block.Yellow: {"#f8d652", "#382c00"}, block.Green: {"#62c884", "#072b14"}, block.Blue: {"#2a6bd8", "white"},
	block.Dark: {"#39404e", "white"}, block.Gold: {"#f5a623", "#332000"}, block.Faint: {paper, softInk},
	block.Cold: {"#2f66a8", "white"}, block.Cool: {"#b5d3f0", "#10233b"}, block.Warm: {"#fdcf9b", "#332000"}, block.Hot: {"#bf4a0a", "white"},
}

// drawTiles draws a board without its caption, for HTML and pictures alike.
func drawTiles(b block.Board) (drawn panel) {
	y := 0
	for _, row := range b.Rows {
		x, h := 0, pitch/2
		if slices.ContainsFunc(row, func(t block.Tile) bool { return t.Shape != block.Tag }) {
			h = pitch
		}
		for _, tile := range row {
			drawn.put(panel{markup: drawTile(tile, pitch*tile.Columns(), h)}, float64(x), float64(y))
			x += pitch * tile.Columns()
		}
		y += h
	}
	return panel{`<g font-weight="700" text-anchor="middle">` + "\n" + drawn.markup + "</g>", float64(y)}
}

func drawTile(t block.Tile, w, h int) string {
	var parts strings.Builder
	top, side, outline := inset, inset, ""
	switch {
	case t.Shape == block.Box && t.Marked: // chests stand a little apart from the board
		top, outline = 4*inset, ` stroke="`+ink+`" stroke-width="2"`
	case t.Shape == block.Box:
		top, outline = 4*inset, ` stroke="`+softInk+`"`
	case t.Marked:
		fmt.Fprintf(&parts, `<rect x="1" y="1" width="%d" height="%d" rx="8" fill="%s" stroke="%s" stroke-width="2"/>`, w-2, h-2, haloInk, secondInk)
		top, side = 5, 5
	case t.Colour == block.Dark: // or it is lost on a dark page
		outline = ` stroke="#7c8699"`
	}
	if isFilled(t) {
		radius := [...]int{block.Square: 6, block.Round: pitch / 2, block.Box: 4}[t.Shape]
		fmt.Fprintf(&parts, `<rect x="%d" y="%d" width="%d" height="%d" rx="%d" fill="%s"%s/>`, side, top, w-2*side, h-top-side, radius, tileInks[t.Colour].fill, outline)
	}
	text := func(text string, size, x, y int) {
		if text != "" {
			fmt.Fprintf(&parts, `<text x="%d" y="%d" dy=".36em" font-size="%d" fill="%s">%s</text>`, x, y, size, tileTextInk(t), escape(text))
		}
	}
	sign, middle := t.Sign, (h+top-side)/2
	if t.Glyph != "" {
		sign = t.Glyph + "\ufe0e" // or a phone draws an arrow as an emoji
	}
	size := [...]struct{ text, sign int }{block.Bare: {14, 17}, block.Square: {17, 13}, block.Round: {17, 13}, block.Box: {13, 13}, block.Tag: {12, 12}}[t.Shape]
	switch {
	case t.Figure != "":
		text(t.Text+sign, 14, w/2, middle-8)
		text(t.Figure, 12, w/2, middle+8)
	case t.Text == "" && sign == "" && t.Shape == block.Round: // the shape says what the letter would
	case t.Text == "" && sign == "":
		text(t.Letter, 12, w/2, middle)
	case t.Text == "":
		text(sign, 22, w/2, middle)
	case sign == "":
		text(t.Text, size.text, w/2, middle)
	default:
		text(t.Text, size.text, w/2, middle-6)
		text(sign, size.sign, w/2, middle+10)
	}
	if t.Shape == block.Square && (t.Text != "" || sign != "") {
		text(t.Letter, 9, side+7, h-side-8)
	}
	return parts.String()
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

// drawCurves draws the band and the curves in a rectangle that the scales x and y span.
func drawCurves(l block.Lines, x, y scale, width, height float64) (drawn panel) {
	points := func(ys []float64) (points []string) {
		for i, at := range l.At {
			points = append(points, fmt.Sprintf("%g,%g", tenths(width*x.share(at)), tenths(height*(1-y.share(ys[i])))))
		}
		return slices.Compact(points)
	}
	if l.Band != nil {
		back := points(l.Band.Low)
		slices.Reverse(back)
		drawn.put(band(strings.Join(append(points(l.Band.High), back...), " ")), 0, 0)
	}
	for i, c := range l.Curves {
		drawn.put(curve(i, strings.Join(points(c.Y), " ")), 0, 0)
	}
	return drawn
}

func band(points string) panel {
	return panel{markup: fmt.Sprintf(`<polygon points="%s" fill="%s" opacity=".18"/>`, points, accentInk)}
}

// curve draws the first or second curve, which its dashes tell apart without colour.
func curve(i int, points string) panel {
	return panel{markup: fmt.Sprintf(`<polyline points="%s" fill="none" stroke="%s" stroke-width="3.5" stroke-linejoin="round" stroke-dasharray="%s"/>`,
		points, [...]string{accentInk, secondInk}[i], [...]string{"none", "10 6"}[i])}
}

// swatch draws a sample of the ith of a plot's [legendOf].
func swatch(l block.Lines, i int) panel {
	if i < len(l.Curves) {
		return curve(i, "0,7 34,7")
	}
	return band("0,0 34,0 34,14 0,14")
}
