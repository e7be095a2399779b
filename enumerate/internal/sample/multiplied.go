package sample

import "slices"

// Multiplied returns the widest distribution that some draws can have, given only that each wins pay
// times a multiplier from 1 to most, and that the multipliers add up to sum. A test of a mean against it is sound.
func Multiplied(pay float64, draws, sum, most int64) []Mass {
	high := float64(sum-draws) / float64(max(most-1, 1))
	masses := []Mass{{Value: pay, Weight: float64(draws) - high}, {Value: pay * float64(most), Weight: high}}
	return slices.DeleteFunc(masses, func(m Mass) bool { return m.Weight == 0 })
}
