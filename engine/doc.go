// Package engine holds what the rules of every game share: the wheel and its
// draw, numbers as people type them, and the errors that refuse bad input.
//
// The games themselves are in the packages below it. None of them opens a
// file, starts a goroutine or reads a clock. For odds, start at
// [github.com/lottaodds/lotta/enumerate].
package engine
