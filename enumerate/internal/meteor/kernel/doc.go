// Package kernel is the bit-packed Meteor Bomber engine. It plays whole arrays
// of moves at a time, which is what lets a processor play four or eight at once.
//
// A [Mover] plays a batch on states and yields the states that follow. A
// [LastBall] yields only how games end, and so does far less. A [Player] plays
// random games. Their inner loops are the steps of a [Backend]: each is written
// in Go here, and again as vector code by the generator in gen.
//
// The layout of a board's bits is drawn at [meteor.Board].
package kernel
