// Package enumerate counts: it gives the exact odds of each game, samples them
// by Monte Carlo, and checks the one against the other.
//
// Each game has three functions, such as [Meteor], [SimulateMeteor] and
// [CheckMeteor]. All accept a context, which stops them, and [Options], whose
// zero value is ready to use. They refuse bad input with an *engine.Error.
package enumerate
