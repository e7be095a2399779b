// Package meteor solves and samples Meteor Bomber.
//
// [Count] finds the tally of each game, in the store or by a walk. A tally knows no pay
// table, so that cards share it; a [Result] prices it for one card. The samplers
// give [Trials] instead. Both come to a [Summary].
package meteor
