package render

import (
	"github.com/lottaodds/lotta/reports/internal/block"
)

// pictureFigures sets the leads large, and the other figures in a grid under them.
func (p Pen) pictureFigures(figures block.Figures, width float64) panel {
	var leads, others block.Figures
	for _, figure := range figures {
		if figure.Lead {
			leads = append(leads, figure)
		} else {
			others = append(others, figure)
		}
	}
	return stack(20,
		p.figureGrid(leads, width, 300, font{size: 22, colour: ink, bold: true}, font{size: 72, colour: accentInk, bold: true}),
		p.figureGrid(others, width, 160, font{size: 16, colour: softInk}, font{size: 26, colour: ink, bold: true}))
}

// figureGrid sets as many figures across a width as can each have least of it.
func (p Pen) figureGrid(figures block.Figures, width, least float64, name, value font) panel {
	const gap = 20
	across := max(min(int((width+gap)/(least+gap)), len(figures)), 1)
	each, aside := share(width, across, gap), font{size: name.size - 1, colour: softInk}
	var rows []panel
	for ; len(figures) > 0; figures = figures[min(across, len(figures)):] {
		// Names and values are rows of their own, so that the values line up.
		var names, values []panel
		for _, figure := range figures[:min(across, len(figures))] {
			shown := p.words(figure.Value.Shown)
			f := value.shrunk(shown, each, max(0.4*value.size, 16))
			names = append(names, name.lines(p.words(figure.Name), each, 3))
			values = append(values, stack(0, f.lines(shown, each, 2), aside.lines(p.aside(figure.Value), each, 2)))
		}
		rows = append(rows, stack(-value.size/12, grid(names, across, each+gap, 0), grid(values, across, each+gap, 0)))
	}
	return stack(14, rows...)
}
