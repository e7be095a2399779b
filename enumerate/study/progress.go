package study

import "github.com/lottaodds/lotta/enumerate/internal/sample"

// progressMeter is [sample.Meter] for work that ends one unit at a time.
func progressMeter(progress func(float64), units int) func() {
	advance := sample.Meter(progress, int64(units))
	return func() { advance(1) }
}
