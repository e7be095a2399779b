// Package meteor holds the rules of Meteor Bomber: the [Card] and its file
// format, the standard deal, the pay, and a [Game] played ball by ball.
//
// The rules were rebuilt from players' reports; docs/rules.md says how sure
// each one is.
package meteor
