// Package storekey lists the first bytes of stored keys. Each names one game under
// one revision of its rules, so a result is never found for another game or rule.
package storekey

// Stores outlive releases, so a value is never used again. A new game goes at the
// end. So does a game whose rule is corrected, and _ takes its old place.
const (
	Meteor byte = iota + 1
	Sunshine
)
