// Package meteor holds the rules of Meteor Bomber: the [Card] and its file
// format, the standard deal, the pay, and a [Game] played ball by ball.
// Start with [Parse] or [Example], then [NewGame]; package enumerate gives the odds.
//
// The rules were rebuilt from players' reports; docs/rules.md says how sure
// each one is.
package meteor
