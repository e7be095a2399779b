package render

import (
	"fmt"
	"math"
)

// The picture's colours, which are the stylesheet's light ones. They are written as
// attributes, since many programs that open SVG know little CSS.
const (
	paper     = "#fff"
	ink       = "#1c2330"
	softInk   = "#5b6577"
	ruleInk   = "#e1e5ec"
	tint      = "#f3f5f9"
	haloInk   = "#ffe3b3"
	accentInk = "#1b62c9"
	secondInk = "#c2570c"
)

// A panel is a part of a picture, drawn from the origin rightwards and downwards.
// Whoever asks for one says how wide it may be. The zero panel is nothing.
type panel struct {
	markup string
	height float64
}

// put draws another panel at x, y, and grows to hold it.
func (p *panel) put(other panel, x, y float64) {
	if other.markup != "" {
		p.markup += fmt.Sprintf("<g transform=\"translate(%g %g)\">%s</g>\n", tenths(x), tenths(y), other.markup)
		p.height = max(p.height, y+other.height)
	}
}

// stack sets panels under each other, with a gap between those that are something.
func stack(gap float64, panels ...panel) (whole panel) {
	for _, next := range panels {
		y := whole.height
		if whole.markup != "" {
			y += gap
		}
		whole.put(next, 0, y)
	}
	return whole
}

// grid sets panels in rows of across, a step apart, with a gap between the rows.
func grid(panels []panel, across int, step, gap float64) panel {
	rows := make([]panel, (len(panels)+across-1)/across)
	for i, next := range panels {
		rows[i/across].put(next, step*float64(i%across), 0)
	}
	return stack(gap, rows...)
}

// share returns the width of each of across parts of a width, with a gap between them.
func share(width float64, across int, gap float64) float64 {
	return (width+gap)/float64(across) - gap
}

func box(width, height, radius float64, fill string) panel {
	return panel{fmt.Sprintf(`<rect width="%g" height="%g" rx="%g" fill="%s"/>`, tenths(width), tenths(height), tenths(radius), fill), height}
}

// tenths rounds a length. The first rounding hides the last bits, in which processors differ.
func tenths(length float64) float64 { return math.Round(math.Round(length*1e6)/1e5) / 10 }
