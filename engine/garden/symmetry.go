package garden

import "slices"

// Symmetries returns in order the layouts that free becomes when the card is turned and mirrored.
// They all have the same odds before the first ball.
func Symmetries(free []int) (alike [][]int) {
	free = slices.Clone(free)
	for step := range 8 { // two reflections, taken in turn, lead through all the symmetries of a square
		for i, cell := range free {
			row, column := (cell-1)/Side, (cell-1)%Side
			if free[i] = 1 + column*Side + row; step%2 == 0 {
				free[i] = 1 + row*Side + Side - 1 - column
			}
		}
		alike = append(alike, slices.Sorted(slices.Values(free)))
	}
	slices.SortFunc(alike, slices.Compare)
	return slices.CompactFunc(alike, slices.Equal)
}

// DistinctLayouts returns every layout that is the first of its [Symmetries].
func DistinctLayouts() (layouts [][]int) {
	var grow func(free []int, next int)
	grow = func(free []int, next int) {
		if len(free) == 4 && slices.Equal(Symmetries(free)[0], free) {
			layouts = append(layouts, slices.Clone(free))
		}
		for cell := next; cell <= Side*Side && len(free) < 4; cell++ {
			if cell != Centre {
				grow(append(free, cell), cell+1)
			}
		}
	}
	grow(nil, 1)
	return layouts
}
