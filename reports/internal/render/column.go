package render

import (
	"math"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/reports/internal/block"
)

func columnValues(t block.Table, x int) []block.Value {
	values := make([]block.Value, len(t.Rows))
	for y, row := range t.Rows {
		if x < len(row) {
			values[y] = row[x]
		}
	}
	return values
}

// isNumeric reports whether a column is mostly numbers, and so set to the right.
func isNumeric(values []block.Value) bool {
	lead := 0
	for _, v := range values {
		if v.LinesUp() {
			lead++
		} else if v.Shown.Format != "" {
			lead--
		}
	}
	return lead > 0
}

// unitsEnd returns the length of a text up to the units of its last number.
func unitsEnd(text string) int {
	const digits = "0123456789"
	end := strings.LastIndexAny(text, digits) + 1
	if whole, decimal := strings.CutSuffix(strings.TrimRight(text[:end], digits), "."); decimal {
		return len(whole)
	}
	return end
}

// median returns the upper median of some numbers.
func median(numbers []int) int { return slices.Sorted(slices.Values(numbers))[len(numbers)/2] }

// barShares scales a table's bars so that the longest is 1.
func barShares(t block.Table) (shares []float64) {
	longest := slices.Max(append([]float64{math.SmallestNonzeroFloat64}, t.Bars...))
	for _, length := range t.Bars {
		shares = append(shares, max(length, 0)/longest)
	}
	return shares
}
