// Package moonlight holds the rules of the Moonlight Wonder Chance: sixteen
// balloons, one of them with a bomb, and up to sixteen arrows around them.
//
//	6  7  8  9 10 11
//	5  o  o  o  o 12
//	4  o  o  o  o 13
//	3  o  o  o  o 14
//	2  o  o  o  o 15
//	1             16
//
// A [Game] plays by the rules on arrays, and a [Board] does the same on bits.
// docs/wonder-chances.md says what is known and what is assumed.
package moonlight
