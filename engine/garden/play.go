package garden

import "slices"

var (
	ring          = []int{7, 8, 9, 14, 19, 18, 17, 12} // clockwise
	freedByCentre = []int{8, 12, 14, 18}
)

// Turned returns the cells that hits are on once the ring has gone clockwise by steps.
func Turned(hits []int, steps int) []int {
	turned := slices.Clone(hits)
	for i, cell := range hits {
		if at := slices.Index(ring, cell); at >= 0 {
			turned[i] = ring[(at+steps)%len(ring)]
		}
	}
	return turned
}

// FreeCells returns the FREE cells besides the centre, given the cells that are hit.
func (g Game) FreeCells(hits []int) []int {
	if slices.Contains(hits, Centre) {
		return slices.Concat(g.Free, freedByCentre)
	}
	return g.Free
}

// Score is the plain engine. It returns the lines and the multiplier of a game that ends with hits.
func (g Game) Score(hits []int) (lines, multiplier int) {
	free := g.FreeCells(hits)
	multiplier = 1
	for _, cell := range hits {
		if slices.Contains(free, cell) {
			multiplier++
		}
	}
	// count adds the line that starts at the cell first and goes on by step.
	count := func(first, step int) {
		for i := range Side {
			if cell := first + i*step; cell != Centre && !slices.Contains(free, cell) && !slices.Contains(hits, cell) {
				return
			}
		}
		lines++
	}
	for i := range Side {
		count(1+Side*i, 1)
		count(1+i, Side)
	}
	count(1, Side+1)
	count(Side, Side-1)
	return lines, multiplier
}
