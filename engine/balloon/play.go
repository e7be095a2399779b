package balloon

import "slices"

// Side is the width and the height of the diamond.
const Side = 7

// Diamond returns the cell at each row and column, or 0 where there is none.
func Diamond() [Side][Side]int {
	return [Side][Side]int{
		{0, 0, 0, 1, 0, 0, 0},
		{0, 0, 2, 3, 4, 0, 0},
		{0, 5, 6, 7, 8, 9, 0},
		{10, 11, 12, 13, 14, 15, 16},
		{0, 17, 18, 19, 20, 21, 0},
		{0, 0, 22, 23, 24, 0, 0},
		{0, 0, 0, 25, 0, 0, 0},
	}
}

// Lines are the whole rows, columns and diagonals of three cells or more, the shortest first.
var Lines = [][]int{
	{2, 3, 4}, {22, 23, 24}, {5, 11, 17}, {9, 15, 21},
	{3, 8, 15}, {6, 13, 20}, {11, 18, 23}, {3, 6, 11}, {8, 13, 18}, {15, 20, 23},
	{1, 4, 9, 16}, {2, 7, 14, 21}, {5, 12, 19, 24}, {10, 17, 22, 25},
	{1, 2, 5, 10}, {4, 7, 12, 17}, {9, 14, 19, 22}, {16, 21, 24, 25},
	{5, 6, 7, 8, 9}, {17, 18, 19, 20, 21}, {2, 6, 12, 18, 22}, {4, 8, 14, 20, 24},
	{10, 11, 12, 13, 14, 15, 16}, {1, 3, 7, 13, 19, 23, 25},
}

// A PayTable holds, for each length of line, what 0, 1, 2 … such lines pay in hundredths of the bet.
// More lines than it lists pay as its last.
type PayTable [Side + 1][]int64

// Standard is the real game's pay.
var Standard = PayTable{
	3: {0, 0, 100, 250, 700, 1500, 3000, 4500},
	4: {0, 100, 200, 1500, 3000},
	5: {0, 200, 2000},
	7: {0, 2500},
}

// For returns what lines pay before the multiplier.
func (t *PayTable) For(lines [][]int) (pay int64) {
	var counts [Side + 1]int
	for _, line := range lines {
		counts[len(line)]++
	}
	for length, count := range counts {
		if count > 0 {
			pay += t[length][min(count, len(t[length])-1)]
		}
	}
	return pay
}

// An Outcome is how a game ended.
type Outcome struct {
	Lines      [][]int
	Multiplier int
	Pay        int64 // with the multiplier, in hundredths of the bet
}

// Score is the plain engine. It returns the outcome of a game that ends with hits, and has FREEs on frees.
func Score(hits, frees []int) Outcome {
	open := func(cell int) bool { return !slices.Contains(hits, cell) && !slices.Contains(frees, cell) }
	outcome := Outcome{Multiplier: 1 + common(frees, hits)}
	for _, line := range Lines {
		if !slices.ContainsFunc(line, open) {
			outcome.Lines = append(outcome.Lines, line)
		}
	}
	outcome.Pay = Standard.For(outcome.Lines) * int64(outcome.Multiplier)
	return outcome
}
