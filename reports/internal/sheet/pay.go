package sheet

import (
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/reports/internal/block"
)

// Pay shows hundredths of the bet as a multiple of it.
func Pay(hundredths int64) block.Value { return block.Multiple(block.Float(hundredths) / 100) }

// PayTable writes a pay table in hundredths of the bet as it is typed: 0.5,2,10,60.
func PayTable(table []int64) string {
	var values []string
	for _, hundredths := range table {
		values = append(values, strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64))
	}
	return strings.Join(values, ",")
}

// List writes numbers as they are typed: 3,5,9,11.
func List(numbers []int) string {
	var values []string
	for _, n := range numbers {
		values = append(values, strconv.Itoa(n))
	}
	return strings.Join(values, ",")
}
