package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/reports/internal/block"
)

// svgPlot places labels by percentages and stretches only the curves, so that
// its text keeps its size at any width.
func (p Pen) svgPlot(l block.Lines) string {
	x, y, ok := p.scales(l)
	if !ok {
		return ""
	}
	var svg, legend strings.Builder
	fmt.Fprintf(&svg, `<svg role="img" aria-label="%s">`+"\n", p.htmlWords(l.Y.Name))
	for i, tick := range y.ticks {
		fmt.Fprintf(&svg, `<line x2="100%%" y1="%.2[1]f%%" y2="%.2[1]f%%"/><text class="y" x="-8" y="%.2[1]f%%">%[2]s</text>`+"\n",
			100*(1-y.share(tick)), escape(y.labels[i]))
	}
	for i, tick := range x.ticks {
		fmt.Fprintf(&svg, `<line x1="%.2[1]f%%" x2="%.2[1]f%%" y2="100%%"/><text class="x" x="%.2[1]f%%" y="100%%" dy="18">%[2]s</text>`+"\n",
			100*x.share(tick), escape(x.labels[i]))
	}
	points := func(ys []float64) []string {
		points := make([]string, len(ys))
		for i := range ys {
			points[i] = fmt.Sprintf("%.1f,%.1f", 1000*x.share(l.At[i]), 1000*(1-y.share(ys[i])))
		}
		return slices.Compact(points)
	}
	svg.WriteString(`<svg viewBox="0 0 1000 1000" preserveAspectRatio="none">` + "\n")
	if l.Band != nil {
		back := points(l.Band.Low)
		slices.Reverse(back)
		fmt.Fprintf(&svg, `<polygon class="band" points="%s"/>`+"\n", strings.Join(append(points(l.Band.High), back...), " "))
	}
	for i, curve := range l.Curves {
		class := fmt.Sprintf("curve%d", i%len(curveMarks))
		fmt.Fprintf(&svg, `<polyline class="%s" points="%s"/>`+"\n", class, strings.Join(points(curve.Y), " "))
		legend.WriteString(element("li", class, p.htmlWords(curve.Name)))
	}
	svg.WriteString("</svg></svg>")
	if l.Band != nil {
		legend.WriteString(element("li", "band", p.htmlWords(l.Band.Name)))
	}

	margin := fmt.Sprintf("axes margin%d", min(maxWidth(y.labels)/4, 3))
	markup := element("figcaption", "", p.htmlWords(l.Y.Name)) + element("div", margin, svg.String()) + element("div", "x", p.htmlWords(l.X.Name))
	if len(l.Curves) > 1 || l.Band != nil {
		markup += element("ul", "legend", legend.String())
	}
	return element("figure", "plot", markup)
}
