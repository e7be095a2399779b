package balloon

import (
	"slices"
	"testing"
)

func TestLinesAreThoseOfTheDiamond(t *testing.T) {
	diamond := Diamond()
	at := func(row, column int) int {
		if min(row, column) < 0 || max(row, column) >= Side {
			return 0
		}
		return diamond[row][column]
	}
	var want [][]int
	for place := range Side * Side {
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			row, column := place/Side, place%Side
			starts := at(row-step[0], column-step[1]) == 0
			var line []int
			for ; at(row, column) > 0; row, column = row+step[0], column+step[1] {
				line = append(line, at(row, column))
			}
			if starts && len(line) >= 3 {
				want = append(want, line)
			}
		}
	}
	slices.SortFunc(want, slices.Compare)
	if got := slices.SortedFunc(slices.Values(Lines), slices.Compare); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestScore(t *testing.T) {
	for name, c := range map[string]struct {
		hits, frees []int
		pay         int64
	}{
		"one line of three":       {[]int{2, 3}, []int{4}, 0},
		"two lines of three":      {[]int{2, 3, 4, 8}, []int{15}, 100},
		"lengths add":             {[]int{10, 11, 12, 13, 14, 15, 16, 1}, []int{2, 5}, 2600},
		"two FREEs that were hit": {[]int{5, 6, 7, 8, 1}, []int{9, 1, 5}, 600},
	} {
		if got := Score(c.hits, c.frees); got.Pay != c.pay {
			t.Errorf("%s: got %+v, want a pay of %d", name, got, c.pay)
		}
	}
}
