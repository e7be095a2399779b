package chain

import (
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
)

// A shape is what a bomb removes. The zero shape is one that has not been given.
type shape struct {
	text  string // its name, or else its drawing
	size  int
	cells [maxDrawing * maxDrawing]offset // an array, so that copies of a card share nothing
}

func (s *shape) offsets() []offset { return s.cells[:s.size] }

// An offset leads from a bomb to the right and up.
type offset struct{ dx, dy int8 }

// maxDrawing is the side of a drawing that reaches every cell from every other.
const maxDrawing = 2*rows - 1

var (
	shapeNames    = []string{"cross", "square", "diamond", "row", "column"}
	shapeDrawings = []string{
		".x./xxx/.x.",
		"xxx/xxx/xxx",
		"..x../.xxx./xxxxx/.xxx./..x..",
		strings.Repeat("x", 2*Columns-1),
		strings.Repeat("x/", maxDrawing-1) + "x",
	}
	// drawingMarks evens out the marks of a drawing, and the slashes between its rows.
	drawingMarks = strings.NewReplacer("*", "x", "■", "x", "●", "x", "1", "x", "0", ".", "-", ".", "□", ".", "・", ".", "/", " ")
)

func namedShape(name string) shape {
	s := drawn(strings.Split(shapeDrawings[slices.Index(shapeNames, name)], "/"))
	s.text = name
	return s
}

// drawn returns the shape of a drawing, whose top row comes first and whose middle is the bomb.
func drawn(drawing []string) shape {
	s := shape{text: strings.Join(drawing, "/")}
	for y, row := range drawing {
		for x, mark := range row {
			if mark == 'x' {
				s.cells[s.size] = offset{int8(x - len(row)/2), int8(len(drawing)/2 - y)}
				s.size++
			}
		}
	}
	return s
}

// readShape reads a shape's name, or the rows of its drawing.
func readShape(l cardfile.Line, values []cardfile.Field) (shape, *engine.Error) {
	choice, unnamed := l.Choice(values, shapeNames)
	if unnamed == nil {
		return namedShape(shapeNames[choice]), nil
	}
	var drawing []string
	for _, value := range values {
		drawing = append(drawing, strings.Fields(drawingMarks.Replace(value.Text))...)
	}
	if marks := strings.Join(drawing, ""); !strings.Contains(marks, "x") || strings.Trim(marks, "x.") != "" {
		return shape{}, unnamed.WithHint("or draw the shape row by row with x and full stops, like .x./xxx/.x.")
	}
	height, width := len(drawing), len(drawing[0])
	ragged := slices.ContainsFunc(drawing, func(row string) bool { return len(row) != width })
	if ragged || height%2 == 0 || width%2 == 0 || max(height, width) > maxDrawing {
		return shape{}, engine.Errorf("this drawing has no middle cell for the bomb, or is too large").At(unnamed.Place).
			WithHint("give it rows of one length, and an odd height and width of at most %d", maxDrawing)
	}
	return drawn(drawing), nil
}
