// Package enumerate counts: it gives the exact odds of each game, samples them
// by Monte Carlo, and checks the one against the other.
//
// Every function that can take long accepts a context, which stops it, and
// [Options], whose zero value is ready to use.
package enumerate
