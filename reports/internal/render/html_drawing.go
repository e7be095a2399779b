package render

import (
	"fmt"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// themed gives a drawing the stylesheet's colours in place of the picture's, so that it follows a dark page.
// It cannot touch text, whose quotes are escaped.
var themed = strings.NewReplacer(
	`"`+paper+`"`, `"var(--paper)"`, `"`+ink+`"`, `"var(--ink)"`, `"`+softInk+`"`, `"var(--soft)"`, `"`+ruleInk+`"`, `"var(--rule)"`,
	`"`+haloInk+`"`, `"var(--halo)"`, `"`+accentInk+`"`, `"var(--accent)"`, `"`+secondInk+`"`, `"var(--second)"`,
).Replace

func (p Pen) htmlBoard(b block.Board) string {
	tiles, caption := drawTiles(b), ""
	if b.Caption.Format != "" {
		caption = element("figcaption", "", p.htmlWords(b.Caption))
	}
	return element("figure", "board", caption+fmt.Sprintf(
		`<svg viewBox="0 0 %[1]d %[2]g" width="%[1]d" height="%[2]g" role="group" aria-label="%[3]s">%[4]s</svg>`,
		pitch*boardColumns(b), tiles.height, p.htmlWords(engine.Say("Board")), themed(tiles.markup)))
}

// htmlPlot places labels by percentages and stretches only the curves, so that
// its text keeps its size at any width.
func (p Pen) htmlPlot(l block.Lines) string {
	x, y, ok := p.scales(l)
	if !ok {
		return ""
	}
	var svg, legend strings.Builder
	fmt.Fprintf(&svg, `<svg role="img" aria-label="%s">`+"\n", p.htmlWords(l.Y))
	for i, tick := range y.ticks {
		fmt.Fprintf(&svg, `<line x2="100%%" y1="%.2[1]f%%" y2="%.2[1]f%%"/><text class="y" x="-8" y="%.2[1]f%%">%[2]s</text>`+"\n",
			100*(1-y.share(tick)), escape(y.labels[i]))
	}
	for i, tick := range x.ticks {
		fmt.Fprintf(&svg, `<line x1="%.2[1]f%%" x2="%.2[1]f%%" y2="100%%"/><text class="x" x="%.2[1]f%%" y="100%%" dy="18">%[2]s</text>`+"\n",
			100*x.share(tick), escape(x.labels[i]))
	}
	fmt.Fprintf(&svg, `<svg viewBox="0 0 1000 1000" preserveAspectRatio="none">%s</svg></svg>`, themed(drawCurves(l, x, y, 1000, 1000).markup))
	margin := fmt.Sprintf("axes margin%d", min(maxWidth(y.labels)/4, 3))
	markup := element("figcaption", "", p.htmlWords(l.Y)) + element("div", margin, svg.String()) + element("div", "x", p.htmlWords(l.X))
	if names := legendOf(l); len(names) > 1 {
		for i, name := range names {
			legend.WriteString(element("li", "", `<svg width="42" height="14" aria-hidden="true">`+themed(swatch(l, i).markup)+"</svg>"+p.htmlWords(name)))
		}
		markup += element("ul", "legend", legend.String())
	}
	return element("figure", "plot", markup)
}
