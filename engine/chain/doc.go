// Package chain holds a model of Chain Bomber, the forerunner of Meteor Bomber: the
// [Card] and its file format, the deal, and a plain engine with odds-ups and coloured
// bombs. Start with [Parse] or [Example]; package enumerate gives the odds.
//
// Little is known of the real game; docs/chain.md says how sure each rule is.
package chain
