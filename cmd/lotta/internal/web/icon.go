package web

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
)

// The shapes of page/icon.svg, in its units: squares of side 14 with rounded corners.
var iconTiles = []struct {
	x, y, radius float64 // the centre, and the radius of the corners
	fill         color.RGBA
}{
	{8, 8, 3.5, color.RGBA{0xd5, 0x38, 0x2f, 0xff}},
	{24, 8, 7, color.RGBA{0x56, 0x60, 0x74, 0xff}},
	{8, 24, 3.5, color.RGBA{0xf8, 0xd6, 0x52, 0xff}},
	{24, 24, 3.5, color.RGBA{0x2a, 0x6b, 0xd8, 0xff}},
}

// icon draws the page's icon as a PNG of size pixels a side, since home screens take no SVG.
func icon(size int) []byte {
	const half, margin = 7, 10 // a phone may crop the margin
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
	pixel := (32 + 2*margin) / float64(size)
	for i := range size * size {
		x, y := (float64(i%size)+0.5)*pixel-margin, (float64(i/size)+0.5)*pixel-margin
		for _, tile := range iconTiles {
			outside := math.Hypot(max(math.Abs(x-tile.x)-half+tile.radius, 0), max(math.Abs(y-tile.y)-half+tile.radius, 0)) - tile.radius
			if cover := min(0.5-outside/pixel, 1); cover > 0 {
				blend := func(part uint8) uint8 { return 0xff - uint8(cover*float64(0xff-part)) }
				picture.SetRGBA(i%size, i/size, color.RGBA{blend(tile.fill.R), blend(tile.fill.G), blend(tile.fill.B), 0xff})
			}
		}
	}
	var out bytes.Buffer
	_ = png.Encode(&out, picture) // a buffer cannot fail
	return out.Bytes()
}
